// The reductions for the user's own kernels. With no GPU, they are only compiled.

#include <cstdint>
#include <type_traits>

#include <nppbatch/device.cuh>

#include "../check.hpp"

namespace {

namespace device = npb::device;

constexpr std::size_t n = 4;

/// A kernel keeps the line of a check that fails in `failed`.
#define EXPECT(...) (void)((__VA_ARGS__) || atomicExch(failed, __LINE__))

template <class T, class Got>
__device__ bool is(Got got, double expected) {
  static_assert(std::is_same_v<Got, T>);
  return fabs(static_cast<double>(got) - expected) <= 1e-5 * fabs(expected);
}

template <class T>
__device__ bool is(const device::Indexed<T>& got, T value, std::int64_t index) {
  return got.value == value && got.index == index;
}

__global__ void extremes(const float* x, const float2* z, int* failed) {
  EXPECT(is(device::min_index(device::warp, x, n), -8.0F, 1));
  EXPECT(is(device::max_index(device::warp, x, n), 4.0F, 2));
  EXPECT(is(device::min_abs_index(device::warp, x, n), 1.0F, 0));
  EXPECT(is(device::max_abs_index(device::warp, x, n), 8.0F, 1));
  EXPECT(is(device::max_power_index(device::warp, z, 2), 25.0F, 1));
  EXPECT(is<float>(device::min_value(device::thread, x, n), -8));
  EXPECT(is<float>(device::max_value(device::block, x, n), 4));
  EXPECT(is<float>(device::min_abs(device::thread, x, n), 1));
  EXPECT(is<float>(device::max_abs(device::thread, x, n), 8));
  const device::MinMax<float> range = device::min_max(device::thread, x, n);
  EXPECT(range.min == -8 && range.max == 4);
  const device::MinMax<device::Indexed<float>> both = device::min_max_index(device::block, x, n);
  EXPECT(is(both.min, -8.0F, 1) && is(both.max, 4.0F, 2));
}

__global__ void sums(const float* x, const float2* z, int* failed) {
  EXPECT(is<float>(device::sum(device::block, x, n), 1));
  EXPECT(is<double>(device::sum<double>(device::warp, x, n), 1));
  EXPECT(is<float>(device::mean(device::thread, x, n), 0.25));
  EXPECT(is<float>(device::norm_inf(device::thread, x, n), 8));
  EXPECT(is<float>(device::norm_l1(device::thread, x, n), 17));
  EXPECT(is<double>(device::norm_l2<double>(device::thread, x, n), sqrt(97.0)));
  EXPECT(is<float>(device::norm_l2_squared(device::thread, x, n), 97));
  const float2 total = device::sum(device::thread, z, 2);
  EXPECT(total.x == 4 && total.y == -3);

  const short local[n] = {1, 3, 1, 3};
  EXPECT(is<std::int64_t>(device::sum(device::thread, local, n), 8));
  EXPECT(is<std::int64_t>(device::dot(device::thread, local, local, n), 20));
  EXPECT(is<double>(device::stddev(device::thread, local, n), 1));
  EXPECT(is<float>(device::stddev<float>(device::thread, local, n, 3), 2));
  const device::MeanStddev<double> plain = device::mean_stddev(device::thread, local, n);
  const device::MeanStddev<float> other = device::mean_stddev<float>(device::thread, local, n, 3);
  EXPECT(plain.mean == 2 && is<double>(plain.stddev, 1) && is<float>(other.stddev, 2));
  EXPECT(is<std::int64_t>(device::count_in_range(device::thread, local, n, 0.5, 2), 2));
}

__global__ void pairs(const float* x, const float2* z, int* failed) {
  __shared__ float y[n];
  if (threadIdx.x < n) y[threadIdx.x] = 4;
  __syncthreads();
  EXPECT(is<float>(device::norm_diff_inf(device::thread, x, y, n), 12));
  EXPECT(is<float>(device::norm_diff_l1(device::thread, x, y, n), 15));
  EXPECT(is<float>(device::norm_diff_l2(device::thread, x, y, n), sqrt(153.0)));
  EXPECT(is<double>(device::norm_diff_l2_squared<double>(device::warp, x, y, n), 153));
  EXPECT(is<float>(device::max_error(device::thread, x, y, n), 12));
  EXPECT(is<float>(device::mean_error(device::thread, x, y, n), 3.75));
  EXPECT(is<float>(device::max_relative_error(device::thread, x, y, n), 1.5));
  EXPECT(is<float>(device::mean_relative_error(device::thread, x, y, n), 0.5625));
  EXPECT(is<double>(device::dot<double>(device::block, x, y, n), 4));
  EXPECT(device::dot(device::thread, y, z, 2).x == 16);
  EXPECT(is<std::int64_t>(device::count_in_range(device::warp, x, n, 1, 4), 3));
  EXPECT(is<double>(device::zero_crossings(device::thread, x, n), 2));
  EXPECT(is<double>(device::zero_crossings(device::thread, x, 2, npb::Crossing::half_steps), 1));
}

void kernels(npb::Runtime& runtime) {
  if (!on_gpu(runtime)) return;
  const auto x = runtime.upload<float>({1, -8, 4, 4});
  const auto z = runtime.upload<float2>({{1, 1}, {3, -4}});
  for (const auto kernel : {extremes, sums, pairs}) {
    auto failed = runtime.upload<int>({0});
    kernel<<<1, 64>>>(x.data(), z.data(), failed.data());
    CHECK(cudaGetLastError() == cudaSuccess);
    const int line = failed.download(nullptr)[0];
    check(line == 0, "a check in a kernel", __FILE__, line);
  }
}

}  // namespace

int main() { return run_parts({kernels}); }
