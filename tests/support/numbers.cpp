#include "tests/support/numbers.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <sstream>
#include <stdexcept>

namespace nppbatch::test {
namespace {

static_assert(std::numeric_limits<Real>::digits >= 64, "the references need a wide long double");

constexpr Real infinity = std::numeric_limits<Real>::infinity();

template <class T>
T read(const std::uint8_t* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

template <class T>
Real load_native(const std::uint8_t* bytes) {
  return static_cast<Real>(read<T>(bytes));
}

template <class T>
void store_native(Real x, std::uint8_t* bytes) {
  const auto value = static_cast<T>(x);
  std::memcpy(bytes, &value, sizeof value);
}

Real load_half(const std::uint8_t* bytes) {
  const unsigned bits = read<std::uint16_t>(bytes);
  const unsigned exponent = (bits >> 10) & 31, fraction = bits & 1023;
  Real magnitude = fraction * 0x1p-24L;
  if (exponent == 31) {
    magnitude = fraction == 0 ? infinity : NAN;
  } else if (exponent != 0) {
    magnitude = (1024 + fraction) * 0x1p-25L * (1U << exponent);
  }
  return (bits >> 15) != 0 ? -magnitude : magnitude;
}

void store_half(Real x, std::uint8_t* bytes) {
  const auto magnitude = static_cast<float>(std::fabs(x));
  unsigned bits = std::isnan(x) ? 0x7e00 : 0x7c00;
  if (std::isfinite(x)) {
    const int exponent = magnitude < 0x1p-14F ? -14 : std::ilogb(magnitude);
    bits = ((exponent + 14) << 10) + static_cast<int>(std::ldexp(magnitude, 10 - exponent));
  }
  const auto half = static_cast<std::uint16_t>(std::signbit(x) ? bits | 0x8000 : bits);
  std::memcpy(bytes, &half, sizeof half);
}

Real load_bfloat(const std::uint8_t* bytes) {
  const std::uint8_t wide[4] = {0, 0, bytes[0], bytes[1]};
  return load_native<float>(wide);
}

void store_bfloat(Real x, std::uint8_t* bytes) {
  std::uint8_t wide[4];
  store_native<float>(x, wide);
  std::memcpy(bytes, wide + 2, 2);
}

struct Format {
  Real lowest, highest, least_normal;
  int digits;
  bool integer;
  Real (*load)(const std::uint8_t*);
  void (*store)(Real, std::uint8_t*);  ///< Of a value that the type holds exactly.
};

template <class T, class Limits = std::numeric_limits<T>>
constexpr Format native{Limits::lowest(),   Limits::max(),  Limits::min(),  Limits::digits,
                        Limits::is_integer, load_native<T>, store_native<T>};
constexpr Format half{-65504, 65504, 0x1p-14L, 11, false, load_half, store_half};
constexpr Format bfloat{-0x1.fep127L, 0x1.fep127L, 0x1p-126L, 8, false, load_bfloat, store_bfloat};

const Format& format_of(Type type) {
  // clang-format off
  switch (component_of(type)) {
    case Type::u8: return native<std::uint8_t>;
    case Type::s8: return native<std::int8_t>;
    case Type::u16: return native<std::uint16_t>;
    case Type::s16: return native<std::int16_t>;
    case Type::u32: return native<std::uint32_t>;
    case Type::s32: return native<std::int32_t>;
    case Type::s64: return native<std::int64_t>;
    case Type::f16: return half;
    case Type::bf16: return bfloat;
    case Type::f32: return native<float>;
    case Type::f64: return native<double>;
    default: throw std::logic_error("the tests know no such type");
  }
  // clang-format on
}

Real to_integer(const Format& format, Real x, Rounding rounding) {
  if (std::isnan(x)) return 0;
  x = std::clamp(x, format.lowest, format.highest);
  if (rounding == Rounding::toward_zero) return std::trunc(x) + 0;
  return (rounding == Rounding::nearest_away ? std::round(x) : std::rint(x)) + 0;
}

Real to_short_float(const Format& format, Real x) {
  if (!std::isfinite(x) || x == 0) return x;
  if (std::fabs(x) > 2 * format.highest) return std::copysign(infinity, x);
  const int exponent = std::ilogb(std::max(std::fabs(x), format.least_normal));
  const Real step = std::ldexp(1.0, exponent + 1 - format.digits);
  x = std::rint(x / step) * step;
  return std::fabs(x) > format.highest ? std::copysign(infinity, x) : x;
}

bool admits_component(Type type, Real value, Real tolerance, Real got) {
  if (std::isnan(value)) return is_integer(type) ? got == 0 : std::isnan(got);
  if (std::isinf(value) || tolerance == 0) return got == rounded(type, value);
  // A subnormal result has no relative accuracy to speak of.
  if (!is_integer(type) && std::fabs(value) < least_normal(type)) {
    tolerance += std::ldexp(least_normal(type), 1 - digits(type));
  }
  return got >= rounded(type, value - tolerance) && got <= rounded(type, value + tolerance);
}

}  // namespace

Type component_of(Type type) {
  // clang-format off
  switch (type) {
    case Type::cs16: return Type::s16;
    case Type::cs32: case Type::point: return Type::s32;
    case Type::cs64: return Type::s64;
    case Type::cf32: return Type::f32;
    case Type::cf64: return Type::f64;
    default: return type;
  }
  // clang-format on
}

bool is_integer(Type type) { return format_of(type).integer; }
Real lowest(Type type) { return format_of(type).lowest; }
Real highest(Type type) { return format_of(type).highest; }
int digits(Type type) { return format_of(type).digits; }
Real least_normal(Type type) { return format_of(type).least_normal; }
Real bottom(Type type) { return is_integer(type) ? lowest(type) : -infinity; }
Real top(Type type) { return is_integer(type) ? highest(type) : infinity; }

Real rounded(Type type, Real x, Rounding rounding) {
  const Format& format = format_of(type);
  if (format.integer) return to_integer(format, x, rounding);
  if (&format == &native<float>) return static_cast<float>(x);
  if (&format == &native<double>) return static_cast<double>(x);
  return to_short_float(format, x);
}

Number load(Type type, const std::uint8_t* bytes) {
  const Format& format = format_of(type);
  return {format.load(bytes), is_complex(type) ? format.load(bytes + bytes_of(type) / 2) : 0};
}

void store(Type type, Number value, std::uint8_t* bytes) {
  const Format& format = format_of(type);
  format.store(rounded(type, value.real()), bytes);
  if (is_complex(type)) format.store(rounded(type, value.imag()), bytes + bytes_of(type) / 2);
}

std::string text_of(Number value, Type type) {
  std::ostringstream text;
  text.precision(is_integer(type) ? 20 : digits(type) / 3 + 1);
  if (is_complex(type)) {
    text << value;
  } else {
    text << value.real();
  }
  return text.str();
}

bool Expected::admits(Type type, Number got) const {
  const auto admitted = [&](Real wanted, Real margin, Real actual) {
    const bool sign_matters =
        match == Match::to_the_sign_of_zero && !is_integer(type) && !std::isnan(wanted);
    return admits_component(type, wanted, margin, actual) &&
           (!sign_matters || std::signbit(wanted) == std::signbit(actual));
  };
  return match == Match::anything ||
         (admitted(value.real(), tolerance.real(), got.real()) &&
          (!is_complex(type) || admitted(value.imag(), tolerance.imag(), got.imag())));
}

}  // namespace nppbatch::test
