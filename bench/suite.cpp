#include "bench/suite.hpp"

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <exception>
#include <stdexcept>
#include <string_view>

#include "bench/rotation.hpp"
#include "bench/timing.hpp"

namespace nppbatch::bench {
namespace {

// Seconds, before scaling. They keep the whole suite to about a minute.
constexpr double sampling_budget = 30e-3, burst_budget = 5e-3, trial_budget = 1e-3;

bool gpu_required() {
  const char* setting = std::getenv("NPPBATCH_REQUIRE_GPU");
  return setting != nullptr && std::string_view(setting) == "1";
}

// Before 1.8, Google Benchmark can only skip with an error.
template <class State>
auto skip(State& state, const std::string& reason, int) -> decltype(state.SkipWithMessage(reason)) {
  state.SkipWithMessage(reason);
}

template <class State>
void skip(State& state, const std::string& reason, long) {
  state.SkipWithError(reason.c_str());
}

}  // namespace

void Suite::add(const std::string& workload, const Names& contenders, const Factory& make,
                double share) {
  for (const std::string& contender : contenders) enrol({workload, contender, make, share, true});
}

void Suite::add_host(const std::string& workload, const Names& contenders, const Factory& make) {
  for (const std::string& contender : contenders) enrol({workload, contender, make, 1, false});
}

void Suite::add_cold(const std::string& workload, const Names& contenders, const Factory& make) {
  add(workload + "_cold", contenders,
      [this, make] { return make_rotation(make, 3 * devices_.devices.front().l2_cache); });
}

Gpu& Suite::gpu() {
  if (!gpu_) gpu_ = std::make_unique<Gpu>();
  return *gpu_;
}

// A case takes its own samples and reports their median as its one iteration, since Google
// Benchmark would report their mean.
void Suite::enrol(const Case& entry) {
  const std::string name = entry.workload + "/" + entry.contender;
  benchmark::RegisterBenchmark(name.c_str(),
                               [this, entry](benchmark::State& state) { run(entry, state); })
      ->UseManualTime()
      ->Iterations(1)
      ->Unit(benchmark::kMicrosecond);
}

void Suite::run(const Case& entry, benchmark::State& state) {
  try {
    if (!entry.needs_gpu || has_gpu()) {
      measure(entry, state);
    } else if (gpu_required()) {
      throw std::runtime_error("NPPBATCH_REQUIRE_GPU=1: " + devices_.reason);
    } else {
      skip(state, "skipped: " + devices_.reason, 0);
    }
  } catch (const std::exception& error) {
    ++failures_;
    state.SkipWithError(error.what());
    recover();
  }
}

void Suite::measure(const Case& entry, benchmark::State& state) {
  if (!workload_ || workload_name_ != entry.workload) {
    workload_.reset();
    workload_ = entry.make();
    workload_name_ = entry.workload;
  }
  Workload& workload = *workload_;
  const double scale = time_scale_ * entry.share;

  const Contender contender =
      fastest(workload, workload.forms(entry.contender), trial_budget * time_scale_);
  warm_up(workload, contender);
  workload.poison();
  workload.wait();
  const Timing timing = sample(workload, contender, sampling_budget * scale);
  if (contender.check) {
    contender.check();
  } else {
    workload.check();
  }
  const auto pace = back_to_back(workload, contender, timing.total, burst_budget * scale);

  for ([[maybe_unused]] const auto iteration : state) state.SetIterationTime(timing.total);
  state.SetLabel(contender.label.c_str());
  state.counters["GBps"] = static_cast<double>(workload.bytes()) / timing.total * 1e-9;
  state.counters["enqueue_us"] = timing.enqueue * 1e6;
  if (pace) state.counters["back_to_back_us"] = *pace * 1e6;
  state.counters["samples"] = static_cast<double>(timing.samples);
  state.counters["spread"] = timing.spread;
  for (const auto& [name, value] : contender.counters) state.counters[name] = value;
}

// After a device fault every CUDA call fails until this process has a new context.
void Suite::recover() {
  workload_.reset();
  if (!has_gpu()) return;
  if (cudaDeviceSynchronize() != cudaSuccess) {
    gpu_.reset();
    static_cast<void>(cudaDeviceReset());
  }
  static_cast<void>(cudaGetLastError());
}

}  // namespace nppbatch::bench
