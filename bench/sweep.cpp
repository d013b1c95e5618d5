// Max-index through `rows` at a fixed total size, from items of one element to one item.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "bench/peaks.hpp"

namespace nppbatch::bench {
namespace {

std::vector<std::size_t> item_lengths() {
  std::vector<std::size_t> lengths{3, 9, 37, 101, 601, 2'501, 9'001, 40'001, 150'001, 2'500'001};
  for (int exponent = 0; exponent <= 28; exponent += 2) lengths.push_back(1 << exponent);
  std::sort(lengths.begin(), lengths.end());
  return lengths;
}

template <class T>
void add_lengths(Suite& suite, const std::string& prefix, std::size_t bytes) {
  const std::size_t elements = bytes / sizeof(T);
  for (const std::size_t length : item_lengths()) {
    if (length > elements) break;
    PeakShape shape{elements / length, length, PeakShape::rows};
    // The outputs of the shortest items outweigh their inputs.
    shape.outputs_count = true;
    suite.add("sweep/" + prefix + "/" + std::to_string(length), {"floor", "cub", "automatic"},
              peak_workload<T>(suite, shape), 0.25);
  }
}

}  // namespace

void add_sweep(Suite& suite) {
  add_lengths<float>(suite, "float/4MB", 4 << 20);
  add_lengths<float>(suite, "float/1GiB", 1 << 30);
  add_lengths<std::uint8_t>(suite, "uint8/4MB", 4 << 20);
  add_lengths<std::uint8_t>(suite, "uint8/1GiB", 1 << 30);
}

}  // namespace nppbatch::bench
