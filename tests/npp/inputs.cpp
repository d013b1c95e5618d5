#include "tests/npp/inputs.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <map>
#include <tuple>

namespace nppbatch::test {
namespace {

/// SplitMix64 of a position, so that each value is independent of all others.
std::uint64_t draw(std::uint64_t seed, std::uint64_t position) {
  std::uint64_t x = (seed << 32) + position + 0x9e3779b97f4a7c15;
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

/// Where benign data has its greatest, least and smallest value. They coincide in a tiny input.
struct Landmarks {
  std::size_t greatest, least, smallest;

  Landmarks(std::size_t pixels, std::uint32_t seed)
      : greatest(draw(seed, UINT32_MAX) % pixels),
        least((greatest + pixels / 3) % pixels),
        smallest((greatest + 2 * pixels / 3) % pixels) {}

  bool include(std::size_t pixel) const {
    return pixel == greatest || pixel == least || pixel == smallest;
  }
};

// clang-format off
constexpr Real boundaries[] = {
    0, 0.25, 0.5, 0.75, 1.5, 2.5, 126.5, 127.5, 128.5, 254.5, 255.5, 256, 32766.5, 32767.5, 32768.5,
    65534.5, 65535.5, 65536, 0x1p31L - 0.5, 0x1p31L + 0.5, 0x1p32L - 0.5, 0x1p32L + 0.5,
    0x1p53L + 1, 0x1p63L};
// clang-format on

class Generator {
 public:
  Generator(Type type, std::size_t pixels, std::uint32_t seed)
      : type_(component_of(type)), pixels_(pixels), seed_(seed), landmarks_(pixels, seed) {}

  /// One real number of a pixel: `part` counts its channels and complex halves.
  Real operator()(Data data, std::size_t pixel, std::size_t part) const {
    constexpr Real infinity = std::numeric_limits<Real>::infinity();
    const std::uint64_t bits = draw(seed_, pixel * 8 + part);
    const Real range = type_ == Type::f64 ? 0x1p600L : type_ == Type::f32 ? 0x1p80L : 0x1p10L;
    switch (data) {
      case Data::benign:
        return benign(pixel, bits) + bias_of(type_);
      case Data::positive:
        return std::abs(benign(pixel, bits));
      case Data::ties:
        return static_cast<Real>(bits % 5) - (is_signed() ? 2 : 0);
      case Data::ramp:
        return ramp(pixel + part);
      case Data::zeros:
        return 0;
      case Data::boundaries:
        return boundaries[pixel / 2 % std::size(boundaries)] * (pixel % 2 == 0 ? 1 : -1);
      case Data::ends:
        return (pixel + part + seed_) % 3 == 0 ? lowest(type_) + static_cast<Real>(bits % 2)
                                               : highest(type_) - static_cast<Real>(bits % 2);
      case Data::all_bottom:
        return bottom(type_);
      case Data::all_top:
        return top(type_);
      case Data::large_mean:
        return std::min<Real>(highest(type_) - 16, 100'000) + benign(pixel, bits);
      case Data::signed_zeros:
        return (bits % 3 == 0 ? 1.0L : 0.0L) * (bits / 3 % 2 == 0 ? 1 : -1);
      case Data::huge:
        return benign(pixel, bits) * range;
      case Data::tiny:
        return benign(pixel, bits) / range;
      case Data::nans:
        return (pixel + seed_) % 3 == 0 ? std::numeric_limits<Real>::quiet_NaN()
                                        : benign(pixel, bits);
      case Data::infinities:
        return pixel == landmarks_.greatest ? infinity
               : pixel == landmarks_.least  ? -infinity
                                            : benign(pixel, bits);
    }
    return 0;
  }

 private:
  bool is_signed() const { return lowest(type_) < 0; }

  Real benign(std::size_t pixel, std::uint64_t bits) const {
    if (pixels_ >= 3 && landmarks_.include(pixel)) {
      return pixel == landmarks_.greatest ? 14 : pixel == landmarks_.least ? -13 : 1;
    }
    const Real magnitude = 2 + static_cast<Real>(bits >> 11) * 0x1p-50L;
    return (is_integer(type_) ? std::floor(magnitude) : magnitude) * (bits % 2 == 0 ? 1 : -1);
  }

  Real ramp(std::size_t position) const {
    const Real step = static_cast<Real>(position % 24) - (is_signed() ? 12 : 0);
    return is_integer(type_) ? step : step / 4;
  }

  Type type_;
  std::size_t pixels_;
  std::uint32_t seed_;
  Landmarks landmarks_;
};

}  // namespace

const char* name_of(Data data) {
  constexpr const char* names[] = {"benign",  "positive",   "ties",         "ramp",
                                   "zeros",   "boundaries", "ends",         "all_bottom",
                                   "all_top", "large_mean", "signed_zeros", "huge",
                                   "tiny",    "nans",       "infinities"};
  return names[static_cast<int>(data)];
}

int bias_of(Type type) { return lowest(component_of(type)) < 0 ? 0 : 15; }

const std::vector<std::uint8_t>& make_input(Data data, Type type, std::size_t pixels,
                                            std::size_t channels, std::uint32_t seed) {
  // Hundreds of functions share each input.
  using Key = std::tuple<Data, Type, std::size_t, std::size_t, std::uint32_t>;
  static std::map<Key, std::vector<std::uint8_t>> made;
  std::vector<std::uint8_t>& bytes = made[{data, type, pixels, channels, seed}];
  if (!bytes.empty()) return bytes;

  const Generator generate(type, pixels, seed);
  const Type component = component_of(type);
  bytes.resize(pixels * channels * bytes_of(type));
  for (std::size_t i = 0; i < pixels * channels; ++i) {
    const auto part = [&](std::size_t half) {
      return rounded(component, generate(data, i / channels, 2 * (i % channels) + half));
    };
    store(type, {part(0), is_complex(type) ? part(1) : 0}, &bytes[i * bytes_of(type)]);
  }
  return bytes;
}

std::vector<std::uint8_t> make_mask(std::size_t pixels, std::uint32_t seed) {
  constexpr std::uint8_t bytes[] = {0, 0, 1, 2, 128, 255};
  const Landmarks landmarks(pixels, seed);
  std::vector<std::uint8_t> mask(pixels);
  for (std::size_t i = 0; i < pixels; ++i) {
    mask[i] = landmarks.include(i) ? 1 : bytes[draw(~seed, i) % std::size(bytes)];
  }
  return mask;
}

}  // namespace nppbatch::test
