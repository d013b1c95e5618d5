// The smallest whole program: where the peak lies in each of two rows.

#include <iostream>
#include <vector>

#include <nppbatch/nppbatch.hpp>

namespace npb = nppbatch;

int main() {
  npb::Runtime runtime;
  const auto samples = runtime.upload(std::vector<float>{1, 2, 7, 4, 9, 5});
  auto value = runtime.allocate<float>(2);
  auto index = runtime.allocate<int>(2);

  npb::Batch batch;
  batch.add(npb::max_index(npb::rows(samples.data(), 2, 3), value.data(), index.data()));
  runtime.run(batch);

  const std::vector<int> peaks = index.download();
  std::cout << peaks[0] << ' ' << peaks[1] << '\n';
}
