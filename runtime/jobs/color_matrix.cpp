#include "runtime/jobs/color_matrix.hpp"

namespace nppbatch::detail::jobs {
namespace {

/// The weights of red and blue in Y, and the range that Y and the chroma have of 255.
struct Coding {
  double red, blue, black, luma_range, chroma_range;

  explicit Coding(ColorSpace space) {
    const bool hd = space == ColorSpace::bt709 || space == ColorSpace::bt709_full;
    const bool video = space == ColorSpace::bt601 || space == ColorSpace::bt709;
    red = hd ? 0.2126 : 0.299;
    blue = hd ? 0.0722 : 0.114;
    black = video ? 16 : 0;
    luma_range = video ? 219.0 / 255 : 1;
    chroma_range = video ? 224.0 / 255 : 1;
  }

  double green() const { return 1 - red - blue; }
};

ColorMatrix order_of(const Pixels& pixels) {
  const double swapped = pixels.bgr ? 1 : 0;
  return {{{1 - swapped, 0, swapped, 0}, {0, 1, 0, 0}, {swapped, 0, 1 - swapped, 0}}};
}

ColorMatrix to_rgb(const Pixels& pixels) {
  if (pixels.channels == 1) return {{{1, 0, 0, 0}, {1, 0, 0, 0}, {1, 0, 0, 0}}};
  if (pixels.arrangement < Arrangement::nv12) return order_of(pixels);
  const Coding coding(pixels.space);
  const auto row = [&](double cb, double cr) {
    const double y = 1 / coding.luma_range;
    return std::array<double, 4>{y, cb, cr, -y * coding.black - 128 * (cb + cr)};
  };
  const double cb = 2 * (1 - coding.blue) / coding.chroma_range;
  const double cr = 2 * (1 - coding.red) / coding.chroma_range;
  return {row(0, cr), row(-cb * coding.blue / coding.green(), -cr * coding.red / coding.green()),
          row(cb, 0)};
}

ColorMatrix from_rgb(const Pixels& pixels) {
  if (pixels.channels != 1 && pixels.arrangement < Arrangement::nv12) return order_of(pixels);
  const Coding coding(pixels.channels == 1 ? ColorSpace::bt601_full : pixels.space);
  const double r = coding.red, g = coding.green(), b = coding.blue, y = coding.luma_range;
  const double cb = coding.chroma_range / (2 * (1 - b)), cr = coding.chroma_range / (2 * (1 - r));
  return {{{y * r, y * g, y * b, coding.black},
           {-cb * r, -cb * g, cb * (1 - b), 128},
           {cr * (1 - r), -cr * g, -cr * b, 128}}};
}

}  // namespace

ColorMatrix color_matrix(const Pixels& from, const Pixels& to) {
  const ColorMatrix first = to_rgb(from), second = from_rgb(to);
  ColorMatrix product{};
  for (std::size_t row = 0; row < 3; ++row) {
    product[row][3] = second[row][3];
    for (std::size_t column = 0; column < 4; ++column) {
      for (std::size_t i = 0; i < 3; ++i) product[row][column] += second[row][i] * first[i][column];
    }
  }
  return product;
}

}  // namespace nppbatch::detail::jobs
