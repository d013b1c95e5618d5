#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "runtime/cuda/device.hpp"

namespace nppbatch::detail {

/// Finds the NPP calls that may not overlap or be captured. A call is captured once on trial, and
/// is safe if that yields only kernels and memsets: one that keeps state between calls has to copy
/// it, allocate it or wait for it. Thread safe.
class Safety {
 public:
  /// Marks each unsafe call with Restraint::unsafe_function. Enqueues nothing.
  void restrain(const Recording& recording, const std::vector<std::unique_ptr<Device>>& devices,
                std::vector<Site>& sites);

 private:
  std::mutex mutex_;
  std::unordered_map<std::uint64_t, bool> safe_;
};

}  // namespace nppbatch::detail
