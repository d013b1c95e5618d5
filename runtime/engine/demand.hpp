#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>

namespace nppbatch::detail::engine {

/// The most that recent batches needed of something that is kept for reuse. Thread safe.
class Demand {
 public:
  /// Up to `negligible` is never too much to keep.
  explicit Demand(std::uint64_t negligible) : negligible_(negligible) {}

  void note(std::uint64_t needed) noexcept {
    // A race may lose a need, at the cost of allocating for it once more.
    if (needed > peak_.load(std::memory_order_relaxed))
      peak_.store(needed, std::memory_order_relaxed);
  }

  /// The most that is worth keeping, by the needs since the last call.
  std::uint64_t take_limit() noexcept { return std::max(negligible_, 8 * peak_.exchange(0)); }

 private:
  const std::uint64_t negligible_;
  std::atomic<std::uint64_t> peak_{0};
};

}  // namespace nppbatch::detail::engine
