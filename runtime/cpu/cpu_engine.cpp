#include "runtime/cpu/cpu_engine.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <string>

#include <nppbatch/error.hpp>

#include "runtime/plan/check.hpp"

namespace nppbatch::detail::cpu {
namespace {

/// As on a GPU, so that the same offsets are aligned on both.
constexpr std::size_t alignment = 256;

using HostMemory = std::unique_ptr<void, decltype(&std::free)>;

/// With some padding after it.
HostMemory allocate_host(std::size_t bytes) {
  HostMemory data(std::aligned_alloc(alignment, (bytes / alignment + 1) * alignment), std::free);
  if (!data) {
    throw OutOfMemory("cannot allocate " + std::to_string(bytes) + " bytes on the host",
                      cudaErrorMemoryAllocation);
  }
  return data;
}

/// The host tells nothing of its allocations, so only a runtime's own buffers have known ends.
class BufferMap final : public plan::MemoryMap {
 public:
  void insert(const jobs::Range& buffer) {
    const std::lock_guard lock(mutex_);
    begin_by_end_.emplace(buffer.end, buffer.begin);
  }

  void erase(const jobs::Range& buffer) {
    const std::lock_guard lock(mutex_);
    begin_by_end_.erase(buffer.end);
  }

  plan::Mapping locate(const jobs::Range& range) override {
    const std::lock_guard lock(mutex_);
    // A buffer is followed by padding, so a range that begins at its end still belongs to it.
    const auto next = begin_by_end_.lower_bound(range.begin);
    if (next != begin_by_end_.end() && next->second <= range.begin) {
      return {{next->second, next->first}, plan::MemoryKind::managed, 0};
    }
    const std::uint64_t begin = next == begin_by_end_.begin() ? 0 : std::prev(next)->first + 1;
    return {{begin, next == begin_by_end_.end() ? UINT64_MAX : next->second},
            plan::MemoryKind::managed,
            0};
  }

 private:
  std::mutex mutex_;
  std::map<std::uint64_t, std::uint64_t> begin_by_end_;
};

/// Memory for the runtime's own use, which grows as needed.
class HostScratch final : public engine::StorageSource {
 public:
  /// The contents are lost if it grows.
  std::byte* reserve(std::size_t bytes) {
    if (bytes > size_) {
      size_ = 0;
      data_ = nullptr;
      data_ = allocate_host(bytes + bytes / 8);
      size_ = bytes + bytes / 8;
    }
    return static_cast<std::byte*>(data_.get());
  }

  plan::Storage reserve(int /*device*/, const plan::Storage& bytes) override {
    return {address_of(reserve(bytes.versions)), 0};
  }

  std::size_t size() const { return size_; }

 private:
  HostMemory data_{nullptr, std::free};
  std::size_t size_ = 0;
};

class CpuEngine final : public engine::Engine {
 public:
  explicit CpuEngine(const Options& options) : engine::Engine(options, {}) {}

  void execute(const engine::Program& program) {
    const kernels::Needs& needs = program.schedule.needs.front();
    const auto scratch = scratch_.borrow();
    std::byte* const partials = scratch->reserve(needs.scratch + needs.zeroed);
    std::fill_n(partials + needs.scratch, needs.zeroed, std::byte{0});
    const kernels::Bases bases{needs.tables.data(), partials, partials + needs.scratch};
    for (const plan::Step& step : program.schedule.steps) {
      if (step.route == plan::Route::kernel) {
        const kernels::KernelLaunch& launch = program.schedule.launches[step.first];
        launch.launcher->on_host(launch, bases);
        continue;
      }
      const jobs::Opaque& job = program.recording.opaque_of(step.job);
      try {
        if (!job.skipped) program.recording.task_of(job).cpu_body();
      } catch (...) {
        engine::rethrow_from_task(program.recording, step.job);
      }
    }
    count(program);
  }

  bool interchangeable(const jobs::Range& /*from*/, const jobs::Range& to) override {
    return buffers_.locate(to).range.holds(to);
  }

  Submission submit(const jobs::Recording& recording, Stream /*stream*/,
                    Strategy strategy) override {
    return run(recording, strategy, {});
  }

  Submission run(const jobs::Recording& recording, Strategy strategy, const Place& place) override {
    check_place(place);
    release_excess();
    const auto bench = workbenches().borrow();
    analyse(recording, strategy, 0, *bench);
    const auto versions = versions_.borrow();
    schedule(recording, bench->analysis, strategy, plan::Usage::once, *versions, *bench);
    execute({recording, bench->analysis, bench->schedule});
    return {};
  }

  std::unique_ptr<engine::Executable> make_executable() override {
    return std::make_unique<HostExecutable>(*this);
  }

  Memory allocate(std::size_t bytes, const Place& place) override {
    check_place(place);
    if (bytes == 0) return {nullptr, 0, -1};
    HostMemory data = allocate_host(bytes);
    buffers_.insert({address_of(data.get()), address_of(data.get()) + bytes});
    ++tally().allocations;
    tally().device_bytes += bytes;
    return {data.release(), bytes, -1};
  }

  void deallocate(const Memory& memory) noexcept override {
    buffers_.erase({address_of(memory.data), address_of(memory.data) + memory.bytes});
    std::free(memory.data);
    tally().device_bytes -= memory.bytes;
  }

  void upload(const Memory& memory, const void* host, const Place& place) override {
    check_place(place);
    std::memcpy(memory.data, host, memory.bytes);
  }

  void download(void* host, const Memory& memory, const Place& place) override {
    check_place(place);
    std::memcpy(host, memory.data, memory.bytes);
  }

  Lease lease(const Place& /*place*/) override { refuse_context(); }
  NppStreamContext context(Stream /*stream*/) override { refuse_context(); }
  void synchronize() override {}

  void trim() override {
    engine::Engine::trim();
    release_scratch_over(0);
  }

 private:
  class HostExecutable final : public engine::Executable {
   public:
    explicit HostExecutable(CpuEngine& engine) : engine_(engine) {}

    plan::Storage reserve(int device, const plan::Storage& bytes) override {
      return versions_.reserve(device, bytes);
    }
    void unload() override {}
    void load(const jobs::Recording& /*recording*/, const plan::Analysis& /*analysis*/,
              plan::Schedule& /*schedule*/) override {}

    Submission launch(const engine::Program& program, Stream /*stream*/) override {
      engine_.release_excess();
      engine_.execute(program);
      return {};
    }

   private:
    CpuEngine& engine_;
    HostScratch versions_;
  };

  void check_and_order(const jobs::Recording& recording, Strategy strategy, int /*default_device*/,
                       engine::Workbench& bench) override {
    check(recording, {buffers_, 0, 0, options().check_memory, true}, bench.analysis);
    order(recording, strategy, buffers_, bench);
  }

  bool release_scratch_over(std::uint64_t limit) override {
    const auto excessive = [&](const HostScratch& scratch) { return scratch.size() > limit; };
    const bool any = scratch_.discard_if(excessive);
    return versions_.discard_if(excessive) || any;
  }

  /// Device 0 is let through, so that a program written for one GPU runs unchanged.
  static void check_place(const Place& place) {
    if (place.device() && *place.device() != 0 && *place.device() != -1) {
      throw InvalidArgument("there is no device " + std::to_string(*place.device()) +
                            ": this is the CPU backend");
    }
  }

  [[noreturn]] static void refuse_context() {
    throw Unsupported("the CPU backend has no streams, and so no NppStreamContext");
  }

  BufferMap buffers_;
  engine::Shelf<HostScratch> scratch_, versions_;
};

}  // namespace

std::shared_ptr<engine::Engine> make_cpu_engine(const Options& options) {
  return std::make_shared<CpuEngine>(options);
}

}  // namespace nppbatch::detail::cpu
