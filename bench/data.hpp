#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include <nppbatch/detail/job/type.hpp>

#include "bench/layout.hpp"

// Makes inputs, finds the right answers and compares with them, all on the device. None of it
// shares code with the library's kernels.
namespace nppbatch::bench {

using detail::Type;

/// The type of the real and imaginary parts of a complex type; any other type itself.
Type component_of(Type type);

/// Turns random bits into elements of one type: `(bits & keep) | set`.
struct Pattern {
  std::uint64_t keep = ~std::uint64_t{0}, set = 0;
};

/// Any integer; floating-point numbers in [0.5, 2), on which every operation is defined.
Pattern pattern_of(Type type);

/// Bytes under 128, which leave room for a peak above them.
inline constexpr Pattern low_bytes{0x7F7F7F7F7F7F7F7F, 0};

/// Fills whole words of 8 bytes, so `data` is aligned and padded to that.
void fill_random(void* data, std::size_t bytes, Pattern pattern, std::uint64_t seed,
                 cudaStream_t stream);

/// Puts one element of 128 or more in each item, and notes its value and index.
template <class T>
void plant_peaks(T* data, Layout layout, T* value, int* index, cudaStream_t stream);

/// The kernel in the middle of `detect`: where each row's window starts among all the samples.
void place_windows(const int* peaks, int* starts, int rows, cudaStream_t stream);

/// `height` rows of `width` elements, `pitch` elements apart, from element `first`.
struct Patch {
  std::size_t first, width, height = 1, pitch = 0;
};

struct Statistics {
  double count, sum, squares, least;

  double mean() const { return sum / count; }
  double stddev(int ddof) const;
};

/// Sums each patch in double precision, and waits.
template <class T>
std::vector<Statistics> summarise(const T* data, const std::vector<Patch>& patches,
                                  cudaStream_t stream);

/// An array on the device beside the one that it should equal. Floats and doubles may differ by
/// `relative * |expected| + absolute`, and NaN never passes; other types must match exactly.
struct Expectation {
  std::string name;
  Type type;
  std::size_t bytes;
  void* actual;
  void* expected;
  double relative = 0, absolute = 0;
};

/// Waits, and throws with the first difference if there is one.
void verify(const Expectation& expectation, cudaStream_t stream);

}  // namespace nppbatch::bench
