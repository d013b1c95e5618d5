// `basic` on the CPU backend, beside the loop that it would replace.

#include <algorithm>
#include <memory>

#include <nppbatch/reductions.hpp>

#include "bench/buffer_peaks.hpp"
#include "bench/gpu_workload.hpp"

namespace nppbatch::bench {
namespace {

class CpuBasic final : public BufferPeaks {
 public:
  CpuBasic() : BufferPeaks(Runtime(Backend::cpu), 100, 10'000, 10'000) {}

  Forms forms(const std::string& contender) override {
    if (contender == "max_element") return {Contender("", [this] { plain_loop(); })};
    Batch batch;
    for (std::size_t i = 0; i < count_; ++i) {
      batch.add(max_index(signal(row(i), length_), value_.data() + i, index_.data() + i));
    }
    return {launcher(runtime_.plan(batch), nullptr)};
  }

 private:
  void plain_loop() {
    for (std::size_t i = 0; i < count_; ++i) {
      const float* peak = std::max_element(row(i), row(i) + length_);
      value_.data()[i] = *peak;
      index_.data()[i] = static_cast<int>(peak - row(i));
    }
  }
};

}  // namespace

void add_cpu(Suite& suite) {
  suite.add_host("basic_cpu", {"max_element", "automatic"},
                 [] { return std::make_unique<CpuBasic>(); });
}

}  // namespace nppbatch::bench
