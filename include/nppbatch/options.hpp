#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include <nppbatch/detail/config.hpp>
#include <nppbatch/limits.hpp>
#include <nppbatch/strategy.hpp>

namespace nppbatch {

/// How much is logged. Each level includes those after it.
enum class LogLevel {
  trace,    ///< The schedule of each submit.
  debug,    ///< The schedule of each plan.
  info,     ///< The devices in use, and why a batch runs almost wholly in order.
  warning,  ///< NPP's warnings, and each fall back to a slower way, such as the CPU.
  error,    ///< Errors only. Failures are thrown, and so nothing is logged at this level.
  off       ///< Nothing.
};

/// Supplies all the device memory of a runtime: buffers, tables and scratch. It is called from any
/// thread that uses the runtime, with `device` current. The CPU backend does not use it.
class NPPBATCH_API Allocator {
 public:
  /// The runtime shares ownership of its allocator, and keeps it until all memory is given back.
  virtual ~Allocator() = default;

  /// Returns `bytes` (never 0) aligned to 256, ready for use on any stream; or throws.
  virtual void* allocate(std::size_t bytes, int device) = 0;

  /// Takes back memory that the runtime's work no longer uses.
  virtual void deallocate(void* memory, std::size_t bytes, int device) noexcept = 0;
};

/// How a Runtime is set up. Set members by name: later releases add more.
struct Options {
  /// Where work runs.
  Backend backend = Backend::automatic;

  /// The most streams that a batch is spread over on one device, from 1 to `limits::max_streams`.
  /// They are created on first use. More than the 8 hardware queues that CUDA has by default
  /// (CUDA_DEVICE_MAX_CONNECTIONS) only add cost.
  int streams = 8;

  /// The most threads, the caller's among them, that enqueue a batch's NPP calls on those streams.
  /// The others are OpenMP's. They never run a task, but may call `allocator`. At least 1.
  int submit_threads = 1;

  /// The priority of the pool's streams, as cudaStreamCreateWithPriority takes it.
  int stream_priority = 0;

  /// Whether each range is checked to lie in one allocation that the device can reach.
  bool check_memory = true;

  /// With this many submits unfinished on a device, the next waits for the oldest of the stream
  /// that has most. At least 1.
  std::size_t max_in_flight = 1024;

  /// Above 0, a batch of NPP calls that is submitted unchanged again and again is captured, and
  /// replayed as a graph. This many such graphs are kept, each with its own scratch.
  std::size_t cached_graphs = 0;

  /// Null for cudaMalloc and cudaFree.
  std::shared_ptr<Allocator> allocator;

  /// Receives the log, one message at a time, from any thread that uses the runtime. Without it the
  /// log goes to standard error, but only once a level is set.
  std::function<void(LogLevel, std::string_view)> log;

  /// Unset, the environment variable NPPBATCH_LOG_LEVEL gives it; failing that, `log` gets warnings
  /// and errors.
  std::optional<LogLevel> log_level;

  /// Whether the runtime may begin stream captures. It needs one to put NPP calls and capturable
  /// tasks in a graph: for a plan, for Strategy::graph and for `cached_graphs`. CUDA lets no other
  /// thread synchronize the device meanwhile. With false those jobs run on streams.
  bool allow_capture = true;

  /// The most scratch that one submit or plan takes for renamed versions of memory that its jobs
  /// reuse. A loop that needs more runs in groups of iterations. With 0 nothing is renamed.
  std::size_t max_renamed_bytes = std::size_t{64} << 20;
};

}  // namespace nppbatch
