// Porting a loop of NPP calls: each call keeps its name and its arguments, less the scratch buffer
// and the context. Every iteration reuses one temporary, and nppbatch renames that by itself.
//
// This is the loop `energy` of bench/loops.cpp, whose times the README gives.

#include <iostream>
#include <random>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "support.hpp"

namespace npb = nppbatch;
using example::check;

namespace {

constexpr std::size_t signals = 500, n = 8192;

void before(npb::Runtime& runtime, const float* x, const float* window, float* y, float* energy,
            cudaStream_t stream) {
  const NppStreamContext context = runtime.context(stream);
  std::size_t bytes = 0;
  check(nppsSumGetBufferSize_32f_Ctx(n, &bytes, context));
  auto buffer = runtime.allocate<Npp8u>(bytes);
  Npp8u* const scratch = buffer.data();

  for (std::size_t i = 0; i < signals; ++i) {
    nppsSubC_32f_Ctx(x + i * n, 1.0F, y, n, context);
    nppsMul_32f_I_Ctx(window, y, n, context);
    nppsSqr_32f_I_Ctx(y, n, context);
    nppsSum_32f_Ctx(y, n, energy + i, scratch, context);
  }
  check(cudaStreamSynchronize(stream));
}

void after(npb::Runtime& runtime, const float* x, const float* window, float* y, float* energy,
           cudaStream_t stream) {
  // The README quotes from here on, and so needs the alias again.
  namespace npb = nppbatch;
  npb::Batch batch;
  for (std::size_t i = 0; i < signals; ++i) {
    batch.call<nppsSubC_32f_Ctx>(x + i * n, 1.0F, y, n);
    batch.call<nppsMul_32f_I_Ctx>(window, y, n);
    batch.call<nppsSqr_32f_I_Ctx>(y, n);
    batch.call<nppsSum_32f_Ctx>(y, n, energy + i);
  }
  runtime.run(batch, stream);
}

struct Results {
  std::vector<float> temporary, energy;
};

template <class Loop>
Results results_of(Loop loop, npb::Runtime& runtime, const float* x, const float* window) {
  const auto stream = example::make_stream();
  auto temporary = runtime.allocate<float>(n);
  auto energy = runtime.allocate<float>(signals);
  loop(runtime, x, window, temporary.data(), energy.data(), stream.get());
  return {temporary.download(), energy.download()};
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
  const auto x = runtime.upload(noise(signals * n));
  const auto window = runtime.upload(noise(n));

  const Results looped = results_of(before, runtime, x.data(), window.data());
  const Results batched = results_of(after, runtime, x.data(), window.data());

  for (std::size_t i = 0; i < n; ++i)
    example::expect_equal("the temporary", batched.temporary[i], looped.temporary[i]);
  // A fused sum adds in another order than NPP's, so its last bits can differ.
  for (std::size_t i = 0; i < signals; ++i)
    example::expect_near("an energy", batched.energy[i], looped.energy[i], 1e-5 * looped.energy[i]);
  std::cout << 4 * signals << " NPP calls; launches now: " << runtime.counters().launches << '\n';
}
