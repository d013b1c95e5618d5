// The element-wise workload.

#include <npp.h>

#include <memory>
#include <utility>
#include <vector>

#include <nppbatch/elementwise.hpp>

#include "bench/gpu_workload.hpp"

namespace nppbatch::bench {
namespace {

/// Where each of 1,000 items starts, and where the last ends. Each is `growth` longer than the one
/// before.
std::vector<std::size_t> starts_of(std::size_t length, std::size_t growth) {
  std::vector<std::size_t> starts{0};
  for (std::size_t i = 0; i < 1'000; ++i) starts.push_back(starts.back() + length + i * growth);
  return starts;
}

class Maps final : public GpuWorkload {
 public:
  Maps(Gpu& gpu, std::vector<std::size_t> starts) : GpuWorkload(gpu), starts_(std::move(starts)) {
    count_outputs_as_traffic();
    std::vector<float> values(2 * total_);
    copy_bytes(values.data(), a_, values.size() * sizeof(float), gpu.stream);
    for (std::size_t i = 0; i < total_; ++i) values[i] *= values[total_ + i];
    values.resize(total_);
    upload(product_.expected, values);
  }

 private:
  void record(Batch& batch) const override {
    for (std::size_t i = 0; i + 1 < starts_.size(); ++i) {
      const std::size_t at = starts_[i], length = starts_[i + 1] - at;
      batch.add(multiply(signal(a_ + at, length), signal(b_ + at, length),
                         signal(product_.actual + at, length)));
    }
  }

  NppCalls npp_calls() const override {
    return {starts_.size() - 1, 0, [this](std::size_t i, const NppLane& lane) {
              const std::size_t at = starts_[i], length = starts_[i + 1] - at;
              check_npp(
                  nppsMul_32f_Ctx(a_ + at, b_ + at, product_.actual + at, length, lane.context),
                  "nppsMul");
            }};
  }

  const std::vector<std::size_t> starts_;
  const std::size_t total_ = starts_.back();
  const float* const a_ = input<float>(2 * total_);
  const float* const b_ = a_ + total_;
  const Output<float> product_ = output<float>("product", total_);
};

}  // namespace

void add_maps(Suite& suite) {
  const Factory maps = [&suite] {
    return std::make_unique<Maps>(suite.gpu(), starts_of(4'096, 0));
  };
  suite.add("maps", all_contenders(), maps);
  suite.add_cold("maps", {"floor", "automatic"}, maps);
  suite.add("maps_ragged", {"floor", "automatic", "oneshot"},
            [&suite] { return std::make_unique<Maps>(suite.gpu(), starts_of(17'000, 31)); });
}

}  // namespace nppbatch::bench
