// The body of the `energy` loop as four typed jobs, on far more memory than the cache holds.

#include <npp.h>

#include <cstddef>

#include <nppbatch/elementwise.hpp>
#include <nppbatch/reductions.hpp>

#include "bench/gpu_workload.hpp"

namespace nppbatch::bench {
namespace {

/// Its temporary is declared, so the floor only reads the input. NPP gives the right answer.
class EnergyLarge final : public GpuWorkload {
 public:
  explicit EnergyLarge(Gpu& gpu) : GpuWorkload(gpu) {
    const Contender loop = looper();
    loop.enqueue();
    expect_the_outputs();
  }

 private:
  static constexpr std::size_t count = 4096, length = 65'536;

  void record(Batch& batch) const override {
    const auto temporary = rows(temporary_, count, length);
    batch.temporary(temporary);
    batch.add(subtract(rows(x_, count, length), 1.0F, temporary));
    batch.add(multiply(temporary, signal(window_, length), temporary));
    batch.add(square(temporary, temporary));
    batch.add(sum(temporary, energy_));
  }

  NppCalls npp_calls() const override {
    std::size_t scratch_bytes = 0;
    check_npp(nppsSumGetBufferSize_32f_Ctx(length, &scratch_bytes, gpu().context), "a size query");
    return {count, scratch_bytes, [this](std::size_t i, const NppLane& lane) {
              float* const row = temporary_ + i * length;
              check_npp(nppsSubC_32f_Ctx(x_ + i * length, 1, row, length, lane.context), "SubC");
              check_npp(nppsMul_32f_I_Ctx(window_, row, length, lane.context), "Mul");
              check_npp(nppsSqr_32f_I_Ctx(row, length, lane.context), "Sqr");
              check_npp(nppsSum_32f_Ctx(row, length, energy_ + i, lane.scratch, lane.context),
                        "Sum");
            }};
  }

  const float* const x_ = input<float>((count + 1) * length);
  const float* const window_ = x_ + count * length;
  float* const temporary_ = allocate<float>(count * length);
  float* const energy_ = output<float>("energy", count, 1e-5).actual;
};

}  // namespace

void add_energy_large(Suite& suite) {
  suite.add("energy_large", {"floor", "automatic", "oneshot"}, factory<EnergyLarge>(suite));
}

}  // namespace nppbatch::bench
