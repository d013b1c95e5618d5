#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <nppbatch/runtime.hpp>

#include "runtime/engine/log.hpp"
#include "runtime/engine/shelf.hpp"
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
  const jobs::Recording& recording;
  const plan::Analysis& analysis;
  const plan::Schedule& schedule;
};

/// The planner's working storage, which makes a warm submit free of allocation.
struct Workbench {
  plan::Analysis analysis;
  plan::Orderer orderer;
  plan::Scheduler scheduler;
  plan::Schedule schedule;
  std::vector<std::uint64_t> transcript;  ///< For the GPU backend's cache of graphs.
  /// Of the last plan to be destroyed, as storage for another of about its size.
  std::vector<Record> spare_records;
};

/// What a backend holds so that it can launch one plan again and again.
class Executable {
 public:
  virtual ~Executable() = default;

  /// Readies this schedule in place of any other, and may take its tables away. After a failure
  /// nothing is loaded.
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

  /// Fills `bench.schedule`.
  void schedule(const jobs::Recording& recording, const plan::Analysis& analysis, Strategy strategy,
                plan::Usage usage, Workbench& bench) const;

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

  /// The backend's part of `analyse`: all but the order.
  virtual void check_and_route(const jobs::Recording& recording, Strategy strategy,
                               int default_device, plan::Analysis& analysis) = 0;

 private:
  Options options_;
  std::vector<DeviceInfo> devices_;
  Log log_;
  Tally tally_;
  Shelf<Workbench> workbenches_;
};

/// Throws the exception that is being handled, which came from a task, nested in a TaskError.
[[noreturn]] void rethrow_from_task(const jobs::Recording& recording, std::size_t job);

}  // namespace nppbatch::detail::engine
