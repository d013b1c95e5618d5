#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "runtime/cuda/execution.hpp"
#include "runtime/cuda/graph_cache.hpp"
#include "runtime/engine/engine.hpp"

namespace nppbatch::detail::cuda {

/// The backend that runs schedules on GPUs, through a Driver.
class GpuEngine final : public engine::Engine {
 public:
  GpuEngine(const Options& options, std::vector<DeviceInfo> infos, std::shared_ptr<Driver> driver);
  ~GpuEngine() override;

  bool inherited() const noexcept override { return forked_from_cuda(); }
  bool interchangeable(const jobs::Range& from, const jobs::Range& to) override;
  Submission submit(const jobs::Recording& recording, Stream stream, Strategy strategy) override;
  Submission run(const jobs::Recording& recording, Strategy strategy, const Place& place) override;
  std::unique_ptr<engine::Executable> make_executable() override;

  Memory allocate(std::size_t bytes, const Place& place) override;
  void deallocate(const Memory& memory) noexcept override;
  void upload(const Memory& memory, const void* host, const Place& place) override;
  void download(void* host, const Memory& memory, const Place& place) override;

  Lease lease(const Place& place) override;
  NppStreamContext context(Stream stream) override;
  void synchronize() override;
  void trim() override;

 private:
  friend class GpuExecutable;

  void check_and_order(const jobs::Recording& recording, Strategy strategy, int default_device,
                       engine::Workbench& bench) override;
  void route(const jobs::Recording& recording, Strategy strategy, plan::Analysis& analysis) const;
  bool release_scratch_over(std::uint64_t limit) override;

  Submission submit(const jobs::Recording& recording, Strategy strategy, Scope& scope,
                    const CallersStream& stream);

  /// Launches the graph of a checked batch, if it has been submitted often enough to have one and
  /// that is free. Otherwise it enqueues nothing.
  std::optional<Submission> replay(const jobs::Recording& recording, Strategy strategy,
                                   engine::Workbench& bench, Scope& scope,
                                   const CallersStream& stream);

  /// Gives the entry its executable, unless that fails.
  void build(GraphCache::Entry& entry, const jobs::Recording& recording, Strategy strategy,
             engine::Workbench& bench);

  /// Frees the memory of graphs that were evicted or never finished, where the GPU has passed it.
  /// That may wait for the device, so a warm submit never does it.
  void free_dropped_graphs();

  /// Schedules a checked batch for the caller's capture, and adds it to that.
  Submission add_to_capture(const jobs::Recording& recording, Strategy strategy,
                            engine::Workbench& bench, const CallersStream& stream);

  /// Counts and logs what was enqueued, and makes its handle.
  Submission conclude(const engine::Program& program, std::shared_ptr<const Completion> completion,
                      std::vector<Warning> warnings);

  /// The place's stream, or else the thread's own default stream on its device or on `fallback`
  /// (-1 for the current one). Leaves that stream's device current in `scope`.
  CallersStream enter(Scope& scope, const Place& place, int fallback = -1);

  void transfer(const Transfer& bytes, const Memory& memory, const Place& place, bool wait);

  std::shared_ptr<Driver> driver_;
  Devices gpus_;
  engine::Shelf<Resources> resources_;
  GraphCache graphs_;
};

}  // namespace nppbatch::detail::cuda
