// Runs a typed job and an NPP call, and links to an NPP library that nppbatch itself does not use.

#include <cstdio>
#include <vector>

#include <nppbatch/nppbatch.hpp>

namespace npb = nppbatch;

int main() {
  npb::Runtime runtime;
  const auto samples = runtime.upload(std::vector<float>{1, 9, 3, 4, 5, 6});
  auto value = runtime.allocate<float>(2);
  auto index = runtime.allocate<int>(2);

  npb::Batch batch;
  batch.add(npb::max_index(npb::signal(samples.data(), 3), value.data(), index.data()));
  batch.call<nppsMaxIndx_32f_Ctx>(samples.data() + 3, 3, value.data() + 1, index.data() + 1);
  runtime.run(batch);

  auto* volatile filter = &nppiFilterGauss_32f_C1R_Ctx;
  const bool right = filter != nullptr && value.download() == std::vector<float>{9, 6} &&
                     index.download() == std::vector<int>{1, 2} &&
                     npb::versions().nppbatch.minor == NPPBATCH_VERSION_MINOR;
  std::puts(right ? "The peaks are right." : "The peaks are WRONG.");
  return right ? 0 : 1;
}
