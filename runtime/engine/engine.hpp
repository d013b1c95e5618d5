#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <nppbatch/runtime.hpp>

#include "runtime/engine/demand.hpp"
#include "runtime/engine/log.hpp"
#include "runtime/engine/shelf.hpp"
#include "runtime/plan/chains.hpp"
#include "runtime/plan/order.hpp"
#include "runtime/plan/scheduler.hpp"

namespace nppbatch::detail::engine {

/// Counters, as they are kept.
struct Tally {
  std::atomic<std::uint64_t> batches{0}, jobs{0}, launches{0}, calls{0}, warnings{0};
  std::atomic<std::uint64_t> allocations{0}, device_bytes{0}, pinned_bytes{0};
};

/// A checked batch and its schedule, as an executor sees them.
struct Program {
  Program(const jobs::Recording& batch, const plan::Analysis& analysed,
          const plan::Schedule& scheduled)
      : recorded(batch),
        recording(scheduled.to_run(batch)),
        analysis(analysed),
        schedule(scheduled) {}

  const jobs::Recording& recorded;   ///< As the caller made it.
  const jobs::Recording& recording;  ///< As it runs.
  const plan::Analysis& analysis;
  const plan::Schedule& schedule;
};

/// The planner's working storage, which makes a warm submit free of allocation.
struct Workbench {
  plan::Analysis analysis;
  plan::ChainFinder chain_finder;
  plan::Orderer orderer;
  plan::Scheduler scheduler;
  plan::Schedule schedule;
  std::vector<plan::Storage> addresses;   ///< For each device.
  std::vector<std::uint64_t> transcript;  ///< For the GPU backend's cache of graphs.
  /// Of the last plan to be destroyed, as storage for another of about its size.
  Array<Record> spare_records;
  std::size_t most_jobs = 0;  ///< That it has held storage for.
};

/// Where a schedule gets the memory that its rewritten jobs name.
class StorageSource {
 public:
  /// The addresses of at least that much, aligned to 256. Throws OutOfMemory.
  virtual plan::Storage reserve(int device, const plan::Storage& bytes) = 0;

 protected:
  ~StorageSource() = default;
};

/// What a backend holds so that it can launch one plan again and again.
class Executable : public StorageSource {
 public:
  virtual ~Executable() = default;

  /// Lets go of its memory. It is then the source for the next schedule.
  virtual void unload() = 0;

  /// Readies that schedule, and may take its tables away. After a failure nothing is loaded.
  virtual void load(const jobs::Recording& recording, const plan::Analysis& analysis,
                    plan::Schedule& schedule) = 0;

  virtual Submission launch(const Program& program, Stream stream) = 0;
};

/// What a Runtime is a handle on: the part that both backends share, and what each must supply.
class Engine : public std::enable_shared_from_this<Engine> {
 public:
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  virtual ~Engine() = default;

  const Options& options() const noexcept { return options_; }
  const std::vector<DeviceInfo>& devices() const noexcept { return devices_; }
  const Log& log() const noexcept { return log_; }
  Tally& tally() noexcept { return tally_; }
  Shelf<Workbench>& workbenches() noexcept { return workbenches_; }

  /// Checks a batch, routes its jobs and orders them into `bench.analysis`. Jobs whose memory
  /// belongs to no device go to `default_device`, or to the current one if that is -1.
  void analyse(const jobs::Recording& recording, Strategy strategy, int default_device,
               Workbench& bench);

  /// Fills `bench.schedule`. If there is no memory for the versions, it first orders the analysis
  /// again without them.
  void schedule(const jobs::Recording& recording, plan::Analysis& analysis, Strategy strategy,
                plan::Usage usage, StorageSource& storage, Workbench& bench);

  /// Now and then, frees what was kept for batches far larger than the recent ones. Called before
  /// each submit or launch, with nothing on loan and outside a capture.
  void release_excess() {
    if (tally_.batches.load(std::memory_order_relaxed) >=
        next_review_.load(std::memory_order_relaxed))
      review();
  }

  /// Adds one run of a program to the counters.
  void count(const Program& program) noexcept;

  /// Whether it came to this process by a fork that it cannot survive; see runtime/cuda/fork.hpp.
  virtual bool inherited() const noexcept { return false; }

  /// Whether `to` is memory that jobs which were valid on `from` can use in the same way.
  virtual bool interchangeable(const jobs::Range& from, const jobs::Range& to) = 0;

  virtual Submission submit(const jobs::Recording& recording, Stream stream, Strategy strategy) = 0;
  virtual Submission run(const jobs::Recording& recording, Strategy strategy,
                         const Place& place) = 0;
  virtual std::unique_ptr<Executable> make_executable() = 0;

  struct Memory {
    void* data;
    std::size_t bytes;
    int device;
  };
  virtual Memory allocate(std::size_t bytes, const Place& place) = 0;
  virtual void deallocate(const Memory& memory) noexcept = 0;
  virtual void upload(const Memory& memory, const void* host, const Place& place) = 0;
  virtual void download(void* host, const Memory& memory, const Place& place) = 0;

  virtual Lease lease(const Place& place) = 0;
  virtual NppStreamContext context(Stream stream) = 0;
  virtual void synchronize() = 0;
  virtual void trim();

 protected:
  /// With no devices, it is the CPU backend. Throws InvalidArgument for a bad option.
  Engine(Options options, std::vector<DeviceInfo> devices);

  /// The backend's part of `analyse`, which ends by calling `order`.
  virtual void check_and_order(const jobs::Recording& recording, Strategy strategy,
                               int default_device, Workbench& bench) = 0;
  void order(const jobs::Recording& recording, Strategy strategy, plan::MemoryMap& memory,
             Workbench& bench) const;

  /// Frees, or marks to be freed, the idle scratch that has more than `limit` bytes. Returns
  /// whether there was any.
  virtual bool release_scratch_over(std::uint64_t limit) = 0;

 private:
  void report(const Program& program, plan::Usage usage) const;
  void review();

  Options options_;
  std::vector<DeviceInfo> devices_;
  Log log_;
  Tally tally_;
  Shelf<Workbench> workbenches_;

  Demand jobs_{1 << 14}, scratch_{8 << 20};
  /// Batches between reviews. It doubles whenever one frees something, so a large batch that comes
  /// back again and again soon keeps its memory.
  std::atomic<std::uint64_t> review_interval_{64}, next_review_{64};
};

/// Throws the exception that is being handled, which came from a task, nested in a TaskError.
[[noreturn]] void rethrow_from_task(const jobs::Recording& recording, std::size_t job);

}  // namespace nppbatch::detail::engine
