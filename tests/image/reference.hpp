#pragma once

#include <array>

#include "tests/image/picture.hpp"

// The typed image operations as the manual defines them, in double and with none of the library's
// code. A value is NaN where rounding could tip a choice of pixel.
namespace nppbatch::test {

/// One item of a picture, or a rectangle that may overhang it.
struct SourceItem {
  const Picture& picture;
  int item;
  Rect rect;
};

void resize_reference(const SourceItem& source, const Sampling& sampling, Picture& out, int item);

/// The source's value at a place that counts from the centre of its first pixel.
double sample_reference(const SourceItem& source, const Sampling& sampling, double x, double y,
                        int channel);

/// The place that `matrix` takes to (x, y).
std::array<double, 2> preimage(const std::array<double, 9>& matrix, double x, double y);

/// From the channels of one view to those of another. Chroma is not shared yet.
Picture convert_reference(const Picture& source, const detail::Pixels& from,
                          const detail::Pixels& to);

/// Gives each pixel the mean chroma of its 2 x 2, each of them saturated first.
void share_chroma(Picture& picture);

}  // namespace nppbatch::test
