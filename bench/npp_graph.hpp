#pragma once

#include <nppdefs.h>

#include <cstddef>
#include <functional>

#include "bench/contender.hpp"

namespace nppbatch::bench {

/// What one NPP call needs beyond its data.
struct NppLane {
  NppStreamContext context;
  Npp8u* scratch;
};

/// Calls that are independent of each other.
struct NppCalls {
  std::size_t count = 0;
  std::size_t scratch_bytes = 0;
  std::function<void(std::size_t, const NppLane&)> make;
};

/// Deals the calls to the branches of a graph, each with its own scratch, and replays that graph on
/// the stream of `context`.
Contender npp_graph(const NppCalls& calls, std::size_t branches, const NppStreamContext& context);

}  // namespace nppbatch::bench
