#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include <nppbatch/runtime.hpp>

#include "tests/support/gpu.hpp"

namespace nppbatch::test {

/// Whether sweeps should shrink, as they must under compute-sanitizer.
inline bool quick() {
  const char* setting = std::getenv("NPPBATCH_TEST_QUICK");
  return setting != nullptr && std::string_view(setting) == "1";
}

struct Target {
  Backend backend;
  Strategy strategy;

  /// Whether NPP's own functions may run, with their corner cases and their rounding.
  bool runs_npp() const {
    return backend == Backend::gpu && strategy != Strategy::fused &&
           strategy != Strategy::automatic;
  }

  friend std::ostream& operator<<(std::ostream& out, const Target& target) {
    return out << to_string(target.backend) << '_' << to_string(target.strategy);
  }
};

inline std::vector<Target> on_both_backends(const std::vector<Strategy>& strategies) {
  std::vector<Target> targets;
  for (Backend backend : {Backend::cpu, Backend::gpu}) {
    for (Strategy strategy : strategies) targets.push_back({backend, strategy});
  }
  return targets;
}

inline std::vector<Target> fused_targets() { return on_both_backends({Strategy::fused}); }

inline std::vector<Target> all_targets() {
  return on_both_backends({Strategy::automatic, Strategy::sequential, Strategy::streams,
                           Strategy::graph, Strategy::fused});
}

/// A fixture with a runtime on its Target's backend.
class TargetTest : public testing::TestWithParam<Target> {
 protected:
  void SetUp() override {
    if (GetParam().backend == Backend::gpu) NPPBATCH_NEED_GPU();
    runtime_.emplace(GetParam().backend);
  }

  Runtime& runtime() { return *runtime_; }
  static Strategy strategy() { return GetParam().strategy; }

  void run(const Batch& batch) { runtime().run(batch, strategy()); }

  void run(const Job& job) {
    Batch batch;
    batch.add(job);
    run(batch);
  }

  template <class T>
  Buffer<T> upload(const std::vector<T>& values) {
    return runtime().upload(values);
  }

 private:
  std::optional<Runtime> runtime_;
};

}  // namespace nppbatch::test

/// Runs a suite derived from TargetTest on each of `targets`, under names like `gpu_fused`.
#define NPPBATCH_TEST_ON(Suite, targets)                          \
  INSTANTIATE_TEST_SUITE_P(, Suite, ::testing::ValuesIn(targets), \
                           ::testing::PrintToStringParamName())
