#pragma once

#include <complex>
#include <cstddef>
#include <cstdint>
#include <string>

#include <nppbatch/detail/job/type.hpp>
#include <nppbatch/job.hpp>

// Every element type as run-time data, with no code in common with the library.
namespace nppbatch::test {

using detail::Type;

/// Holds any element exactly, 64-bit integers included.
using Real = long double;

/// An element of any type. A Point is x + iy.
using Number = std::complex<Real>;

/// The type of each half of a complex number or a Point; any other type itself.
Type component_of(Type type);
inline bool is_complex(Type type) { return component_of(type) != type; }
bool is_integer(Type type);
inline std::size_t bytes_of(Type type) { return detail::facts_of(type).bytes; }
inline std::size_t alignment_of(Type type) { return detail::facts_of(type).alignment; }

/// The finite range of a component, and the significant bits and least normal of a floating one.
Real lowest(Type type);
Real highest(Type type);
int digits(Type type);
Real least_normal(Type type);

/// The ends of the order of a type: its infinities, where it has them.
Real bottom(Type type);
Real top(Type type);

/// What a component of `type` holds when given `x`. An integer saturates, and takes NaN as 0.
Real rounded(Type type, Real x, Rounding rounding = Rounding::nearest_even);

Number load(Type type, const std::uint8_t* bytes);
void store(Type type, Number value, std::uint8_t* bytes);

std::string text_of(Number value, Type type);

/// What a reference says of one output, before it is rounded to the output's type.
struct Expected {
  enum class Match { within_tolerance, to_the_sign_of_zero, anything };

  Number value;
  Number tolerance;  ///< For each component.
  Match match = Match::within_tolerance;

  bool admits(Type type, Number got) const;
};

inline Expected exactly(Number value) { return {value, {}}; }
inline Expected identical(Number value) {
  return {value, {}, Expected::Match::to_the_sign_of_zero};
}
inline Expected within(Number value, Real tolerance) { return {value, {tolerance, tolerance}}; }
inline Expected unspecified() { return {{}, {}, Expected::Match::anything}; }

}  // namespace nppbatch::test
