#pragma once

#include <cstdint>

#include <nppbatch/detail/device/items.hpp>

// What else makes a shape bad in an element-wise job, on either backend.
namespace nppbatch::detail::kernels {

/// Whether a job with shapes on the device is element-wise.
NPPBATCH_HOST_DEVICE bool maps(const Form& form) {
  return has_uncut_views(form) || writes_cut(form);
}

/// `shape_of`, but an item that is too large for the views that are `not_cut` is bad too.
NPPBATCH_HOST_DEVICE Shape fitting_shape_of(const Form& form, const Record& whole,
                                            std::uint32_t item) {
  const Shape shape = shape_of(form.shapes, whole, item);
  if (!has_uncut_views(form) || shape.width == 0 || shape.height == 0) return shape;
  const ViewShape room = uncut_shape(form);
  return shape.width <= room.width && shape.height <= room.height ? shape : Shape{0, 0, 0, 1, true};
}

/// Whether they have an element in common.
NPPBATCH_HOST_DEVICE bool meet(const Shape& a, const Shape& b) {
  const auto cross = [](auto start, auto length, auto other_start, auto other_length) {
    return start < other_start + other_length && other_start < start + length && length != 0 &&
           other_length != 0;
  };
  return cross(a.x, a.width, b.x, b.width) && cross(a.y, a.height, b.y, b.height);
}

/// Segments keep apart only while their offsets rise, so none is written after a bad one. Gives the
/// end of those that are, and counts the rest as `bad`.
NPPBATCH_HOST_DEVICE std::uint32_t end_of_written(const Form& form, std::uint32_t items,
                                                  std::int64_t& bad, std::uint32_t first_bad) {
  if (bad == 0 || form.shapes.source != ShapeSource::segments || !writes_cut(form)) return items;
  bad = items - first_bad;
  return first_bad;
}

}  // namespace nppbatch::detail::kernels
