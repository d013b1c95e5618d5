// Porting a loop of NPP calls: each call keeps its name and its arguments, less the scratch buffer
// and the context. Every iteration reuses one temporary, and nppbatch renames that by itself.

#include <iostream>
#include <random>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "support.hpp"

namespace npb = nppbatch;
using example::check;

namespace {

constexpr std::size_t channels = 100, length = 10'000;

struct Arrays {
  npb::Buffer<float> weighted, peak;
  npb::Buffer<int> index;

  explicit Arrays(npb::Runtime& runtime)
      : weighted(runtime.allocate<float>(length)),
        peak(runtime.allocate<float>(channels)),
        index(runtime.allocate<int>(channels)) {}
};

void before(npb::Runtime& runtime, const float* x, const float* window, Arrays& out,
            cudaStream_t stream) {
  const NppStreamContext context = runtime.context(stream);
  std::size_t bytes = 0;
  check(nppsMaxIndxGetBufferSize_32f_Ctx(length, &bytes, context));
  auto scratch = runtime.allocate<Npp8u>(bytes);
  float* y = out.weighted.data();

  for (std::size_t i = 0; i < channels; ++i) {
    check(nppsMul_32f_Ctx(x + i * length, window, y, length, context));
    check(nppsMaxIndx_32f_Ctx(y, length, out.peak.data() + i, out.index.data() + i, scratch.data(),
                              context));
  }
  check(cudaStreamSynchronize(stream));
}

void after(npb::Runtime& runtime, const float* x, const float* window, Arrays& out,
           cudaStream_t stream) {
  float* y = out.weighted.data();
  npb::Batch batch;
  for (std::size_t i = 0; i < channels; ++i) {
    batch.call<nppsMul_32f_Ctx>(x + i * length, window, y, length);
    batch.call<nppsMaxIndx_32f_Ctx>(y, length, out.peak.data() + i, out.index.data() + i);
  }
  runtime.run(batch, stream);
}

std::vector<float> noise(std::size_t count) {
  std::minstd_rand random(count);
  std::uniform_real_distribution<float> uniform;
  std::vector<float> samples(count);
  for (float& sample : samples) sample = uniform(random);
  return samples;
}

}  // namespace

int main() {
  example::need_gpu();
  npb::Runtime runtime;
  const auto stream = example::make_stream();
  const auto x = runtime.upload(noise(channels * length));
  const auto window = runtime.upload(noise(length));

  Arrays looped(runtime), batched(runtime);
  before(runtime, x.data(), window.data(), looped, stream.get());
  after(runtime, x.data(), window.data(), batched, stream.get());

  const auto peaks = batched.peak.download(), loop_peaks = looped.peak.download();
  const auto indices = batched.index.download(), loop_indices = looped.index.download();
  for (std::size_t i = 0; i < channels; ++i) {
    example::expect_equal("a peak", peaks[i], loop_peaks[i]);
    example::expect_equal("an index", indices[i], loop_indices[i]);
  }
  std::cout << 2 * channels << " NPP calls became " << runtime.counters().launches << " launches\n";
}
