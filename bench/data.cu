#include "bench/data.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <sstream>
#include <stdexcept>
#include <type_traits>

#include "bench/gpu.hpp"
#include "bench/grid.cuh"

namespace nppbatch::bench {
namespace {

// SplitMix64's finaliser.
__device__ std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EB;
  return x ^ (x >> 31);
}

__global__ void fill_kernel(std::size_t count, std::uint64_t* words, Pattern pattern,
                            std::uint64_t seed) {
  for (std::size_t i = grid_thread(); i < count; i += grid_threads()) {
    words[i] = (scramble((i + 1 + (seed << 40)) * 0x9E3779B97F4A7C15) & pattern.keep) | pattern.set;
  }
}

template <class T>
__global__ void plant_kernel(std::size_t count, T* data, Layout layout, T* value, int* index) {
  for (std::size_t i = grid_thread(); i < count; i += grid_threads()) {
    const std::size_t position = peak_position(i, layout.size(i));
    data[layout.begin(i) + position] = value[i] = static_cast<T>(128 + i % 127);
    index[i] = static_cast<int>(position);
  }
}

__global__ void place_kernel(const int* peaks, int* starts, int rows) {
  const int row = static_cast<int>(grid_thread());
  if (row < rows) starts[row] = row * detect_length + window_start(peaks[row]);
}

__device__ Statistics merge(const Statistics& a, const Statistics& b) {
  return {a.count + b.count, a.sum + b.sum, a.squares + b.squares, fmin(a.least, b.least)};
}

template <class T>
__global__ void summarise_kernel(const T* data, const Patch* patches, Statistics* out) {
  __shared__ Statistics parts[plain_block];
  const Patch patch = patches[blockIdx.x];
  Statistics mine{0, 0, 0, DBL_MAX};
  for (std::size_t y = 0; y < patch.height; ++y) {
    for (std::size_t x = threadIdx.x; x < patch.width; x += plain_block) {
      const double value = data[patch.first + y * patch.pitch + x];
      mine = merge(mine, {1, value, value * value, value});
    }
  }
  parts[threadIdx.x] = mine;
  __syncthreads();
  if (threadIdx.x != 0) return;
  for (int thread = 1; thread < plain_block; ++thread) mine = merge(mine, parts[thread]);
  out[blockIdx.x] = mine;
}

struct Differences {
  unsigned long long count, first;
};

__device__ Differences differences;

template <class T>
__global__ void compare_kernel(std::size_t count, const T* actual, const T* expected,
                               double relative, double absolute) {
  Differences mine{0, ~0ULL};
  for (std::size_t i = grid_thread(); i < count; i += grid_threads()) {
    bool close = actual[i] == expected[i];
    if constexpr (std::is_floating_point_v<T>) {
      const double want = expected[i];
      close = close || fabs(actual[i] - want) <= relative * fabs(want) + absolute;
    }
    if (!close && mine.count++ == 0) mine.first = i;
  }
  if (mine.count == 0) return;
  atomicAdd(&differences.count, mine.count);
  atomicMin(&differences.first, mine.first);
}

template <class T>
void verify_as(const Expectation& expectation, cudaStream_t stream) {
  const auto* actual = static_cast<const T*>(expectation.actual);
  const auto* expected = static_cast<const T*>(expectation.expected);
  const std::size_t count = expectation.bytes / sizeof(T);

  void* tally = nullptr;
  check_cuda(cudaGetSymbolAddress(&tally, differences), "cudaGetSymbolAddress");
  Differences found{0, ~0ULL};
  copy_bytes(tally, &found, sizeof found, stream);
  launch_over(compare_kernel<T>, count, stream, actual, expected, expectation.relative,
              expectation.absolute);
  copy_bytes(&found, tally, sizeof found, stream);
  if (found.count == 0) return;

  T got{}, want{};
  copy_bytes(&got, actual + found.first, sizeof got, stream);
  copy_bytes(&want, expected + found.first, sizeof want, stream);
  std::ostringstream message;
  message.precision(9);
  message << "wrong " << expectation.name << ": " << found.count << " of " << count
          << " differ; entry " << found.first << " is " << +got << ", not " << +want;
  throw std::runtime_error(message.str());
}

}  // namespace

Type component_of(Type type) {
  switch (type) {
    case Type::cs16:
      return Type::s16;
    case Type::cs32:
      return Type::s32;
    case Type::cs64:
      return Type::s64;
    case Type::cf32:
      return Type::f32;
    case Type::cf64:
      return Type::f64;
    default:
      return type;
  }
}

Pattern pattern_of(Type type) {
  switch (component_of(type)) {
    case Type::f16:
      return {0x07FF07FF07FF07FF, 0x3800380038003800};
    case Type::bf16:
      return {0x00FF00FF00FF00FF, 0x3F003F003F003F00};
    case Type::f32:
      return {0x00FFFFFF00FFFFFF, 0x3F0000003F000000};
    case Type::f64:
      return {0x001FFFFFFFFFFFFF, 0x3FE0000000000000};
    default:
      return {};
  }
}

void fill_random(void* data, std::size_t bytes, Pattern pattern, std::uint64_t seed,
                 cudaStream_t stream) {
  launch_over(fill_kernel, (bytes + 7) / 8, stream, static_cast<std::uint64_t*>(data), pattern,
              seed);
}

template <class T>
void plant_peaks(T* data, Layout layout, T* value, int* index, cudaStream_t stream) {
  launch_over(plant_kernel<T>, layout.count, stream, data, layout, value, index);
}
template void plant_peaks(float*, Layout, float*, int*, cudaStream_t);
template void plant_peaks(std::uint8_t*, Layout, std::uint8_t*, int*, cudaStream_t);

void place_windows(const int* peaks, int* starts, int rows, cudaStream_t stream) {
  place_kernel<<<(rows + plain_block - 1) / plain_block, plain_block, 0, stream>>>(peaks, starts,
                                                                                   rows);
  check_cuda(cudaGetLastError(), "placing windows");
}

double Statistics::stddev(int ddof) const {
  return std::sqrt((squares - sum * mean()) / (count - ddof));
}

template <class T>
std::vector<Statistics> summarise(const T* data, const std::vector<Patch>& patches,
                                  cudaStream_t stream) {
  std::vector<Statistics> statistics(patches.size());
  const DeviceMemory in = allocate_device(patches.size() * sizeof(Patch));
  const DeviceMemory out = allocate_device(patches.size() * sizeof(Statistics));
  copy_bytes(in.get(), patches.data(), patches.size() * sizeof(Patch), stream);
  summarise_kernel<<<static_cast<unsigned>(patches.size()), plain_block, 0, stream>>>(
      data, static_cast<const Patch*>(in.get()), static_cast<Statistics*>(out.get()));
  check_cuda(cudaGetLastError(), "summarising");
  copy_bytes(statistics.data(), out.get(), patches.size() * sizeof(Statistics), stream);
  return statistics;
}
template std::vector<Statistics> summarise(const float*, const std::vector<Patch>&, cudaStream_t);
template std::vector<Statistics> summarise(const std::uint8_t*, const std::vector<Patch>&,
                                           cudaStream_t);

void verify(const Expectation& expectation, cudaStream_t stream) {
  switch (component_of(expectation.type)) {
    case Type::f32:
      return verify_as<float>(expectation, stream);
    case Type::f64:
      return verify_as<double>(expectation, stream);
    case Type::s32:
      return verify_as<int>(expectation, stream);
    default:
      return verify_as<std::uint8_t>(expectation, stream);
  }
}

}  // namespace nppbatch::bench
