#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <nppbatch/detail/device/launch.hpp>
#include <nppbatch/device.hpp>
#include <nppbatch/lane.hpp>

#include "kernels/launches.hpp"
#include "runtime/cuda/fork.hpp"
#include "runtime/jobs/recording.hpp"
#include "runtime/plan/memory_map.hpp"

namespace nppbatch::detail::cuda {

struct StreamState {
  bool capturing;
  /// Tells the stream from every other, though handles are recycled. 0 under capture.
  std::uint64_t id;
};

/// A copy of `height` rows. The pitches of a single row mean nothing.
struct Transfer {
  void* to;
  std::size_t to_pitch;
  const void* from;
  std::size_t from_pitch;
  std::size_t width, height;
};

/// A node that later work follows, and the kind of edge that leads from it.
struct Dependency {
  cudaGraphNode_t node;
  cudaGraphEdgeData edge;
};

/// Every CUDA and NPP call that the GPU backend makes, so that tests can stand simulated devices in
/// for real ones. Thread safe. A failure throws CudaError and leaves the last-error slot clean.
///
/// All but the first group are called inside a Scope, and act on its device.
class Driver : public plan::MemoryMap {
 public:
  virtual ~Driver() = default;

  /// Throws NoDevice rather than return none.
  virtual std::vector<DeviceInfo> devices() = 0;
  virtual Versions versions() = 0;
  virtual int current_device() = 0;

  /// What a Scope changes on its thread.
  struct ThreadState {
    void* context;
    cudaStreamCaptureMode capture_mode;
  };
  virtual ThreadState enter(cudaStreamCaptureMode mode) = 0;
  virtual void use_device(int device) = 0;
  virtual void leave(const ThreadState& saved) noexcept = 0;

  /// Tells an allocation from any earlier one at its address. 0 for pageable memory.
  virtual std::uint64_t allocation_at(std::uint64_t address) = 0;

  /// Safe under capture.
  virtual StreamState inspect(cudaStream_t stream) = 0;
  /// These two are not.
  virtual int stream_device(cudaStream_t stream) = 0;
  virtual unsigned stream_flags(cudaStream_t stream) = 0;
  /// A non-blocking one.
  virtual cudaStream_t create_stream(int priority) = 0;
  virtual void destroy(cudaStream_t stream) noexcept = 0;
  virtual void synchronize(cudaStream_t stream) = 0;

  virtual cudaEvent_t create_event() = 0;
  virtual void destroy(cudaEvent_t event) noexcept = 0;
  virtual void record(cudaEvent_t event, cudaStream_t stream) = 0;
  virtual void wait(cudaStream_t stream, cudaEvent_t event) = 0;
  virtual bool reached(cudaEvent_t event) = 0;
  virtual void synchronize(cudaEvent_t event) = 0;

  virtual void* allocate(std::size_t bytes, plan::MemoryKind kind) = 0;
  virtual void free(void* memory, plan::MemoryKind kind) noexcept = 0;
  virtual void zero(void* memory, std::size_t bytes, cudaStream_t stream) = 0;
  virtual void copy(const Transfer& transfer, cudaStream_t stream) = 0;

  virtual void launch(const kernels::KernelCall& call, cudaStream_t stream) = 0;
  /// How many blocks of a kernel the device holds at once.
  virtual int resident_blocks(const void* kernel, int threads) = 0;
  /// Each returns an NppStatus.
  virtual int call(const jobs::Recording& recording, const jobs::Opaque& job, const Lane& lane) = 0;
  virtual int call(const jobs::NppFunction& equivalent, const jobs::Recording& recording,
                   std::size_t job, std::uint64_t item, const Lane& lane) = 0;

  virtual void begin_capture(cudaStream_t stream, cudaStreamCaptureMode mode) = 0;
  virtual cudaGraph_t end_capture(cudaStream_t stream) = 0;
  /// What the next work captured on the stream will follow.
  virtual std::vector<Dependency> frontier(cudaStream_t stream) = 0;
  virtual void set_frontier(cudaStream_t stream, const std::vector<Dependency>& frontier) = 0;
  /// Calls `release(object)`, from any thread, once the graph being captured and all that is made
  /// from it are gone; also if this throws. `release` may not call CUDA.
  virtual void tie_to_capture(cudaStream_t stream, void* object, void (*release)(void*)) = 0;

  virtual cudaGraph_t create_graph() = 0;
  /// Each adds a node that follows those in `after`.
  virtual cudaGraphNode_t add_node(cudaGraph_t graph, const std::vector<cudaGraphNode_t>& after,
                                   const kernels::KernelCall& call) = 0;
  virtual cudaGraphNode_t add_node(cudaGraph_t graph, const std::vector<cudaGraphNode_t>& after,
                                   const Transfer& transfer) = 0;
  virtual void destroy(cudaGraph_t graph) noexcept = 0;

  virtual cudaGraphExec_t instantiate(cudaGraph_t graph) = 0;
  /// False if the two differ in more than their nodes' arguments.
  virtual bool update(cudaGraphExec_t executable, cudaGraph_t graph) = 0;
  virtual void launch(cudaGraphExec_t executable, cudaStream_t stream) = 0;
  virtual void destroy(cudaGraphExec_t executable) noexcept = 0;
};

/// Makes devices current, and lets this thread allocate and wait while any thread captures. Puts
/// the thread back as it was.
class Scope {
 public:
  explicit Scope(Driver& driver, cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed)
      : driver_(driver) {
    refuse_forked_child();
    saved_ = driver.enter(mode);
  }
  Scope(Driver& driver, int device) : Scope(driver) { use(device); }
  ~Scope() { driver_.leave(saved_); }
  Scope(const Scope&) = delete;
  Scope& operator=(const Scope&) = delete;

  void use(int device) {
    if (device == device_) return;
    driver_.use_device(device);
    device_ = device;
  }

 private:
  Driver& driver_;
  Driver::ThreadState saved_{};
  int device_ = -1;
};

/// Runs a clean-up that has nobody to report a failure to.
template <class Action>
void attempt(Action action) noexcept {
  try {
    action();
  } catch (...) {
  }
}

/// Owns a stream, event, graph or executable graph. It is destroyed inside a Scope.
template <class Handle>
class Owned {
 public:
  Owned() = default;
  Owned(Driver& driver, Handle handle) : driver_(&driver), handle_(handle) {}
  Owned(Owned&& other) noexcept : driver_(other.driver_), handle_(other.handle_) {
    other.handle_ = nullptr;
  }
  Owned& operator=(Owned&& other) noexcept {
    std::swap(driver_, other.driver_);
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Owned() {
    if (handle_ != nullptr && !forked_from_cuda()) driver_->destroy(handle_);
  }

  Handle get() const noexcept { return handle_; }

 private:
  Driver* driver_ = nullptr;
  Handle handle_ = nullptr;
};

}  // namespace nppbatch::detail::cuda
