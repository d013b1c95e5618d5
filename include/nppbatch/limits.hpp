#pragma once

#include <cstddef>

/// Passing a limit throws LimitExceeded, with nothing enqueued.
namespace nppbatch::limits {

/// Jobs in one batch.
inline constexpr std::size_t max_jobs = std::size_t{1} << 28;

/// Items in one view.
inline constexpr std::size_t max_items = std::size_t{1} << 31;

/// Items in one view whose shapes are on the device.
inline constexpr std::size_t max_device_shaped_items = std::size_t{1} << 28;

/// Items in an output of `windows` or `regions`, which are compared with each other at each launch.
inline constexpr std::size_t max_written_regions = std::size_t{1} << 17;

/// Elements in one item.
inline constexpr std::size_t max_elements = std::size_t{1} << 40;

/// Pixels in a label image. Its labels are items whose shapes are on the device.
inline constexpr std::size_t max_label_pixels = (std::size_t{1} << 31) - 1;

/// Bins in one histogram.
inline constexpr int max_bins = 1 << 16;

/// Pixels along a side of the input or the output of a `resize` by `area` or with `antialias`.
inline constexpr int max_averaged_side = 1 << 20;

/// Pixels along a side of a filter's window.
inline constexpr int max_window_side = 255;

/// Pixels in a template that is a region. A larger one is a bad item, and throws nothing.
inline constexpr int max_template_region = 1 << 16;

/// The greatest `Options::streams`.
inline constexpr int max_streams = 128;

}  // namespace nppbatch::limits
