#include "tests/support/values.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <iterator>

namespace nppbatch::test {
namespace {

constexpr const char* names[] = {
    "plain",         "peaks_at_ends", "ties",        "zeros",   "constant",     "all_bottom",
    "all_top",       "full_range",    "boundaries",  "huge",    "tiny",         "large_mean",
    "outlier_first", "some_nan",      "leading_nan", "all_nan", "one_infinity", "both_infinities"};
static_assert(std::size(names) == static_cast<std::size_t>(Values::both_infinities) + 1);

/// Draws the bulk of an item, one component at a time.
class Source {
 public:
  Source(Values values, Type type, Random& random)
      : values_(values),
        type_(type),
        random_(random),
        signed_(lowest(type) < 0),
        integer_(is_integer(type)),
        constant_(either_sign(random.between(2, 100))) {}

  Real next() {
    switch (values_) {
      case Values::ties:
        return static_cast<Real>(random_.below(5)) - 2;
      case Values::zeros:
        return either_sign(0);
      case Values::constant:
        return constant_;
      case Values::all_bottom:
        return bottom(type_);
      case Values::all_top:
        return top(type_);
      case Values::full_range:
        return full_range();
      case Values::boundaries:
        return either_sign(std::ldexp(1.0, random_.pick({0, 1, 2, 7, 8, 15, 16, 24, 31, 32, 63})) +
                           (static_cast<Real>(random_.below(13)) - 6) / 4);
      case Values::huge:
        return either_sign(random_.between(0.5, 1) * std::min<Real>(highest(type_), FLT_MAX));
      case Values::tiny:
        return either_sign(random_.between(0.5, 8) *
                           (integer_ ? 1 : std::max<Real>(least_normal(type_), FLT_MIN)));
      case Values::large_mean:
      case Values::outlier_first:
        return large_mean();
      case Values::all_nan:
        return NAN;
      default:
        return either_sign(random_.between(2, 80));
    }
  }

 private:
  Real either_sign(Real x) { return signed_ && random_.one_in(2) ? -x : x; }

  Real full_range() {
    if (!integer_) {
      const int reach = type_ == Type::f16 ? 14 : 30;
      const int exponent = static_cast<int>(random_.below(2 * reach)) - reach;
      return either_sign(random_.between(1, 2) * std::ldexp(1.0, exponent));
    }
    if (random_.one_in(8)) return random_.pick({lowest(type_), highest(type_)});
    return random_.between(lowest(type_), highest(type_));
  }

  Real large_mean() {
    if (integer_) return highest(type_) - static_cast<Real>(random_.below(4));
    return std::ldexp(0.75, std::min(digits(type_) - 3, 30)) + random_.between(-1, 1);
  }

  Values values_;
  Type type_;
  Random& random_;
  bool signed_, integer_;
  Real constant_;
};

/// The least element, that of least magnitude and the greatest; for an unsigned type the first
/// two are one.
void plant_extremes(std::vector<Number>& item, Type type, std::size_t least, std::size_t smallest,
                    std::size_t greatest) {
  const bool is_signed = lowest(type) < 0;
  if (is_signed) item[smallest] = 1;
  item[least] = is_signed ? -110 : 1;
  item[greatest] = 120;
}

void plant(std::vector<Number>& item, Values values, Type type, Random& random) {
  const std::size_t count = item.size(), last = count - 1;
  const auto anywhere = [&]() -> Number& { return item[random.below(count)]; };
  switch (values) {
    case Values::plain: {
      const std::size_t evens = (count + 1) / 2, first = random.below(evens);
      const auto third = [&](std::size_t k) { return (first + k * evens / 3) % evens * 2; };
      return plant_extremes(item, type, third(0), third(1), third(2));
    }
    case Values::peaks_at_ends:
      if (random.one_in(2)) return plant_extremes(item, type, 0, count > 2 ? 1 : 0, last);
      return plant_extremes(item, type, last, count > 2 ? last - 1 : 0, 0);
    case Values::outlier_first:
      item[0] = is_integer(type) ? lowest(type) : -3 * item[0].real();
      return;
    case Values::some_nan:
      for (std::size_t i = 0; i < std::min<std::size_t>(count / 3 + 1, 20); ++i) {
        anywhere().real(NAN);
      }
      return item[last].real(NAN);
    case Values::leading_nan:
      for (std::size_t i = 0; i < last; ++i) item[i].real(NAN);
      return item[last].real(random.pick({bottom(type), top(type), Real{-3}}));
    case Values::one_infinity:
      return (random.one_in(2) ? item[0] : anywhere()).real(random.pick({bottom(type), top(type)}));
    case Values::both_infinities:
      for (Real infinity : {top(type), bottom(type), top(type)}) anywhere().real(infinity);
      return;
    default:
      return;
  }
}

}  // namespace

const char* name_of(Values values) { return names[static_cast<int>(values)]; }

std::vector<Values> values_for(Type type) {
  const Values last = is_integer(type) ? Values::outlier_first : Values::both_infinities;
  std::vector<Values> kinds;
  for (int i = 0; i <= static_cast<int>(last); ++i) kinds.push_back(static_cast<Values>(i));
  return kinds;
}

std::vector<Number> make_values(Values values, Type type, std::size_t count, Random& random) {
  Source source(values, type, random);
  const bool complex = is_complex(type);
  std::vector<Number> item;
  item.reserve(count);
  while (item.size() < count) item.push_back({source.next(), complex ? source.next() : 0});
  if (count > 0) plant(item, values, type, random);
  return item;
}

}  // namespace nppbatch::test
