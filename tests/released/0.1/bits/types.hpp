#pragma once

#include <cstdint>
#include <tuple>

#include "elements.hpp"

// The sets of element types in the support table of release 0.1.
namespace bits {

template <class... T>
inline const std::tuple<T...> of;

template <class... A, class... B>
std::tuple<A..., B...> operator+(std::tuple<A...> /*a*/, std::tuple<B...> /*b*/) {
  return {};
}

inline const auto narrow = of<Npp8u, Npp8s, Npp16u, Npp16s>;
inline const auto integers = narrow + of<Npp32u, Npp32s>;
inline const auto halves = of<__half, __nv_bfloat16>;
inline const auto floats = of<float, double>;
inline const auto reals = integers + halves + floats;
inline const auto complex_integers = of<Npp16sc, Npp32sc, Npp64sc>;
inline const auto complex_floats = of<Npp32fc, Npp64fc>;
inline const auto fields = floats + complex_floats;
inline const auto counts = of<int, std::int64_t>;

}  // namespace bits
