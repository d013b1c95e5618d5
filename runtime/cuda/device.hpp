#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "runtime/cuda/workspace.hpp"
#include "runtime/engine/shelf.hpp"

namespace nppbatch::detail::cuda {

class Device;

/// One of a device's own streams.
struct PoolStream {
  explicit PoolStream(Device& device);
  ~PoolStream();
  PoolStream(const PoolStream&) = delete;
  PoolStream& operator=(const PoolStream&) = delete;

  Driver& driver;
  Owned<cudaStream_t> stream;
  /// Whoever has the stream on loan forks and joins it with this, so no two threads share one.
  Owned<cudaEvent_t> event;
  NppStreamContext context;
  std::uint64_t origin = 0;  ///< The id of the caller's stream that it was last a lane of.
  GrowingBlock scratch;      ///< Of a lease. A batch's lanes have theirs in its Workspace.
};

using StreamLoan = engine::Shelf<PoolStream>::Loan;
using WorkspaceLoan = engine::Shelf<Workspace>::Loan;

/// All that a runtime keeps for one GPU, made on first use. Thread safe. It is used, and destroyed,
/// with its device current.
class Device {
 public:
  Device(const std::shared_ptr<Driver>& driver, const DeviceInfo& info, const Options& options,
         engine::Tally& tally);
  ~Device();
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;

  Driver& driver() const { return driver_; }
  const DeviceInfo& info() const { return info_; }
  const Options& options() const { return options_; }
  Heap& heap() { return heap_; }
  InFlight& in_flight() { return in_flight_; }

  /// A stream for a lane of a batch on the caller's stream with this id: one that no other stream's
  /// work holds up. Null if there is none and the pool is at its size, unless `needed`.
  StreamLoan lane(std::uint64_t origin, bool needed);

  /// These two keep apart from the lanes, so that a batch never queues behind a user's work, and
  /// nothing that the host waits for queues behind a batch.
  StreamLoan leased_stream() { return leases_.borrow(*this); }
  StreamLoan idle_stream() { return idle_streams_.borrow(*this); }

  /// Waits for all that later work on the stream would follow. CUDA may touch pageable memory as
  /// soon as a copy is enqueued, so this comes before each such copy.
  void drain(cudaStream_t stream);

  /// For a one-shot submit: one whose last use precedes later work on the stream with this id.
  WorkspaceLoan submit_workspace(std::uint64_t stream);

  /// For a plan or a caller's capture: one whose last use is over. These keep theirs for long, so
  /// they never take one that a warm submit counts on.
  WorkspaceLoan plan_workspace();

  /// For a cached graph: a new one. Nobody asked for that memory, so it is not kept for reuse.
  WorkspaceLoan cache_workspace() { return cache_workspaces_.create(heap_, pinned_heap_); }

  /// Frees those of cached graphs that are gone, if their last launch is over. Freeing may wait for
  /// the whole device.
  void free_cache_workspaces();

  /// Keeps a workspace until the graph that `stream` is capturing is gone.
  void tie_to_capture(cudaStream_t stream, WorkspaceLoan workspace);

  /// Copies tables to pinned memory. Waits for earlier submits if
  /// they hold too much of it.
  engine::Shelf<Staging>::Loan stage(const kernels::Tables& tables);

  /// Driver::resident_blocks, asked once for each kernel.
  int resident_blocks(const void* kernel);

  /// Frees the workspaces and staging of over `limit` bytes that nothing uses. Freeing waits for
  /// the whole device, so it frees nothing while a submit is unfinished. Returns whether it freed
  /// any.
  bool release_over(std::uint64_t limit);

  void trim();

 private:
  /// What graphs that may outlive the runtime give their workspaces back through.
  struct Returns {
    std::mutex mutex;
    bool open = true;
  };

  Driver& driver_;
  const DeviceInfo& info_;
  const Options& options_;
  engine::Tally& tally_;
  Heap heap_, pinned_heap_;
  InFlight in_flight_;
  engine::Shelf<Workspace> submit_workspaces_, plan_workspaces_, cache_workspaces_;
  engine::Shelf<Staging> staging_;
  engine::Shelf<PoolStream> lanes_, leases_, idle_streams_;
  std::shared_ptr<Returns> returns_ = std::make_shared<Returns>();

  std::mutex mutex_;
  std::unordered_map<const void*, int> resident_blocks_;
};

}  // namespace nppbatch::detail::cuda
