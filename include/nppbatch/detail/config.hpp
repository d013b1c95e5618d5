#pragma once

/// Marks what the shared library exports; everything else is hidden.
#define NPPBATCH_API __attribute__((visibility("default")))

/// With no optimiser to fold it, all that inlining would only slow the compiler.
#if defined(__OPTIMIZE__) || defined(__CUDACC__)
#define NPPBATCH_INLINE inline __attribute__((always_inline))
#else
#define NPPBATCH_INLINE inline
#endif

/// Without this, GCC takes the end of a long series of tests for a path that seldom runs.
#define NPPBATCH_LIKELY(condition) (__builtin_expect(static_cast<long>(condition), 1) != 0)

/// Marks a function that the GPU kernels and the CPU backend both compile.
#ifdef __CUDACC__
#define NPPBATCH_HOST_DEVICE __host__ __device__ NPPBATCH_INLINE
#else
#define NPPBATCH_HOST_DEVICE inline
#endif

/// The same for a rare path, which would otherwise be copied into every turn of an unrolled loop.
#ifdef __CUDACC__
#define NPPBATCH_OUT_OF_LINE __host__ __device__ __attribute__((noinline)) inline
#else
#define NPPBATCH_OUT_OF_LINE inline
#endif

/// Keeps an array that the loop indexes in registers.
#ifdef __CUDA_ARCH__
#define NPPBATCH_UNROLL _Pragma("unroll")
#else
#define NPPBATCH_UNROLL
#endif

namespace nppbatch::detail {

/// As a template's first parameter, `Deduced...` refuses explicit type arguments. Overloads that
/// join a released function have it, so that `&abs<float, float>` still means that one function.
using Deduced = int&;

/// The widest load.
inline constexpr int vector_bytes = 16;

template <class T>
NPPBATCH_HOST_DEVICE constexpr T ceil_div(T a, T b) {
  return (a + b - 1) / b;
}

}  // namespace nppbatch::detail
