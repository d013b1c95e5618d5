#pragma once

#include <cstdint>

#include <nppbatch/pixels.hpp>

#include "python/src/work.hpp"

// From a View of _views.py, or a bare array, to a view of the library.
namespace nppbatch::python {

/// What the axes of an array mean.
enum class Layout : std::uint8_t {
  bare,  ///< The operation decides.
  rows,
  columns,
  image,
  planes,
  planar,
  nv12,
  yuv420,
  per_item,
};

inline bool is_image(Layout layout) { return layout >= Layout::image && layout <= Layout::yuv420; }

/// The parts of a View, which _views.py names. Those that it lacks are null.
struct ViewParts {
  static bool is_view(nb::handle object);

  /// Anything but a View is taken for a bare array.
  static ViewParts of(nb::handle object);

  bool is_cut() const { return segments || starts || boxes || labels; }

  nb::handle array, mask, chroma, second_chroma;
  nb::handle segments, starts, lengths, boxes, labels;
  nb::handle count, device_count, report;
  Layout layout = Layout::bare;
  ColorSpace space = ColorSpace::bt601;
  bool bgr = false, finite = false, clipped = false;
};

inline bool has_memory(nb::handle object) { return is_array(object) || ViewParts::is_view(object); }

struct View {
  detail::Pixels pixels;
  Shape items;  ///< The axes of a result that has one entry an item.
  bool has_channel_axis = false;
};

/// How an operation takes a view.
struct Use {
  bool written = false;
  bool takes_columns = false;
};

/// `array` stands for that of the parts. Where no view has its strides, it is of a packed copy.
View make_view(Work& work, const ViewParts& parts, const Array& array, Use use);

/// Null if the parts have none.
void* report_of(Work& work, const ViewParts& parts);

}  // namespace nppbatch::python
