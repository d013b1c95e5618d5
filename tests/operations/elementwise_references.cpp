#include "tests/operations/elementwise_references.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string_view>

namespace nppbatch::test {
namespace {

using E = const Element&;

Number scalar(E e, int i = 0) { return e.arguments.scalars[i]; }
Real epsilon(E e) { return std::ldexp(1.0, -digits(e.key.out)); }

/// The result of several roundings of terms as large as `size`.
Expected approximately(E e, Number value, Real size) {
  const bool overflows_midway = std::isfinite(size) && size > highest(e.key.out);
  if (overflows_midway) return unspecified();
  return within(value, size * epsilon(e) * (e.npp_accuracy ? 256 : 8));
}

/// The result of one IEEE operation. The margin only undoes long double's own rounding.
Expected correctly_rounded(E e, Number value) {
  if (e.npp_accuracy) return approximately(e, value, std::abs(value));
  if (std::fabs(value.real()) < least_normal(e.key.out) && value.imag() == 0) return exactly(value);
  return {value, Number(std::fabs(value.real()), std::fabs(value.imag())) * 0x1p-62L};
}

Expected product(E e, Number a, Number b) {
  if (!is_complex(e.key.out)) return correctly_rounded(e, a.real() * b.real());
  return approximately(e, a * b, std::abs(a) * std::abs(b));
}

Expected quotient(E e, Number a, Number b) {
  if (!is_complex(e.key.out)) return correctly_rounded(e, a.real() / b.real());
  return b == Number() ? unspecified() : approximately(e, a / b, std::abs(a) / std::abs(b));
}

Expected accumulated(E e, Number b) {
  const Number term = is_complex(e.key.out) ? e.a * b : e.a.real() * b.real();
  if (std::isfinite(term.real()) && std::abs(term) > highest(e.key.out)) return unspecified();
  return approximately(e, e.old + term, std::abs(e.old) + std::abs(term));
}

Expected function_value(E e, Number value) {
  return within(value, std::abs(value) * epsilon(e) * (e.npp_accuracy ? 256 : 8));
}

Expected square_root(E e) {
  if (is_complex(e.key.a)) return function_value(e, std::sqrt(e.a));
  return correctly_rounded(e, std::sqrt(e.a.real()));
}

Expected normalize(E e) {
  const Number difference = e.a - scalar(e);
  return function_value(
      e, {difference.real() / scalar(e, 1).real(), difference.imag() / scalar(e, 1).real()});
}

/// Where clamp_below takes a complex 0, which has no direction to be scaled in.
Number raised_zero(Real level) { return {level, 0}; }

enum Side { below = -1, above = 1 };
enum Action { clamp, replace };

template <Side side, Action action>
Expected threshold(E e) {
  const bool complex = is_complex(e.key.a);
  const Real level = scalar(e).real(), x = complex ? std::abs(e.a) : e.a.real();
  const bool too_close = complex && x != level && std::fabs(x - level) < 8 * epsilon(e) * level;
  if (too_close) return unspecified();
  if (!(side == below ? x < level : x > level)) return identical(e.a);
  if (action == replace) return identical(scalar(e, 1));
  if (!complex) return identical(level);
  return function_value(e, x == 0 ? raised_zero(level) : e.a * (level / x));
}

Expected replace_outside(E e) {
  if (e.a.real() < scalar(e, 0).real()) return identical(scalar(e, 1));
  return identical(e.a.real() > scalar(e, 2).real() ? scalar(e, 3) : e.a);
}

Expected convert(E e) {
  const Real x = std::ldexp(e.a.real(), -e.arguments.scale);
  return identical(rounded(e.key.out, x, e.arguments.rounding));
}

struct Reference {
  /// A letter a scalar: `v` has the input's type, and `r` that of its real part.
  std::string_view scalars;
  ElementReference apply;
};

const std::map<Op, Reference>& references() {
  static const std::map<Op, Reference> table{
      {Op::add, {"", [](E e) { return correctly_rounded(e, e.a + e.b); }}},
      {Op::subtract, {"", [](E e) { return correctly_rounded(e, e.a - e.b); }}},
      {Op::multiply, {"", [](E e) { return product(e, e.a, e.b); }}},
      {Op::divide, {"", [](E e) { return quotient(e, e.a, e.b); }}},
      {Op::add_scalar, {"v", [](E e) { return correctly_rounded(e, e.a + scalar(e)); }}},
      {Op::subtract_scalar, {"v", [](E e) { return correctly_rounded(e, e.a - scalar(e)); }}},
      {Op::multiply_scalar, {"v", [](E e) { return product(e, e.a, scalar(e)); }}},
      {Op::divide_scalar, {"v", [](E e) { return quotient(e, e.a, scalar(e)); }}},
      {Op::scalar_subtract, {"v", [](E e) { return correctly_rounded(e, scalar(e) - e.a); }}},
      {Op::scalar_divide, {"v", [](E e) { return quotient(e, scalar(e), e.a); }}},
      {Op::add_product, {"", [](E e) { return accumulated(e, e.b); }}},
      {Op::add_product_scalar, {"v", [](E e) { return accumulated(e, scalar(e)); }}},
      {Op::multiply_conjugate, {"", [](E e) { return product(e, e.a, std::conj(e.b)); }}},
      {Op::minimum, {"", [](E e) { return exactly(std::fmin(e.a.real(), e.b.real())); }}},
      {Op::maximum, {"", [](E e) { return exactly(std::fmax(e.a.real(), e.b.real())); }}},
      {Op::abs, {"", [](E e) { return identical(std::fabs(e.a.real())); }}},
      {Op::square, {"", [](E e) { return product(e, e.a, e.a); }}},
      {Op::sqrt, {"", square_root}},
      {Op::exp, {"", [](E e) { return function_value(e, std::exp(e.a.real())); }}},
      {Op::log, {"", [](E e) { return function_value(e, std::log(e.a.real())); }}},
      {Op::power, {"", [](E e) { return function_value(e, std::norm(e.a)); }}},
      {Op::magnitude, {"", [](E e) { return function_value(e, std::abs(e.a)); }}},
      {Op::normalize, {"vr", normalize}},
      {Op::clamp_below, {"r", threshold<below, clamp>}},
      {Op::clamp_above, {"r", threshold<above, clamp>}},
      {Op::replace_below, {"rv", threshold<below, replace>}},
      {Op::replace_above, {"rv", threshold<above, replace>}},
      {Op::replace_outside, {"vvvv", replace_outside}},
      {Op::fill, {"v", [](E e) { return identical(scalar(e)); }}},
      {Op::copy, {"", [](E e) { return identical(e.a); }}},
      {Op::convert, {"", convert}},
  };
  return table;
}

}  // namespace

bool has_elementwise_reference(Op op) { return references().count(op) != 0; }
bool accumulates(Op op) { return op == Op::add_product || op == Op::add_product_scalar; }
ElementReference reference_of(Op op) { return references().at(op).apply; }

std::vector<Type> scalar_types(const Key& key) {
  std::vector<Type> types;
  for (const char letter : references().at(key.op).scalars) {
    types.push_back(letter == 'v' ? key.a : component_of(key.a));
  }
  return types;
}

std::vector<Arguments> every_arguments(const Key& key) {
  std::vector<Arguments> all;
  if (key.op == Op::convert) {
    for (int scale : {0, 1, 2, -5, 40, -64}) {
      for (Rounding rounding :
           {Rounding::nearest_even, Rounding::nearest_away, Rounding::toward_zero}) {
        all.push_back({{}, rounding, scale});
      }
    }
    return all;
  }
  // The second choice puts levels on the very values of Values::ties.
  all = {{{{{30.3L, -7.7L}, {-3.1L, 9}, {61.6L, 0}, {99, 0}}}},
         {{{{1, 2}, {5, -6}, {1, 0}, {7, 0}}}}};
  const std::vector<Type> types = scalar_types(key);
  if (types.empty()) all.resize(1);
  for (Arguments& arguments : all) {
    for (std::size_t i = 0; i < types.size(); ++i) {
      std::uint8_t bytes[sizeof(Number)];
      store(types[i], arguments.scalars[i], bytes);
      arguments.scalars[i] = load(types[i], bytes);
    }
  }
  return all;
}

std::vector<Values> elementwise_values_for(const Key& key) {
  std::vector<Values> kinds = values_for(key.a);
  if (!is_complex(key.b) || key.op == Op::copy) return kinds;
  // No header says what complex arithmetic makes of an infinite or NaN part.
  const auto not_finite = [](Values kind) {
    return kind >= Values::some_nan || kind == Values::all_bottom || kind == Values::all_top;
  };
  kinds.erase(std::remove_if(kinds.begin(), kinds.end(), not_finite), kinds.end());
  return kinds;
}

}  // namespace nppbatch::test
