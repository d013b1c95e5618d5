#pragma once

#include <cstdint>

#include <nppbatch/detail/device/items.hpp>

#include "kernels/image_program.hpp"

namespace nppbatch::detail::kernels::image {

struct Plane {
  std::uint64_t address;
  std::int64_t pitch;

  NPPBATCH_HOST_DEVICE std::uint64_t row(std::int64_t y) const {
    return address + static_cast<std::uint64_t>(y * pitch);
  }
};

/// A part of one side of an image.
struct Interval {
  std::int32_t start, size;

  /// What of it lies in a side of that size.
  NPPBATCH_HOST_DEVICE Interval within(std::int32_t side) const {
    const Stretch kept = clip(start, size, side);
    return {static_cast<std::int32_t>(kept.start), static_cast<std::int32_t>(kept.length)};
  }

  NPPBATCH_HOST_DEVICE bool has(std::int32_t index) const {
    return static_cast<std::uint32_t>(index) - start < static_cast<std::uint32_t>(size);
  }
};

/// What the threads of a block know of their item.
struct Work {
  Plane planes[max_words];
  ImageProgram program;
  std::int32_t size[2];         ///< Of the output, in pixels: its width, then its height.
  std::int32_t source_size[2];  ///< Of one plane of the source view.
  Interval region[2];           ///< The item, in the source view.
  Interval picture[2];          ///< What of the output is sampled; the rest gets the fill.
  const float* lanczos;
  std::uint32_t thread_rows;
};

}  // namespace nppbatch::detail::kernels::image
