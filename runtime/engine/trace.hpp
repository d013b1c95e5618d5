#pragma once

#include <nvtx3/nvToolsExt.h>

namespace nppbatch::detail::engine {

/// An NVTX range for as long as it lives. Nearly free unless a profiler is attached.
class Trace {
 public:
  explicit Trace(const char* name) noexcept { nvtxRangePushA(name); }
  ~Trace() { nvtxRangePop(); }
  Trace(const Trace&) = delete;
  Trace& operator=(const Trace&) = delete;
};

}  // namespace nppbatch::detail::engine
