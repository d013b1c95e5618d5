#pragma once

#include <cstdint>
#include <vector>

#include <nppbatch/call.hpp>
#include <nppbatch/lane.hpp>

#include "runtime/npp/binding.hpp"

namespace nppbatch::detail::npp {

/// A scratch buffer that the caller asked for.
struct NamedScratch {
  int word;
  Scratch size;
};

/// Points the function's own scratch parameters, and the `named` ones, at separate parts of the
/// lane's scratch, and calls it. Returns its NppStatus, or that of a size query which failed.
int invoke(const Binding& binding, std::uint64_t* arguments, const std::vector<NamedScratch>& named,
           const Lane& lane);

/// Appends the word and the size of each. False if a size query failed.
bool list_scratch(const std::vector<NamedScratch>& named, const NppStreamContext& context,
                  std::vector<std::uint64_t>& words);

}  // namespace nppbatch::detail::npp
