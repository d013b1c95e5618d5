#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include <nppbatch/device.cuh>
#include <nppbatch/nppbatch.hpp>

#include "tests/support/gpu.hpp"
#include "tests/support/random.hpp"

namespace nppbatch::test {
namespace {

/// Every function's result, as one thread saw it.
struct Results {
  static constexpr int count = 22;
  double value[count];
};

template <class T, class Group>
__device__ Results measure(Group group, const T* a, const T* b, std::size_t n) {
  namespace d = device;
  const auto both = d::min_max_index(group, a, n);
  const auto moments = d::mean_stddev<double>(group, a, n, 1);
  const auto real = [](auto x) { return static_cast<double>(x); };
  return {{real(d::max_index(group, a, n).index),
           real(d::min_index(group, a, n).index),
           real(d::max_value(group, a, n)),
           real(both.min.value),
           real(both.max.index),
           real(d::max_abs_index(group, a, n).index),
           real(d::min_abs(group, a, n)),
           real(d::sum(group, a, n)),
           moments.mean,
           moments.stddev,
           real(d::norm_inf(group, a, n)),
           real(d::norm_l1(group, a, n)),
           real(d::norm_l2(group, a, n)),
           real(d::dot(group, a, b, n)),
           real(d::norm_diff_inf(group, a, b, n)),
           real(d::norm_diff_l2_squared(group, a, b, n)),
           real(d::mean_error(group, a, b, n)),
           real(d::max_relative_error(group, a, b, n)),
           real(d::count_in_range(group, a, n, -3, 20)),
           d::zero_crossings(group, a, n),
           real(d::mean(group, a, n)),
           real(d::min_max(group, a, n).max)}};
}

template <class T>
Results reference(const T* a, const T* b, std::size_t n) {
  const auto by_size = [](T x, T y) { return std::abs(x) < std::abs(y); };
  const auto greatest = std::max_element(a, a + n), least = std::min_element(a, a + n);
  double sum = 0, l1 = 0, l2 = 0, dot = 0, farthest = 0, apart = 0, apart_squared = 0, relative = 0;
  double inside = 0, crossings = 0;
  for (std::size_t i = 0; i < n; ++i) {
    const double x = a[i], y = b[i], distance = std::abs(x - y);
    sum += x;
    l1 += std::abs(x);
    l2 += x * x;
    dot += x * y;
    farthest = std::max(farthest, distance);
    apart += distance;
    apart_squared += distance * distance;
    if (distance != 0) relative = std::max(relative, distance / std::max(std::abs(x), std::abs(y)));
    inside += x >= -3 && x <= 20 ? 1 : 0;
    crossings += i + 1 < n && x * a[i + 1] < 0 ? 1 : 0;
  }
  const auto real = [](auto x) { return static_cast<double>(x); };
  const double count = real(n);
  const auto largest = std::max_element(a, a + n, by_size);
  return {{real(greatest - a),
           real(least - a),
           real(*greatest),
           real(*least),
           real(greatest - a),
           real(largest - a),
           real(std::abs(*std::min_element(a, a + n, by_size))),
           sum,
           sum / count,
           std::sqrt((l2 - sum * sum / count) / (count - 1)),
           real(std::abs(*largest)),
           l1,
           std::sqrt(l2),
           dot,
           farthest,
           apart_squared,
           apart / count,
           relative,
           inside,
           crossings,
           sum / count,
           real(*greatest)}};
}

constexpr std::size_t most_shared = 5'000;

/// Short inputs are read from shared memory.
template <class T, class Group>
__global__ void __launch_bounds__(256)
    measure_kernel(const T* a, const T* b, std::size_t n, Results* out) {
  __shared__ T copy[most_shared + 1];
  const unsigned thread = threadIdx.y * blockDim.x + threadIdx.x;
  if (n <= most_shared) {
    for (std::size_t i = thread; i < n; i += std::size_t{blockDim.x} * blockDim.y)
      copy[i + 1] = a[i];
    __syncthreads();
    a = copy + 1;
  }
  out[thread] = measure(Group{}, a, b, n);
}

template <class T, class Group>
void check(Group /*group*/, dim3 block) {
  Runtime runtime(Backend::gpu);
  Random random(5);
  std::vector<T> host(70'000);
  // Few values, so that there are ties and every sum is exact.
  for (T& x : host) x = static_cast<T>(static_cast<int>(random.below(201)) - 100);
  const auto data = runtime.upload(host);
  auto out = runtime.allocate<Results>(std::size_t{block.x} * block.y);
  for (const std::size_t n : {2, 7, 8, 33, 257, 1'024, 4'999, 40'001}) {
    measure_kernel<T, Group><<<1, block>>>(data.data() + n % 5, data.data() + 11, n, out.data());
    ASSERT_EQ(cudaDeviceSynchronize(), cudaSuccess);
    const Results expected = reference(host.data() + n % 5, host.data() + 11, n);
    for (const Results& got : out.download()) {
      for (int i = 0; i < Results::count; ++i) {
        ASSERT_NEAR(got.value[i], expected.value[i], 0x1P-22 * std::abs(expected.value[i]))
            << "result " << i << " of " << n << " elements";
      }
    }
  }
}

TEST(DeviceFunctions, AThreadAgreesWithTheReference) {
  NPPBATCH_NEED_GPU();
  check<float>(device::thread, 3);
}

TEST(DeviceFunctions, EveryLaneOfAWarpAgreesWithTheReference) {
  NPPBATCH_NEED_GPU();
  check<float>(device::warp, 64);
}

TEST(DeviceFunctions, EveryThreadOfAnyBlockAgreesWithTheReference) {
  NPPBATCH_NEED_GPU();
  for (const dim3 block : {dim3(1), dim3(45), dim3(10, 7), dim3(256)}) {
    check<std::int16_t>(device::block, block);
  }
}

__global__ void corner_cases_kernel(const float* x, const float2* z, device::Indexed<float>* out) {
  const device::Indexed<float> results[] = {device::max_index(device::warp, x, 0),
                                            device::max_index(device::warp, x, 2),
                                            device::max_index(device::warp, x, 4),
                                            device::max_power_index(device::warp, z, 2),
                                            {device::sum(device::warp, x, 4), 0}};
  if (threadIdx.x < 5) out[threadIdx.x] = results[threadIdx.x];
}

TEST(DeviceFunctions, KeepTheRulesForEmptyItemsNanAndInfinity) {
  NPPBATCH_NEED_GPU();
  constexpr float nan = std::numeric_limits<float>::quiet_NaN();
  constexpr float infinity = std::numeric_limits<float>::infinity();
  Runtime runtime(Backend::gpu);
  const auto x = runtime.upload(std::vector<float>{nan, nan, -infinity, -infinity});
  const auto z = runtime.upload(std::vector<float2>{{4, 0}, {3, -4}});
  auto out = runtime.allocate<device::Indexed<float>>(5);
  corner_cases_kernel<<<1, 32>>>(x.data(), z.data(), out.data());
  ASSERT_EQ(cudaDeviceSynchronize(), cudaSuccess);
  const auto got = out.download();
  EXPECT_TRUE(std::isnan(got[0].value) && got[0].index == -1);
  EXPECT_TRUE(std::isnan(got[1].value) && got[1].index == 0);
  EXPECT_TRUE(got[2].value == -infinity && got[2].index == 2);
  EXPECT_TRUE(got[3].value == 25 && got[3].index == 1);
  EXPECT_TRUE(std::isnan(got[4].value));
}

__global__ void int64_kernel(const std::int64_t* x, std::size_t n, std::int64_t* out) {
  const auto both = device::min_max_index(device::block, x, n);
  const std::int64_t results[] = {both.min.value,
                                  both.max.value,
                                  device::max_index(device::warp, x, n).index,
                                  device::min_abs_index(device::thread, x, n).index,
                                  device::sum(device::warp, x, 3),
                                  device::sum(device::block, x, n),
                                  device::mean<std::int64_t>(device::block, x, n)};
  if (threadIdx.x < 7) out[threadIdx.x] = results[threadIdx.x];
}

TEST(DeviceFunctions, KeepEveryBitOfInt64) {
  NPPBATCH_NEED_GPU();
  constexpr std::int64_t base = std::int64_t{1} << 60;
  std::vector<std::int64_t> host(1'000, base + 2);
  host[1] = base + 3;
  host[777] = base + 1;
  Runtime runtime(Backend::gpu);
  const auto x = runtime.upload(host);
  auto out = runtime.allocate<std::int64_t>(7);
  int64_kernel<<<1, 64>>>(x.data(), host.size(), out.data());
  ASSERT_EQ(cudaDeviceSynchronize(), cudaSuccess);
  EXPECT_EQ(out.download(), (std::vector<std::int64_t>{base + 1, base + 3, 1, 777, 3 * base + 7,
                                                       INT64_MAX, base + 2}));
}

}  // namespace
}  // namespace nppbatch::test
