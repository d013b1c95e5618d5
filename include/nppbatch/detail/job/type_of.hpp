#pragma once

#include <nppdefs.h>
#include <vector_types.h>

#include <complex>
#include <type_traits>

#include <nppbatch/detail/job/type.hpp>

// CUDA's names, declared to spare users their headers.
struct __half;
struct __nv_bfloat16;

namespace nppbatch::detail {

template <class T>
constexpr Type classify() {
  if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    constexpr bool is_signed = std::is_signed_v<T>;
    if (sizeof(T) == 1) return is_signed ? Type::s8 : Type::u8;
    if (sizeof(T) == 2) return is_signed ? Type::s16 : Type::u16;
    if (sizeof(T) == 4) return is_signed ? Type::s32 : Type::u32;
    if (sizeof(T) == 8 && is_signed) return Type::s64;
  }
  if (is_one_of<T, float>) return Type::f32;
  if (is_one_of<T, double>) return Type::f64;
  if (is_one_of<T, __half, Npp16f>) return Type::f16;
  if (is_one_of<T, __nv_bfloat16>) return Type::bf16;
  if (is_one_of<T, Npp16sc, short2>) return Type::cs16;
  if (is_one_of<T, Npp32sc, int2>) return Type::cs32;
  if (is_one_of<T, Npp64sc>) return Type::cs64;
  if (is_one_of<T, Npp32fc, float2, std::complex<float>>) return Type::cf32;
  if (is_one_of<T, Npp64fc, double2, std::complex<double>>) return Type::cf64;
  if (is_one_of<T, NppiPoint>) return Type::point;
  if (is_one_of<T, NppiRect>) return Type::rect;
  return Type::none;
}

/// The Type that stands for the C++ type `T`; Type::none where there is none.
template <class T>
inline constexpr Type type_of = classify<std::remove_cv_t<T>>();

}  // namespace nppbatch::detail
