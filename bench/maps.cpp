// The element-wise workload.

#include <npp.h>

#include <memory>
#include <vector>

#include <nppbatch/elementwise.hpp>

#include "bench/gpu_workload.hpp"

namespace nppbatch::bench {
namespace {

class Maps final : public GpuWorkload {
 public:
  explicit Maps(Gpu& gpu) : GpuWorkload(gpu) {
    count_outputs_as_traffic();
    std::vector<float> values(2 * total);
    copy_bytes(values.data(), a_, values.size() * sizeof(float), gpu.stream);
    for (std::size_t i = 0; i < total; ++i) values[i] *= values[total + i];
    values.resize(total);
    upload(product_.expected, values);
  }

 private:
  static constexpr std::size_t count = 1'000, length = 4'096, total = count * length;

  void record(Batch& batch) const override {
    for (std::size_t at = 0; at < total; at += length) {
      batch.add(multiply(signal(a_ + at, length), signal(b_ + at, length),
                         signal(product_.actual + at, length)));
    }
  }

  NppCalls npp_calls() const override {
    return {count, 0, [this](std::size_t i, const NppLane& lane) {
              const std::size_t at = i * length;
              check_npp(
                  nppsMul_32f_Ctx(a_ + at, b_ + at, product_.actual + at, length, lane.context),
                  "nppsMul");
            }};
  }

  const float* const a_ = input<float>(2 * total);
  const float* const b_ = a_ + total;
  const Output<float> product_ = output<float>("product", total);
};

}  // namespace

void add_maps(Suite& suite) {
  const Factory maps = [&suite] { return std::make_unique<Maps>(suite.gpu()); };
  suite.add("maps", all_contenders(), maps);
  suite.add_cold("maps", {"floor", "automatic"}, maps);
}

}  // namespace nppbatch::bench
