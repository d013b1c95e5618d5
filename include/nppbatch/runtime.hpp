#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include <nppbatch/batch.hpp>
#include <nppbatch/buffer.hpp>
#include <nppbatch/detail/config.hpp>
#include <nppbatch/device.hpp>
#include <nppbatch/lease.hpp>
#include <nppbatch/options.hpp>
#include <nppbatch/plan.hpp>
#include <nppbatch/strategy.hpp>
#include <nppbatch/stream.hpp>
#include <nppbatch/submission.hpp>

namespace nppbatch {

/// Totals since a runtime was created, and what it holds now. Later releases may add members.
struct Counters {
  std::uint64_t batches = 0;       ///< Submits, runs and launches of plans.
  std::uint64_t jobs = 0;          ///< In those batches.
  std::uint64_t launches = 0;      ///< Of nppbatch's kernels, directly or in a graph.
  std::uint64_t calls = 0;         ///< NPP calls, tasks and transfers, directly or in a graph.
  std::uint64_t warnings = 0;      ///< From NPP.
  std::uint64_t allocations = 0;   ///< Of device or pinned memory.
  std::uint64_t device_bytes = 0;  ///< Held now: buffers, tables and scratch.
  std::uint64_t pinned_bytes = 0;  ///< Held now, to stage tables.
};

/// Runs batches on every visible GPU, or on the CPU. All members are thread safe, and leave the
/// caller's current device and context as they were. A copy is another handle on the same runtime,
/// which waits for its work when the last handle, plan, buffer and lease are gone.
class NPPBATCH_API Runtime {
 public:
  /// Throws CudaError for a broken driver or for GPUs in a forked child, NoDevice if Backend::gpu
  /// finds none, Unsupported if the NPP that is loaded has another major version than the headers,
  /// or InvalidArgument.
  Runtime();
  /// With default options but for the backend. Throws as the default constructor does.
  explicit Runtime(Backend backend);
  /// With a copy of these options. Throws as the default constructor does.
  explicit Runtime(const Options& options);
  /// Another handle on the same runtime.
  Runtime(const Runtime&) = default;
  /// Lets go of its own runtime, and becomes a handle on the other.
  Runtime& operator=(const Runtime&) = default;
  /// Waits for the runtime's work if no other handle, plan, buffer or lease is left.
  ~Runtime() = default;

  /// \cond INTERNAL
  explicit Runtime(std::shared_ptr<detail::engine::Engine> engine) noexcept;
  /// \endcond

  /// Backend::gpu or Backend::cpu.
  Backend backend() const noexcept;

  /// Those that it was made with, but with `backend` as chosen.
  const Options& options() const noexcept;

  /// The GPUs in use, by id; none with the CPU backend.
  const std::vector<DeviceInfo>& devices() const noexcept;

  /// `count` elements that hold anything; `fill` sets them. Throws OutOfMemory or another
  /// CudaError, or InvalidArgument for an unknown device or a size that overflows.
  template <class T>
  Buffer<T> allocate(std::size_t count, Place place = {}) {
    return Buffer<T>(detail::Allocation(engine_, count, sizeof(T), place));
  }

  /// `allocate`, then Buffer::upload. Throws as they do.
  template <class T>
  Buffer<T> upload(const std::vector<T>& values, Place place = {}) {
    Buffer<T> buffer = allocate<T>(values.size(), place);
    buffer.upload(values, place);
    return buffer;
  }

  /// Checks the batch, enqueues it in order on `stream`, which may be under capture, and returns at
  /// once. InvalidArgument, Unsupported and LimitExceeded are thrown before anything is enqueued.
  /// After NppError, TaskError or CudaError every stream is joined and the outputs are unspecified.
  Submission submit(const Batch& batch, Stream stream, Strategy strategy = Strategy::automatic);

  /// `submit`, then waits. Without a stream it uses the thread's own default stream, and so follows
  /// earlier work on the legacy one. Throws as `submit` does, and Unsupported under capture.
  Submission run(const Batch& batch, Strategy strategy = Strategy::automatic, Place place = {});
  /// The same, with the place first.
  Submission run(const Batch& batch, Place place, Strategy strategy = Strategy::automatic) {
    return run(batch, strategy, place);
  }

  /// Checks and schedules the batch once, for many launches. Throws as `submit` does.
  Plan plan(const Batch& batch, Strategy strategy = Strategy::automatic);

  /// Takes a context out of the pool, which grows if none is free. Throws InvalidArgument for an
  /// unknown device, CudaError, or Unsupported with the CPU backend.
  Lease lease(Place place = {});

  /// A fully filled context for the caller's own stream, with no device query. Throws as `lease`.
  NppStreamContext context(Stream stream);

  /// Blocks until all work submitted so far is done. Throws CudaError after a device fault.
  void synchronize();

  /// `synchronize`, then drops the cached graphs of repeated batches and frees the scratch and
  /// staging memory that is kept for reuse. Throws as `synchronize` does.
  void trim();

  /// Does not wait for the GPU. While other threads submit, its members may be of different
  /// moments.
  Counters counters() const noexcept;

 private:
  std::shared_ptr<detail::engine::Engine> engine_;
};

}  // namespace nppbatch
