// An operation of one's own: the second peak of each row, outside a zone round the first. The ratio
// of the two tells a true correlation peak from noise.

#include <cmath>
#include <cstdint>
#include <iostream>
#include <vector>

#include <nppbatch/custom.cuh>
#include <nppbatch/nppbatch.hpp>

#include "support.hpp"

namespace npb = nppbatch;

struct Peak {
  float value;
  int index;
};

struct SecondPeak {
  int zone;

  __host__ __device__ Peak identity() const { return {-INFINITY, -1}; }
  __host__ __device__ Peak map(float x, std::int64_t i, int first) const {
    return i < first - zone || i > first + zone ? Peak{x, static_cast<int>(i)} : identity();
  }
  __host__ __device__ Peak combine(Peak a, Peak b) const {
    return b.value > a.value || (b.value == a.value && b.index < a.index) ? b : a;
  }
  __host__ __device__ Peak finish(Peak best, std::int64_t /*count*/) const { return best; }
};

int main() {
  constexpr int rows = 200, length = 50'000;
  std::vector<float> samples(std::size_t{rows} * length);
  for (int row = 0; row < rows; ++row) {
    float* at = &samples[std::size_t{length} * row + 100 + 7 * row];
    at[0] = 9;
    at[3] = 8;  // The first peak's shoulder.
    at[20'000] = 5;
  }

  npb::Runtime runtime;
  const auto x = runtime.upload(samples);
  auto value = runtime.allocate<float>(rows);
  auto index = runtime.allocate<int>(rows);
  auto second = runtime.allocate<Peak>(rows);

  const auto all = npb::rows(x.data(), rows, length);
  npb::Batch batch;
  batch.add(npb::max_index(all, value.data(), index.data()));
  batch.add(npb::reduce(all, index.data(), SecondPeak{8}, second.data()));
  runtime.run(batch);

  const std::vector<Peak> peaks = second.download();
  for (int row = 0; row < rows; ++row) {
    example::expect_equal("the second peak", peaks[row].value, 5);
    example::expect_equal("its index", peaks[row].index, 20'100 + 7 * row);
  }
  std::cout << rows << " second peaks found on the " << to_string(runtime.backend()) << '\n';
}
