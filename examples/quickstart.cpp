// The peak of each of 100 signals: run once, submitted to a stream, and planned for many launches.
// It compiles with g++ alone, and runs on the CPU where there is no GPU.

#include <iostream>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "support.hpp"

namespace npb = nppbatch;

int main() {
  std::vector<float> samples(100 * 10'000);
  for (int i = 0; i < 100; ++i) samples[i * 10'000 + 97 * i] = 1;
  cudaStream_t stream = cudaStreamPerThread;

  // clang-format off
  npb::Runtime runtime;                             // every visible GPU, or the CPU where there is none
  npb::Buffer<float> x = runtime.upload(samples);   // from a std::vector; any device pointer serves too
  auto value = runtime.allocate<float>(100);
  auto index = runtime.allocate<int>(100);

  npb::Batch batch;                                 // a plain host value; borrows the memory it names
  for (int i = 0; i < 100; ++i)
    batch.add(npb::max_index(npb::signal(x.data() + i * 10'000, 10'000), value.data() + i, index.data() + i));

  runtime.run(batch);                               // blocks until done; a Strategy may follow
  std::vector<int> peaks = index.download();

  runtime.submit(batch, stream);                    // or: ordered on the caller's stream, returns at once
  npb::Plan plan = runtime.plan(batch, npb::Strategy::automatic);   // or: plan once...
  plan.launch(stream);                              // ...and launch every frame
  std::cout << plan.explain();                      // waves, launches, streams, and why
  // clang-format on

  // The same plan follows the next frame's data.
  for (int i = 0; i < 100; ++i) samples[i * 10'000 + 9'999 - i] = 2;
  x.upload(samples, stream);
  plan.launch(stream);
  const std::vector<int> next_peaks = index.download(stream);

  for (int i = 0; i < 100; ++i) {
    example::expect_equal("a peak of the first frame", peaks[i], 97 * i);
    example::expect_equal("a peak of the next frame", next_peaks[i], 9'999 - i);
  }
}
