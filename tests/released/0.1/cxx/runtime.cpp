// Runtimes, buffers, batches and plans, and their errors.

#include <atomic>
#include <cstdint>
#include <memory>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <type_traits>
#include <utility>

#include "../check.hpp"

namespace {

static_assert(npb::limits::max_jobs >= std::size_t{1} << 28);
static_assert(npb::limits::max_items >= std::size_t{1} << 31);
static_assert(npb::limits::max_device_shaped_items >= std::size_t{1} << 28);
static_assert(npb::limits::max_elements >= std::size_t{1} << 40);
static_assert(npb::limits::max_bins >= 1 << 16 && npb::limits::max_streams >= 128);

static_assert(std::is_nothrow_move_constructible_v<npb::Batch> &&
              std::is_nothrow_move_constructible_v<npb::Buffer<int>> &&
              std::is_nothrow_move_constructible_v<npb::Plan>);

npb::Batch increment(npb::Buffer<float>& x) {
  npb::Batch batch;
  batch.add(npb::add(npb::signal(x), 1, npb::signal(x)));
  return batch;
}

class CountingAllocator final : public npb::Allocator {
 public:
  void* allocate(std::size_t bytes, int device) override {
    void* memory = nullptr;
    if (device < 0 || cudaMalloc(&memory, bytes) != cudaSuccess) throw std::bad_alloc();
    held += bytes;
    return memory;
  }

  void deallocate(void* memory, std::size_t bytes, int /*device*/) noexcept override {
    cudaFree(memory);
    held -= bytes;
  }

  std::atomic<std::size_t> held{0};
};

void options(npb::Runtime& given) {
  const auto allocator = std::make_shared<CountingAllocator>();
  std::atomic<int> messages{0};
  npb::Options options;
  options.backend = given.backend();
  options.streams = 3;
  options.submit_threads = 2;
  options.stream_priority = -1;
  options.check_memory = false;
  options.max_in_flight = 16;
  options.cached_graphs = 2;
  options.allocator = allocator;
  options.log = [&](npb::LogLevel level, std::string_view text) {
    messages += level == npb::LogLevel::debug && !text.empty();
  };
  for (const npb::LogLevel level :
       {npb::LogLevel::trace, npb::LogLevel::debug, npb::LogLevel::info, npb::LogLevel::warning,
        npb::LogLevel::error, npb::LogLevel::off}) {
    options.log_level = level;
    messages = 0;
    npb::Runtime runtime(options);
    CHECK(runtime.options().streams == 3 && runtime.options().log_level == level);
    auto x = runtime.upload<float>({1});
    runtime.plan(increment(x)).launch(cudaStreamPerThread).wait();
    CHECK(holds(x, {2}));
    CHECK((messages > 0) == (level <= npb::LogLevel::debug));
    CHECK((allocator->held > 0) == on_gpu(runtime));
  }
  CHECK(allocator->held == 0);

  options.log_level = std::nullopt;
  messages = 0;
  setenv("NPPBATCH_LOG_LEVEL", "debug", 1);
  npb::Runtime(options).plan(npb::Batch());
  unsetenv("NPPBATCH_LOG_LEVEL");
  CHECK(messages > 0);
}

void handles(npb::Runtime& runtime) {
  npb::Runtime other;
  const bool have_gpu = !npb::query_devices().devices.empty();
  CHECK(on_gpu(other) == have_gpu && other.options().backend == other.backend());
  CHECK(npb::Runtime(npb::Backend::automatic).backend() == other.backend());
  CHECK(throws<npb::NoDevice>([] { npb::Runtime(npb::Backend::gpu).trim(); }) != have_gpu);
  other = runtime;
  npb::Runtime copy = other;
  const std::vector<npb::DeviceInfo>& devices = copy.devices();
  CHECK(devices.empty() != on_gpu(runtime));

  auto x = copy.upload<float>({1});
  const npb::Counters before = runtime.counters();
  copy.run(increment(x));
  copy.synchronize();
  const npb::Counters after = runtime.counters();
  CHECK(after.batches == before.batches + 1 && after.jobs == before.jobs + 1);
  CHECK(after.launches + after.calls > before.launches + before.calls);
  CHECK(after.warnings == 0 && after.allocations > 0 && after.device_bytes >= sizeof(float));
  copy.trim();
  CHECK(runtime.counters().pinned_bytes <= after.pinned_bytes);

  CHECK(npb::to_string(npb::Backend::automatic) == "automatic");
  CHECK(npb::to_string(npb::Backend::gpu) == "gpu" && npb::to_string(npb::Backend::cpu) == "cpu");
  std::string names;
  for (const npb::Strategy strategy : strategies) names.append(npb::to_string(strategy)) += ' ';
  CHECK(names == "automatic sequential streams graph fused ");
}

void buffers(npb::Runtime& runtime) {
  npb::Buffer<int> x;
  CHECK(x.empty() && x.data() == nullptr);
  x = runtime.allocate<int>(2);
  CHECK(x.size() == 2 && x.device() == (on_gpu(runtime) ? 0 : -1));
  CHECK(reinterpret_cast<std::uintptr_t>(x.data()) % 256 == 0);
  x.upload({4, 5});
  const npb::Buffer<int> moved(std::move(x));
  CHECK(holds(moved, {4, 5}));

  const npb::Buffer<int> survivor = npb::Runtime(runtime.backend()).upload(std::vector<int>{6});
  CHECK(holds(survivor, {6}));
}

void batches(npb::Runtime& runtime) {
  auto x = runtime.upload<float>({1});
  npb::Batch batch;
  CHECK(batch.empty());
  runtime.run(batch);
  batch.reserve(8);
  std::vector<npb::Job> jobs(2, npb::multiply(npb::signal(x), 2, npb::signal(x)));
  jobs[1] = npb::add(npb::signal(x), 1, npb::signal(x));
  for (const npb::Job& job : jobs) batch.add(job);

  npb::Batch copy(batch), assigned, moved;
  assigned = copy;
  moved = std::move(copy);
  const npb::Batch last(std::move(moved));
  batch.clear();
  CHECK(batch.empty() && assigned.size() == 2 && last.size() == 2);
  for (const npb::Strategy strategy : strategies) runtime.run(last, strategy);
  CHECK(holds(x, {63}));

  npb::Submission submission;
  CHECK(submission.ready());
  submission = runtime.submit(assigned, cudaStreamPerThread);
  std::thread([submission] { submission.wait(); }).join();
  const std::vector<npb::Warning>& warnings = submission.warnings();
  CHECK(submission.ready() && warnings.empty() && holds(x, {127}));
  CHECK(runtime.run(assigned).warnings().empty());
}

void plans(npb::Runtime& runtime) {
  for (const npb::Strategy strategy : strategies) {
    auto front = runtime.upload<float>({1, 2}), back = runtime.upload<float>({10, 20});
    npb::Plan plan;
    CHECK(throws<npb::InvalidArgument>([&] { plan.launch(cudaStreamPerThread); }));
    plan = runtime.plan(increment(front), strategy);
    plan.launch(cudaStreamPerThread);

    const npb::Move move(front.data(), back.data(), front.size());
    CHECK(move.from == front.data() && move.to == back.data() && move.bytes == 8);
    plan.rebind({move, {back.data(), front.data(), back.size()}});
    const npb::Plan moved(std::move(plan));
    const npb::Submission done = moved.launch(cudaStreamPerThread);
    done.wait();
    CHECK(holds(front, {2, 3}) && holds(back, {11, 21}));

    const npb::PlanSummary summary = moved.summary();
    CHECK(summary.jobs == 1 && summary.waves > 0 && summary.launches + summary.calls > 0);
    CHECK(summary.lanes > 0 && summary.host_bytes + summary.device_bytes > 0);
    CHECK(on_gpu(runtime) || summary.graphs == 0);
    const std::string text = moved.explain(), dot = moved.to_dot();
    CHECK(!text.empty() && dot.find("digraph") != std::string::npos);
  }
}

void refusals(npb::Runtime& runtime) {
  auto x = runtime.upload<float>({1});
  npb::Batch batch = increment(x);
  batch.add(npb::sum(npb::signal(x), static_cast<float*>(nullptr)));
  std::optional<std::size_t> job;
  try {
    runtime.run(batch);
  } catch (const npb::InvalidArgument& error) {
    job = error.job();
  }
  CHECK(job == 1U && holds(x, {1}));
  CHECK(throws<npb::Error>([&] { runtime.plan(batch); }));
  CHECK(throws<std::runtime_error>([&] { runtime.submit(batch, cudaStreamPerThread); }));
  CHECK(throws<npb::InvalidArgument>([&] { x.upload({1, 2}); }));
  CHECK(throws<npb::LimitExceeded>([&] { batch.reserve(npb::limits::max_jobs + 1); }));
  CHECK(throws<npb::OutOfMemory>([&] { runtime.allocate<char>(std::size_t{1} << 50); }));
  runtime.run(increment(x));
  CHECK(holds(x, {2}));
}

/// A program may throw these itself, for instance from an allocator.
void exceptions(npb::Runtime& /*runtime*/) {
  const auto is = [](const npb::Error& error, std::optional<std::size_t> job) {
    return error.what() == std::string("why") && error.job() == job;
  };
  CHECK(is(npb::Error("why"), {}) && is(npb::Error("why", 3), 3));
  CHECK(is(npb::InvalidArgument("why"), {}) && is(npb::InvalidArgument("why", 3), 3));
  CHECK(is(npb::Unsupported("why"), {}) && is(npb::Unsupported("why", 3), 3));
  CHECK(is(npb::LimitExceeded("why"), {}) && is(npb::LimitExceeded("why", 3), 3));
  CHECK(is(npb::TaskError("why"), {}) && is(npb::TaskError("why", 3), 3));
  const npb::NppError refused("why", 3, NPP_SIZE_ERROR);
  CHECK(is(refused, 3) && refused.status() == NPP_SIZE_ERROR);
  const auto has_code = [&](const npb::CudaError& error) {
    return is(error, {}) && error.code() == 2;
  };
  CHECK(has_code(npb::CudaError("why", 2)) && has_code(npb::OutOfMemory("why", 2)) &&
        has_code(npb::NoDevice("why", 2)));
}

}  // namespace

int main() { return run_parts({options, handles, buffers, batches, plans, refusals, exceptions}); }
