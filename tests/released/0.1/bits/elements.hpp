#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <nppdefs.h>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <vector>

namespace bits {

/// An element type as run-time data, which keeps most of this program out of templates.
struct Element {
  std::string_view name;
  int components;
  int component_bits;
  int fraction_bits;  ///< 0 in an integer.
  bool is_signed = true;

  constexpr std::size_t bytes() const { return components * component_bits / 8; }
};

template <class T>
constexpr Element describe() {
  using std::is_same_v;
  if (is_same_v<T, Npp8u>) return {"uint8", 1, 8, 0, false};
  if (is_same_v<T, Npp8s>) return {"int8", 1, 8, 0};
  if (is_same_v<T, Npp16u>) return {"uint16", 1, 16, 0, false};
  if (is_same_v<T, Npp16s>) return {"int16", 1, 16, 0};
  if (is_same_v<T, Npp32u>) return {"uint32", 1, 32, 0, false};
  if (is_same_v<T, Npp32s>) return {"int32", 1, 32, 0};
  if (is_same_v<T, Npp64s> || is_same_v<T, std::int64_t>) return {"int64", 1, 64, 0};
  if (is_same_v<T, Npp16f> || is_same_v<T, __half>) return {"half", 1, 16, 10};
  if (is_same_v<T, __nv_bfloat16>) return {"bfloat16", 1, 16, 7};
  if (is_same_v<T, float>) return {"float", 1, 32, 23};
  if (is_same_v<T, double>) return {"double", 1, 64, 52};
  if (is_same_v<T, Npp16sc>) return {"complex_int16", 2, 16, 0};
  if (is_same_v<T, Npp32sc>) return {"complex_int32", 2, 32, 0};
  if (is_same_v<T, Npp64sc>) return {"complex_int64", 2, 64, 0};
  if (is_same_v<T, Npp32fc>) return {"complex_float", 2, 32, 23};
  if (is_same_v<T, Npp64fc>) return {"complex_double", 2, 64, 52};
  if (is_same_v<T, NppiPoint>) return {"point", 2, 32, 0};
  return {};
}

template <class T>
inline constexpr Element element_of = describe<std::remove_const_t<T>>();

/// `real` as a `T`, with an imaginary part if that has one.
template <class T>
T scalar(double real) {
  if constexpr (element_of<T>.components == 2) {
    using Component = decltype(T::re);
    return {static_cast<Component>(real), static_cast<Component>(-2.25)};
  } else {
    return static_cast<T>(real);
  }
}

enum class Values {
  ordinary,  ///< Small enough that few results saturate, and with ties among integers.
  wide,      ///< From the type's whole range.
  special,   ///< Ordinary, but for some zeros, limits, infinities and NaNs.
  offset,    ///< A large mean with a small spread.
  mask,      ///< Half of them zero.
};

/// Random elements. They are put together from integers, so every machine makes the same.
std::vector<std::uint8_t> generate(const Element& element, Values values, std::uint64_t seed,
                                   std::size_t bytes);

/// Continues `hash` over some elements. All NaNs count as one, since processors and compilers
/// differ in the sign and payload that they pass on. With `coarse`, a double is first rounded to
/// a float's precision.
std::uint64_t hash_elements(std::uint64_t hash, const Element& element, const std::uint8_t* data,
                            std::size_t bytes, bool coarse);

}  // namespace bits
