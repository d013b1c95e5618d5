#include "runtime/cuda/cuda_driver.hpp"

#include <array>
#include <atomic>
#include <mutex>
#include <string>

#include <nppbatch/error.hpp>
#include <nppbatch/occupancy.hpp>

#include "runtime/cuda/devices.hpp"
#include "runtime/cuda/driver_api.hpp"
#include "runtime/cuda/locate.hpp"
#include "runtime/cuda/status.hpp"
#include "runtime/npp/twin.hpp"

#define NPPBATCH_CUDA(function, ...) check_cuda(function(__VA_ARGS__), #function)

namespace nppbatch::detail {
namespace {

class CudaDriver final : public Driver {
 public:
  ~CudaDriver() override {
    for (const Primary& primary : primaries_) {
      if (primary.context != nullptr) driver_api().release_primary(primary.device);
    }
  }

  std::vector<DeviceInfo> devices() override { return list_devices(); }
  Versions versions() override { return nppbatch::versions(); }

  int current_device() override {
    int device = 0;
    NPPBATCH_CUDA(cudaGetDevice, &device);
    return device;
  }

  // Contexts are switched through the driver, since cudaSetDevice could not bring back one that is
  // not primary, or the lack of one.
  ThreadState enter(cudaStreamCaptureMode mode) override {
    CUcontext context = nullptr;
    check_driver(driver_api().get_context(&context), "cuCtxGetCurrent");
    NPPBATCH_CUDA(cudaThreadExchangeStreamCaptureMode, &mode);
    return {context, mode};
  }

  void use_device(int device) override {
    check_driver(make_current(primary(device)), "cuCtxSetCurrent");
  }

  void leave(const ThreadState& saved) noexcept override {
    cudaStreamCaptureMode mode = saved.capture_mode;
    ignore_cuda(cudaThreadExchangeStreamCaptureMode(&mode));
    make_current(static_cast<CUcontext>(saved.context));
  }

  Mapping locate(const Range& range) override { return locate_with_driver(range); }

  StreamState inspect(cudaStream_t stream) override {
    cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
    NPPBATCH_CUDA(cudaStreamIsCapturing, stream, &status);
    if (status != cudaStreamCaptureStatusNone) return {true, 0};
    CUcontext own = nullptr, current = nullptr;
    check_driver(driver_api().stream_context(stream, &own), "cuStreamGetCtx");
    check_driver(driver_api().get_context(&current), "cuCtxGetCurrent");
    if (own != current && own != primary(stream_device(stream))) {
      throw Unsupported(
          "argument `stream`: it belongs to another context than its device's primary one");
    }
    unsigned long long id = 0;
    NPPBATCH_CUDA(cudaStreamGetId, stream, &id);
    return {false, id + 1};
  }

  int stream_device(cudaStream_t stream) override {
    CUcontext context = nullptr;
    check_driver(driver_api().stream_context(stream, &context), "cuStreamGetCtx");
    const Scope scope(*this);
    check_driver(make_current(context), "cuCtxSetCurrent");
    return current_device();
  }

  unsigned stream_flags(cudaStream_t stream) override {
    unsigned flags = 0;
    NPPBATCH_CUDA(cudaStreamGetFlags, stream, &flags);
    return flags;
  }

  cudaStream_t create_stream(int priority) override {
    cudaStream_t stream = nullptr;
    NPPBATCH_CUDA(cudaStreamCreateWithPriority, &stream, cudaStreamNonBlocking, priority);
    return stream;
  }

  void destroy(cudaStream_t stream) noexcept override { ignore_cuda(cudaStreamDestroy(stream)); }
  void synchronize(cudaStream_t stream) override { NPPBATCH_CUDA(cudaStreamSynchronize, stream); }

  cudaEvent_t create_event() override {
    cudaEvent_t event = nullptr;
    NPPBATCH_CUDA(cudaEventCreateWithFlags, &event, cudaEventDisableTiming);
    return event;
  }

  void destroy(cudaEvent_t event) noexcept override { ignore_cuda(cudaEventDestroy(event)); }
  void record(cudaEvent_t event, cudaStream_t stream) override {
    NPPBATCH_CUDA(cudaEventRecord, event, stream);
  }
  void wait(cudaStream_t stream, cudaEvent_t event) override {
    NPPBATCH_CUDA(cudaStreamWaitEvent, stream, event, 0);
  }

  bool reached(cudaEvent_t event) override {
    const cudaError_t status = cudaEventQuery(event);
    if (status != cudaErrorNotReady) check_cuda(status, "cudaEventQuery");
    return status == cudaSuccess;
  }

  void synchronize(cudaEvent_t event) override { NPPBATCH_CUDA(cudaEventSynchronize, event); }

  void* allocate(std::size_t bytes, MemoryKind kind) override {
    void* memory = nullptr;
    const bool pinned = kind == MemoryKind::pinned;
    const cudaError_t status =
        pinned ? cudaHostAlloc(&memory, bytes, cudaHostAllocPortable) : cudaMalloc(&memory, bytes);
    if (status != cudaSuccess) {
      throw_cuda_error(status, "allocating " + std::to_string(bytes) + " bytes of " +
                                   (pinned ? "pinned" : "device") + " memory");
    }
    return memory;
  }

  void free(void* memory, MemoryKind kind) noexcept override {
    ignore_cuda(kind == MemoryKind::pinned ? cudaFreeHost(memory) : cudaFree(memory));
  }

  void zero(void* memory, std::size_t bytes, cudaStream_t stream) override {
    NPPBATCH_CUDA(cudaMemsetAsync, memory, 0, bytes, stream);
  }

  void copy(const Transfer& rows, cudaStream_t stream) override {
    if (rows.height == 1) {
      NPPBATCH_CUDA(cudaMemcpyAsync, rows.to, rows.from, rows.width, cudaMemcpyDefault, stream);
    } else {
      NPPBATCH_CUDA(cudaMemcpy2DAsync, rows.to, rows.to_pitch, rows.from, rows.from_pitch,
                    rows.width, rows.height, cudaMemcpyDefault, stream);
    }
  }

  void launch(const void* kernel, std::uint32_t blocks, std::uint32_t threads, const void* argument,
              cudaStream_t stream) override {
    void* arguments[] = {const_cast<void*>(argument)};
    NPPBATCH_CUDA(cudaLaunchKernel, kernel, dim3(blocks), dim3(threads), arguments, 0, stream);
  }

  int resident_blocks(const void* kernel, int threads) override {
    return active_blocks_per_device(kernel, threads);
  }

  int call(const Opaque& job, const Lane& lane) override { return job.body(job, lane); }

  int call(const NppFunction& twin, const Form& form, const Record& record, std::uint64_t item,
           const Lane& lane) override {
    return call_twin(twin, form, record, item, lane);
  }

  void begin_capture(cudaStream_t stream, cudaStreamCaptureMode mode) override {
    NPPBATCH_CUDA(cudaStreamBeginCapture, stream, mode);
  }

  cudaGraph_t end_capture(cudaStream_t stream) override {
    cudaGraph_t graph = nullptr;
    NPPBATCH_CUDA(cudaStreamEndCapture, stream, &graph);
    return graph;
  }

  std::vector<cudaGraphNode_t> frontier(cudaStream_t stream) override {
    return capture_of(stream).frontier;
  }

  void set_frontier(cudaStream_t stream, const std::vector<cudaGraphNode_t>& nodes) override {
    auto* first = const_cast<cudaGraphNode_t*>(nodes.data());
#if CUDART_VERSION >= 13000
    NPPBATCH_CUDA(cudaStreamUpdateCaptureDependencies, stream, first, nullptr, nodes.size(),
                  cudaStreamSetCaptureDependencies);
#else
    NPPBATCH_CUDA(cudaStreamUpdateCaptureDependencies, stream, first, nodes.size(),
                  cudaStreamSetCaptureDependencies);
#endif
  }

  void tie_to_capture(cudaStream_t stream, void* object, void (*release)(void*)) override {
    cudaUserObject_t handle = nullptr;
    const cudaError_t status =
        cudaUserObjectCreate(&handle, object, release, 1, cudaUserObjectNoDestructorSync);
    if (status != cudaSuccess) {
      release(object);
      throw_cuda_error(status, "cudaUserObjectCreate");
    }
    try {
      NPPBATCH_CUDA(cudaGraphRetainUserObject, capture_of(stream).graph, handle, 1,
                    cudaGraphUserObjectMove);
    } catch (...) {
      ignore_cuda(cudaUserObjectRelease(handle, 1));
      throw;
    }
  }

  std::vector<cudaGraphNodeType> node_types(cudaGraph_t graph) override {
    std::size_t count = 0;
    NPPBATCH_CUDA(cudaGraphGetNodes, graph, nullptr, &count);
    std::vector<cudaGraphNode_t> nodes(count);
    if (count != 0) NPPBATCH_CUDA(cudaGraphGetNodes, graph, nodes.data(), &count);
    std::vector<cudaGraphNodeType> types(count);
    for (std::size_t i = 0; i < count; ++i)
      NPPBATCH_CUDA(cudaGraphNodeGetType, nodes[i], &types[i]);
    return types;
  }

  void destroy(cudaGraph_t graph) noexcept override { ignore_cuda(cudaGraphDestroy(graph)); }

  cudaGraphExec_t instantiate(cudaGraph_t graph) override {
    cudaGraphExec_t executable = nullptr;
    NPPBATCH_CUDA(cudaGraphInstantiate, &executable, graph, 0);
    return executable;
  }

  bool update(cudaGraphExec_t executable, cudaGraph_t graph) override {
    cudaGraphExecUpdateResultInfo result{};
    const cudaError_t status = cudaGraphExecUpdate(executable, graph, &result);
    ignore_cuda(status);
    return status == cudaSuccess;
  }

  void launch(cudaGraphExec_t executable, cudaStream_t stream) override {
    NPPBATCH_CUDA(cudaGraphLaunch, executable, stream);
  }
  void destroy(cudaGraphExec_t executable) noexcept override {
    ignore_cuda(cudaGraphExecDestroy(executable));
  }

 private:
  struct Primary {
    std::atomic<CUcontext> context{nullptr};
    CUdevice device = 0;
  };

  struct Capture {
    cudaGraph_t graph = nullptr;
    std::vector<cudaGraphNode_t> frontier;
  };

  static Capture capture_of(cudaStream_t stream) {
    Capture capture;
    cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
    const cudaGraphNode_t* nodes = nullptr;
    std::size_t count = 0;
#if CUDART_VERSION >= 13000
    NPPBATCH_CUDA(cudaStreamGetCaptureInfo, stream, &status, nullptr, &capture.graph, &nodes,
                  nullptr, &count);
#else
    NPPBATCH_CUDA(cudaStreamGetCaptureInfo, stream, &status, nullptr, &capture.graph, &nodes,
                  &count);
#endif
    if (status != cudaStreamCaptureStatusActive)
      throw_cuda_error(cudaErrorStreamCaptureInvalidated, "stream capture");
    capture.frontier.assign(nodes, nodes + count);
    return capture;
  }

  static CUresult make_current(CUcontext context) noexcept {
    CUcontext current = nullptr;
    if (driver_api().get_context(&current) == CUDA_SUCCESS && current == context)
      return CUDA_SUCCESS;
    return driver_api().set_context(context);
  }

  CUcontext primary(int device) {
    Primary& primary = primaries_.at(device);
    if (primary.context != nullptr) return primary.context;
    const std::lock_guard lock(mutex_);
    if (primary.context == nullptr) {
      CUcontext context = nullptr;
      check_driver(driver_api().get_device(&primary.device, device), "cuDeviceGet");
      check_driver(driver_api().retain_primary(&context, primary.device),
                   "cuDevicePrimaryCtxRetain");
      primary.context = context;
    }
    return primary.context;
  }

  static constexpr std::size_t max_devices = 128;

  std::mutex mutex_;
  std::array<Primary, max_devices> primaries_;
};

}  // namespace

std::shared_ptr<Driver> make_cuda_driver() { return std::make_shared<CudaDriver>(); }

}  // namespace nppbatch::detail
