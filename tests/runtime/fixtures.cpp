#include "tests/runtime/fixtures.hpp"

#include <future>

namespace nppbatch::test {

void RuntimeTest::SetUp() {
  TargetTest::SetUp();
  if (on_gpu() && !IsSkipped() && !HasFatalFailure()) stream_.emplace();
}

Options RuntimeTest::options() {
  Options options;
  options.backend = GetParam().backend;
  return options;
}

std::vector<Target> gpu_targets() {
  std::vector<Target> targets;
  for (const Target& target : all_targets()) {
    if (target.backend == Backend::gpu) targets.push_back(target);
  }
  return targets;
}

std::vector<Target> gpu_only() { return {{Backend::gpu, Strategy::automatic}}; }
std::vector<Target> both_backends() { return on_both_backends({Strategy::automatic}); }

Batch batch_of(const Job& job) {
  Batch batch;
  batch.add(job);
  return batch;
}

Batch batch_of(const Task& task) {
  Batch batch;
  batch.add(task);
  return batch;
}

void on_threads(std::size_t threads, const std::function<void(std::size_t)>& body) {
  std::vector<std::future<void>> running;
  for (std::size_t i = 0; i < threads; ++i) {
    running.push_back(std::async(std::launch::async, body, i));
  }
  for (std::future<void>& thread : running) thread.get();
}

}  // namespace nppbatch::test
