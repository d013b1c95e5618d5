#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <nppbatch/job.hpp>

#include "cli/problem.hpp"

namespace nppbatch::cli {

/// The memory of some consecutive items of a problem.
struct Operands {
  const void* input = nullptr;
  std::size_t items = 0;
  std::size_t width = 0;                  ///< With `offsets`, the length of the whole signal.
  const std::int64_t* offsets = nullptr;  ///< For `segments`.
  const void* labels = nullptr;           ///< The label image, whose labels are the items.
  std::array<void*, 4> outputs{};
};

/// Whether the library has this reduction of this type.
bool takes(Op op, Dtype dtype);

/// The job that reduces those items. Throws InputError for a range that no sample can lie in.
Job make_job(const Problem& problem, const Operands& operands);

}  // namespace nppbatch::cli
