// The user's own operations, and the rest of the API as nvcc compiles it.

#include <cstdint>

#include <nppbatch/custom.cuh>

#include "../check.hpp"

/// The mean position of the elements, weighted by how far each is above a floor.
struct Centroid {
  struct Partial {
    float weight, moment;
  };
  float floor;

  __host__ __device__ Partial identity() const { return {0, 0}; }
  __host__ __device__ Partial map(float x, std::int64_t index) const {
    return {x - floor, (x - floor) * static_cast<float>(index)};
  }
  __host__ __device__ Partial combine(Partial a, Partial b) const {
    return {a.weight + b.weight, a.moment + b.moment};
  }
  __host__ __device__ double finish(Partial total, std::int64_t /*count*/) const {
    return total.moment / total.weight;
  }
};

/// The share of the elements that exceed their item's own level.
struct ShareAbove {
  __host__ __device__ int identity() const { return 0; }
  __host__ __device__ int map(float x, std::int64_t /*index*/, float level) const {
    return x > level ? 1 : 0;
  }
  __host__ __device__ int combine(int a, int b) const { return a + b; }
  __host__ __device__ float finish(int total, std::int64_t count) const {
    return static_cast<float>(total) / static_cast<float>(count);
  }
};

struct Tagged {
  short value, tag;
};

struct Tag {
  short tag;
  __host__ __device__ Tagged operator()(float x) const { return {static_cast<short>(x), tag}; }
};

struct Weigh {
  __host__ __device__ float operator()(Tagged a, float b) const {
    return static_cast<float>(a.value + a.tag) * b;
  }
};

namespace {

void reductions(npb::Runtime& runtime) {
  const auto x = runtime.upload<float>({1, 1, 3, 3, 5, 1, 1, 1});
  const auto rows = npb::rows(x.data(), 2, 4);
  CHECK(RESULTS(double, 2, npb::reduce(rows, Centroid{1}, out)) == std::vector<double>{2.5, 0});

  const auto edges = runtime.upload<int>({0, 4, 8});
  const auto ragged = npb::segments(npb::signal(x), edges.data(), 2);
  auto means = runtime.allocate<float>(2), shares = runtime.allocate<float>(2);
  npb::Batch batch;
  batch.add(npb::mean(ragged, means.data()));
  batch.add(npb::reduce(ragged, means.data(), ShareAbove{}, shares.data()));
  batch.call<nppsMulC_32f_I_Ctx>(100, shares.data(), 2);
  runtime.plan(batch).launch(cudaStreamPerThread).wait();
  CHECK(holds(shares, {50, 25}));

  const auto flags = runtime.upload<std::uint8_t>({1, 1, 1, 0, 0, 0, 0, 0});
  const auto picture = npb::image(x.data(), 16, 4, 2).masked(npb::image(flags.data(), 4, 4, 2));
  CHECK(RESULT(double, npb::reduce(picture, Centroid{1}, out)) == 2);
}

void transforms(npb::Runtime& runtime) {
  auto x = runtime.upload<float>({1, 2, 3});
  auto tagged = runtime.allocate<Tagged>(3);
  npb::Batch batch;
  batch.add(npb::transform(npb::signal(x), Tag{10}, npb::signal(tagged)));
  batch.add(npb::transform(npb::signal(tagged), npb::signal(x), Weigh{}, npb::signal(x)));
  runtime.run(batch);
  CHECK(holds(x, {11, 24, 39}));
}

}  // namespace

int main() { return run_parts({reductions, transforms}); }
