#pragma once

#include <cstdint>

#include <nppbatch/detail/job/record.hpp>

#include "runtime/npp/table/description.hpp"

namespace nppbatch::detail::npp {

/// An operand's Area in one call, as bytes. The regions' pitch is the step, with its sign.
struct OperandMemory {
  OperandMemory(const OperandFacts& operand, const Signature& signature,
                const std::uint64_t* arguments);

  std::uint64_t pointer;
  Region named, reach;
  bool exact;
  const char* fault;  ///< If it is set, the regions mean nothing.
};

}  // namespace nppbatch::detail::npp
