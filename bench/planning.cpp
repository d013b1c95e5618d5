// The time to record a batch and plan it, and the memory that the plan holds.

#include <algorithm>
#include <memory>
#include <numeric>
#include <random>
#include <string>
#include <vector>

#include <nppbatch/elementwise.hpp>
#include <nppbatch/reductions.hpp>

#include "bench/buffer_peaks.hpp"
#include "bench/suite.hpp"

namespace nppbatch::bench {
namespace {

constexpr std::size_t length = 8, shortest = 5;

class Planning final : public BufferPeaks {
 public:
  Planning(const Runtime& runtime, std::size_t jobs)
      : BufferPeaks(runtime, jobs, length, shortest),
        staged_(runtime_.allocate<float>(jobs * length)) {}

  Forms forms(const std::string& order) override {
    items_.resize(count_);
    std::iota(items_.begin(), items_.end(), std::size_t{0});
    if (order == "shuffled") std::shuffle(items_.begin(), items_.end(), std::mt19937(1));
    ragged_ = order == "ragged";
    dependent_ = order == "dependent";

    Contender contender(std::string(to_string(runtime_.backend())) + " backend", [this] {
      record();
      plan_ = runtime_.plan(batch_);
    });
    contender.prepare = [this] { plan_ = Plan(); };
    contender.enqueue();
    const PlanSummary summary = plan_.summary();
    const auto jobs = static_cast<double>(summary.jobs);
    contender.counters = {
        {"jobs", jobs},
        {"host_bytes_per_job", static_cast<double>(summary.host_bytes) / jobs},
        {"device_bytes_per_job", static_cast<double>(summary.device_bytes) / jobs}};
    return {contender};
  }

  // A chain holds two jobs, so its plan covers half of the items and another does the rest.
  void check() override {
    plan_.launch(cudaStreamPerThread).wait();
    if (dependent_) {
      const std::size_t half = count_ / 2;
      Batch rest;
      rest.add(max_index(rows(row(half), count_ - half, length), value_.data() + half,
                         index_.data() + half));
      runtime_.run(rest);
    }
    BufferPeaks::check();
  }

 private:
  void record() {
    batch_.clear();
    float* const value = value_.data();
    int* const index = index_.data();
    if (dependent_) {
      for (std::size_t i = 0; i < count_ / 2; ++i) {
        const auto staged = signal(staged_.data() + i * length, length);
        batch_.add(abs(signal(row(i), length), staged));
        batch_.add(max_index(staged, value + i, index + i));
      }
      return;
    }
    for (const std::size_t i : items_) {
      // Unequal neighbours cannot be merged into one run.
      const std::size_t size = ragged_ ? shortest + i % (length - shortest + 1) : length;
      batch_.add(max_index(signal(row(i), size), value + i, index + i));
    }
  }

  Buffer<float> staged_;
  std::vector<std::size_t> items_;
  bool ragged_ = false, dependent_ = false;
  Batch batch_;
  Plan plan_;
};

}  // namespace

void add_planning(Suite& suite) {
  for (const std::size_t jobs : {100, 10'000, 1'000'000}) {
    suite.add_host("planning/" + std::to_string(jobs),
                   {"in_order", "ragged", "shuffled", "dependent"}, [&suite, jobs] {
                     return std::make_unique<Planning>(
                         suite.has_gpu() ? suite.gpu().runtime : Runtime(Backend::cpu), jobs);
                   });
  }
}

}  // namespace nppbatch::bench
