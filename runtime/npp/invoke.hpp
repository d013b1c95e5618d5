#pragma once

#include <cstdint>
#include <vector>

#include <nppbatch/call.hpp>
#include <nppbatch/lane.hpp>

#include "runtime/jobs/recording.hpp"
#include "runtime/npp/binding.hpp"

namespace nppbatch::detail::npp {

/// Points the function's own scratch parameters, and the `named` ones, at separate parts of the
/// lane's scratch, and calls it. Returns its NppStatus, or that of a size query which failed.
int invoke(const Binding& binding, std::uint64_t* arguments, Slice<const jobs::NamedScratch> named,
           const Lane& lane);

/// Makes a call that has no fused kernel, in the same way.
int invoke(const jobs::Recording& recording, const jobs::Opaque& call, const Lane& lane);

/// Appends the word and the size of each. False if a size query failed.
bool list_scratch(Slice<const jobs::NamedScratch> named, const NppStreamContext& context,
                  std::vector<std::uint64_t>& words);

}  // namespace nppbatch::detail::npp
