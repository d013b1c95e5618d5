#pragma once

#include <algorithm>
#include <cstddef>

#include <nppbatch/detail/config.hpp>

namespace nppbatch::bench {

/// Items that lie back to back: all of one length, or ragged.
struct Layout {
  std::size_t count = 0;
  std::size_t length = 0;
  const int* offsets = nullptr;  ///< `count + 1` of them if ragged, where they are to be read.

  NPPBATCH_HOST_DEVICE std::size_t begin(std::size_t item) const {
    return offsets != nullptr ? static_cast<std::size_t>(offsets[item]) : item * length;
  }
  NPPBATCH_HOST_DEVICE std::size_t size(std::size_t item) const {
    return begin(item + 1) - begin(item);
  }

  std::size_t longest() const {
    if (offsets == nullptr) return length;
    std::size_t most = 0;
    for (std::size_t item = 0; item < count; ++item) most = std::max(most, size(item));
    return most;
  }
};

/// Where an item's peak is planted: scattered, and at `item % 8` in items of 8.
NPPBATCH_HOST_DEVICE std::size_t peak_position(std::size_t item, std::size_t length) {
  return (item * 0x9E3779B1 + 0x5851F428) % length;
}

inline constexpr int detect_length = 32'768, detect_window = 16'000;

/// Where `detect` takes its statistics: clear of the peak, on the side that has more room.
NPPBATCH_HOST_DEVICE int window_start(int peak) {
  constexpr int guard = 256;
  return peak < detect_length / 2 ? peak + guard : peak - guard - detect_window;
}

}  // namespace nppbatch::bench
