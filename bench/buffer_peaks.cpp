#include "bench/buffer_peaks.hpp"

#include <cmath>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "bench/layout.hpp"

namespace nppbatch::bench {
namespace {

float peak_value(std::size_t item) { return static_cast<float>(2 + item % 1000); }

}  // namespace

BufferPeaks::BufferPeaks(const Runtime& runtime, std::size_t count, std::size_t length,
                         std::size_t reach)
    : runtime_(runtime), count_(count), length_(length), reach_(reach) {
  std::minstd_rand random(1);
  std::vector<float> samples(count * length);
  for (float& sample : samples) sample = static_cast<float>(random()) * 0x1p-31F;
  for (std::size_t i = 0; i < count; ++i) {
    samples[i * length + peak_position(i, reach)] = peak_value(i);
  }
  data_ = runtime_.upload(samples);
  value_ = runtime_.allocate<float>(count);
  index_ = runtime_.allocate<int>(count);
}

void BufferPeaks::poison() {
  value_.upload(std::vector<float>(count_, NAN));
  index_.upload(std::vector<int>(count_, -1));
}

void BufferPeaks::check() {
  const std::vector<float> value = value_.download();
  const std::vector<int> index = index_.download();
  for (std::size_t i = 0; i < count_; ++i) {
    const auto position = static_cast<int>(peak_position(i, reach_));
    if (value[i] == peak_value(i) && index[i] == position) continue;
    throw std::runtime_error("wrong peak in item " + std::to_string(i) + ": " +
                             std::to_string(value[i]) + " at " + std::to_string(index[i]) +
                             ", not " + std::to_string(peak_value(i)) + " at " +
                             std::to_string(position));
  }
}

}  // namespace nppbatch::bench
