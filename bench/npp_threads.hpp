#pragma once

#include <cstddef>

#include "bench/npp_graph.hpp"

namespace nppbatch::bench {

/// Deals the calls to `streams` streams, each with its own scratch, and those to `threads` threads
/// that stay alive between runs. The streams are forked from that of `context` and joined to it.
Contender npp_threads(const NppCalls& calls, int threads, std::size_t streams,
                      const NppStreamContext& context);

}  // namespace nppbatch::bench
