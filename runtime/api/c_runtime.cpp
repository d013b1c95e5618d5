#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <string>
#include <vector>

#include <nppbatch/runtime.hpp>

#include "runtime/api/c_batch.hpp"
#include "runtime/api/c_status.hpp"

using namespace nppbatch;
using namespace nppbatch::detail::api;

struct nppbatch_runtime {
  using Buffers = std::map<void*, Buffer<char>>;

  explicit nppbatch_runtime(const Options& options) : handle(options) {}

  Runtime handle;
  std::mutex mutex;  ///< For `buffers`.
  Buffers buffers;
};

struct nppbatch_plan {
  Plan handle;
};

namespace {

constexpr std::optional<LogLevel> log_levels[] = {
    std::nullopt,      LogLevel::trace, LogLevel::debug, LogLevel::info,
    LogLevel::warning, LogLevel::error, LogLevel::off};

Strategy strategy_of(nppbatch_strategy strategy) {
  static constexpr Strategy meanings[] = {Strategy::automatic, Strategy::sequential,
                                          Strategy::streams, Strategy::graph, Strategy::fused};
  return decoded(strategy, meanings, "strategy");
}

Stream stream_of(nppbatch_stream stream) { return {stream, cudaStreamLegacy}; }

class CallbackAllocator final : public Allocator {
 public:
  explicit CallbackAllocator(const nppbatch_options& options) : options_(options) {}

  void* allocate(std::size_t bytes, int device) override {
    void* memory = options_.allocate(options_.allocator_data, bytes, device);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
  }

  void deallocate(void* memory, std::size_t bytes, int device) noexcept override {
    options_.deallocate(options_.allocator_data, memory, bytes, device);
  }

 private:
  nppbatch_options options_;
};

Options options_of(const nppbatch_options& given) {
  if (std::any_of(std::begin(given.reserved), std::end(given.reserved),
                  [](std::uint32_t word) { return word != 0; })) {
    refuse("options", "`reserved` must be 0; begin with nppbatch_options_init");
  }
  if ((given.allocate == nullptr) != (given.deallocate == nullptr))
    refuse("options", "set both `allocate` and `deallocate`, or neither");

  Options options;
  options.backend =
      decoded<Backend>(given.backend, {Backend::automatic, Backend::gpu, Backend::cpu}, "backend");
  options.streams = given.streams;
  options.submit_threads = given.submit_threads;
  options.stream_priority = given.stream_priority;
  options.check_memory = given.check_memory != 0;
  options.allow_capture = given.allow_capture != 0;
  options.max_in_flight = given.max_in_flight;
  options.cached_graphs = given.cached_graphs;
  options.max_renamed_bytes = given.max_renamed_bytes;
  options.log_level = decoded(given.log_level, log_levels, "log_level");
  if (given.allocate != nullptr) options.allocator = std::make_shared<CallbackAllocator>(given);
  if (given.log != nullptr) {
    options.log = [log = given.log, data = given.log_data](LogLevel level, std::string_view text) {
      const auto* found = std::find(std::begin(log_levels), std::end(log_levels), level);
      log(data, static_cast<nppbatch_log_level>(found - log_levels), std::string(text).c_str());
    };
  }
  return options;
}

}  // namespace

nppbatch_status nppbatch_options_init(nppbatch_options* options) {
  return guarded([&] {
    required(options, "options") = {};
    const Options defaults;
    options->streams = defaults.streams;
    options->submit_threads = defaults.submit_threads;
    options->stream_priority = defaults.stream_priority;
    options->check_memory = defaults.check_memory;
    options->allow_capture = defaults.allow_capture;
    options->max_in_flight = defaults.max_in_flight;
    options->cached_graphs = defaults.cached_graphs;
    options->max_renamed_bytes = defaults.max_renamed_bytes;
  });
}

nppbatch_status nppbatch_runtime_create(const nppbatch_options* options,
                                        nppbatch_runtime** runtime) {
  return guarded([&] {
    required(runtime, "runtime") = nullptr;
    *runtime = new nppbatch_runtime(options != nullptr ? options_of(*options) : Options());
  });
}

void nppbatch_runtime_destroy(nppbatch_runtime* runtime) { delete runtime; }

nppbatch_status nppbatch_runtime_backend(const nppbatch_runtime* runtime,
                                         nppbatch_backend* backend) {
  return guarded([&] {
    const bool on_gpu = required(runtime, "runtime").handle.backend() == Backend::gpu;
    required(backend, "backend") = on_gpu ? NPPBATCH_BACKEND_GPU : NPPBATCH_BACKEND_CPU;
  });
}

nppbatch_status nppbatch_runtime_allocate(nppbatch_runtime* runtime, size_t bytes, int32_t device,
                                          void** memory) {
  return guarded([&] {
    required(memory, "memory") = nullptr;
    const Place place = device == -1 ? Place() : Place(DeviceId{device});
    Buffer<char> buffer = required(runtime, "runtime").handle.allocate<char>(bytes, place);
    void* const data = buffer.data();
    if (data == nullptr) return;
    const std::lock_guard lock(runtime->mutex);
    runtime->buffers.emplace(data, std::move(buffer));
    *memory = data;
  });
}

nppbatch_status nppbatch_runtime_free(nppbatch_runtime* runtime, void* memory) {
  return guarded([&] {
    required(runtime, "runtime");
    if (memory == nullptr) return;
    // Freeing waits for the device, so it happens after the lock is released.
    nppbatch_runtime::Buffers::node_type buffer;
    const std::lock_guard lock(runtime->mutex);
    buffer = runtime->buffers.extract(memory);
    if (buffer.empty()) refuse("memory", "it is no allocation of this runtime");
  });
}

nppbatch_status nppbatch_runtime_submit(nppbatch_runtime* runtime, const nppbatch_batch* batch,
                                        nppbatch_stream stream, nppbatch_strategy strategy) {
  return guarded([&] {
    required(runtime, "runtime")
        .handle.submit(required(batch, "batch").jobs, stream_of(stream), strategy_of(strategy));
  });
}

nppbatch_status nppbatch_runtime_run(nppbatch_runtime* runtime, const nppbatch_batch* batch,
                                     nppbatch_stream stream, nppbatch_strategy strategy) {
  return guarded([&] {
    required(runtime, "runtime")
        .handle.run(required(batch, "batch").jobs, stream_of(stream), strategy_of(strategy));
  });
}

nppbatch_status nppbatch_runtime_synchronize(nppbatch_runtime* runtime) {
  return guarded([&] { required(runtime, "runtime").handle.synchronize(); });
}

nppbatch_status nppbatch_plan_create(nppbatch_runtime* runtime, const nppbatch_batch* batch,
                                     nppbatch_strategy strategy, nppbatch_plan** plan) {
  return guarded([&] {
    required(plan, "plan") = nullptr;
    Runtime& handle = required(runtime, "runtime").handle;
    *plan = new nppbatch_plan{handle.plan(required(batch, "batch").jobs, strategy_of(strategy))};
  });
}

void nppbatch_plan_destroy(nppbatch_plan* plan) { delete plan; }

nppbatch_status nppbatch_plan_launch(nppbatch_plan* plan, nppbatch_stream stream) {
  return guarded([&] { required(plan, "plan").handle.launch(stream_of(stream)); });
}

nppbatch_status nppbatch_plan_rebind(nppbatch_plan* plan, const nppbatch_move* moves,
                                     size_t count) {
  return guarded([&] {
    if (count != 0) required(moves, "moves");
    std::vector<Move> all;
    for (const auto& [from, to, bytes] : detail::Slice<const nppbatch_move>(moves, count))
      all.emplace_back(static_cast<const char*>(from), static_cast<const char*>(to), bytes);
    required(plan, "plan").handle.rebind(all);
  });
}

nppbatch_status nppbatch_plan_explain(const nppbatch_plan* plan, char* text, size_t capacity,
                                      size_t* length) {
  return guarded([&] {
    const std::string whole = required(plan, "plan").handle.explain();
    if (capacity != 0) text[whole.copy(&required(text, "text"), capacity - 1)] = '\0';
    if (length != nullptr) *length = whole.size();
  });
}
