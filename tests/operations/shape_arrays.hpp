#pragma once

#include <cstddef>
#include <vector>

#include <nppbatch/detail/job/record.hpp>
#include <nppbatch/shapes.hpp>

#include "tests/support/memory.hpp"

// What the arrays of a device-shaped view mean, written from the public comments.
namespace nppbatch::test {

using detail::ShapeSource;
using Positions = std::vector<Real>;

/// The arrays of a device-shaped view, each a signal. Rectangles are four ints each.
struct ShapeArrays {
  ShapeSource source = ShapeSource::host;
  std::size_t capacity = 0, length = 0;
  Grid starts, lengths, count;
  bool reporting = false;

  bool on_device() const { return source != ShapeSource::host; }
};

/// Such as "segments of ", to go before the whole view.
const char* text_of(const ShapeArrays& shapes);

/// The count as it is stored, before it is cut to the capacity.
Real count_of(const ShapeArrays& shapes, const Memory& memory);

/// The items of a view, up to its count.
struct Items {
  std::vector<Window> windows;
  ShapeReport report{0, -1};

  /// Reports an item, unless that has been done, and leaves it empty.
  void make_bad(std::size_t item);
  bool is_bad(std::size_t item) const { return item < bad_.size() && bad_[item]; }

  /// Adds to the report.
  void blame(std::size_t first, Real count);

 private:
  std::vector<bool> bad_;
};

/// Of segments, windows or regions of `whole`.
Items items_of(const ShapeArrays& shapes, const Shape& whole, const Memory& memory);

}  // namespace nppbatch::test
