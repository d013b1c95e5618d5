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
#include "runtime/npp/equivalent.hpp"
#include "runtime/npp/invoke.hpp"

#define NPPBATCH_CUDA(function, ...) check_cuda(function(__VA_ARGS__), #function)

namespace nppbatch::detail::cuda {
namespace {

// The forms that carry edge data. The others fail on a programmatic edge, or drop it.
#if CUDART_VERSION >= 13000
constexpr auto get_capture_info = cudaStreamGetCaptureInfo;
constexpr auto update_capture_dependencies = cudaStreamUpdateCaptureDependencies;
#else
constexpr auto get_capture_info = cudaStreamGetCaptureInfo_v3;
constexpr auto update_capture_dependencies = cudaStreamUpdateCaptureDependencies_v2;
#endif

void check_custom(int status) {
  check_cuda(static_cast<cudaError_t>(status), "launching a custom operation");
}

class CudaDriver final : public Driver {
 public:
  ~CudaDriver() override {
    if (forked_from_cuda()) return;
    for (const Primary& primary : primaries_) {
      if (primary.context != nullptr) driver_api().release_primary(primary.device);
    }
  }

  std::vector<DeviceInfo> devices() override { return list_devices(); }
  Versions versions() override { return list_versions(/*load_npp=*/false); }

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
    auto exchanged = static_cast<CUstreamCaptureMode>(mode);
    check_driver(driver_api().exchange_capture_mode(&exchanged),
                 "cuThreadExchangeStreamCaptureMode");
    return {context, static_cast<cudaStreamCaptureMode>(exchanged)};
  }

  void use_device(int device) override {
    check_driver(make_current(primary(device)), "cuCtxSetCurrent");
  }

  void leave(const ThreadState& saved) noexcept override {
    auto mode = static_cast<CUstreamCaptureMode>(saved.capture_mode);
    driver_api().exchange_capture_mode(&mode);
    make_current(static_cast<CUcontext>(saved.context));
  }

  plan::Mapping locate(const jobs::Range& range) override { return locate_with_driver(range); }
  std::uint64_t allocation_at(std::uint64_t address) override {
    return allocation_with_driver(address);
  }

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
    check_driver(driver_api().stream_id(stream, &id), "cuStreamGetId");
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

  void* allocate(std::size_t bytes, plan::MemoryKind kind) override {
    void* memory = nullptr;
    const bool pinned = kind == plan::MemoryKind::pinned;
    const cudaError_t status =
        pinned ? cudaHostAlloc(&memory, bytes, cudaHostAllocPortable) : cudaMalloc(&memory, bytes);
    if (status != cudaSuccess) {
      throw_cuda_error(status, "allocating " + std::to_string(bytes) + " bytes of " +
                                   (pinned ? "pinned" : "device") + " memory");
    }
    return memory;
  }

  void free(void* memory, plan::MemoryKind kind) noexcept override {
    ignore_cuda(kind == plan::MemoryKind::pinned ? cudaFreeHost(memory) : cudaFree(memory));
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

  void launch(const kernels::KernelCall& call, cudaStream_t stream) override {
    if (call.custom != nullptr) {
      const auto& argument = *static_cast<const Launch*>(call.argument);
      return check_custom(call.custom->launch(call.kernel, call.blocks, argument, stream));
    }
    void* arguments[] = {const_cast<void*>(call.argument)};
    NPPBATCH_CUDA(cudaLaunchKernel, call.kernel, dim3(call.blocks), dim3(call.threads), arguments,
                  call.shared_bytes, stream);
  }

  int resident_blocks(const void* kernel, int threads) override {
    return active_blocks_per_device(kernel, threads);
  }

  int call(const jobs::Recording& recording, const jobs::Opaque& job, const Lane& lane) override {
    if (!job.is_task()) return npp::invoke(recording, job, lane);
    run_task(recording, job, lane);
    return NPP_SUCCESS;
  }

  int call(const jobs::NppFunction& equivalent, const jobs::Recording& recording, std::size_t job,
           std::uint64_t item, const Lane& lane) override {
    return npp::call_equivalent(equivalent, recording, job, item, lane);
  }

  void begin_capture(cudaStream_t stream, cudaStreamCaptureMode mode) override {
    NPPBATCH_CUDA(cudaStreamBeginCapture, stream, mode);
  }

  cudaGraph_t end_capture(cudaStream_t stream) override {
    cudaGraph_t graph = nullptr;
    NPPBATCH_CUDA(cudaStreamEndCapture, stream, &graph);
    return graph;
  }

  std::vector<Dependency> frontier(cudaStream_t stream) override {
    return capture_of(stream).frontier;
  }

  void set_frontier(cudaStream_t stream, const std::vector<Dependency>& frontier) override {
    std::vector<cudaGraphNode_t> nodes;
    std::vector<cudaGraphEdgeData> edges;
    for (const Dependency& dependency : frontier) {
      nodes.push_back(dependency.node);
      edges.push_back(dependency.edge);
    }
    check_cuda(update_capture_dependencies(stream, nodes.data(), edges.data(), nodes.size(),
                                           cudaStreamSetCaptureDependencies),
               "cudaStreamUpdateCaptureDependencies");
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

  cudaGraph_t create_graph() override {
    cudaGraph_t graph = nullptr;
    NPPBATCH_CUDA(cudaGraphCreate, &graph, 0);
    return graph;
  }

  cudaGraphNode_t add_node(cudaGraph_t graph, const std::vector<cudaGraphNode_t>& after,
                           const kernels::KernelCall& call) override {
    void* arguments[] = {const_cast<void*>(call.argument)};
    const cudaKernelNodeParams parameters{const_cast<void*>(call.kernel),
                                          dim3(call.blocks),
                                          dim3(call.threads),
                                          call.shared_bytes,
                                          arguments,
                                          nullptr};
    cudaGraphNode_t node = nullptr;
    if (call.custom != nullptr) {
      check_custom(call.custom->add_node(&node, graph, after.data(), after.size(), &parameters));
    } else {
      NPPBATCH_CUDA(cudaGraphAddKernelNode, &node, graph, after.data(), after.size(), &parameters);
    }
    return node;
  }

  cudaGraphNode_t add_node(cudaGraph_t graph, const std::vector<cudaGraphNode_t>& after,
                           const Transfer& rows) override {
    cudaGraphNode_t node = nullptr;
    if (rows.height == 1) {
      NPPBATCH_CUDA(cudaGraphAddMemcpyNode1D, &node, graph, after.data(), after.size(), rows.to,
                    rows.from, rows.width, cudaMemcpyDefault);
      return node;
    }
    cudaMemcpy3DParms parameters{};
    parameters.srcPtr = {const_cast<void*>(rows.from), rows.from_pitch, rows.width, rows.height};
    parameters.dstPtr = {rows.to, rows.to_pitch, rows.width, rows.height};
    parameters.extent = {rows.width, rows.height, 1};
    parameters.kind = cudaMemcpyDefault;
    NPPBATCH_CUDA(cudaGraphAddMemcpyNode, &node, graph, after.data(), after.size(), &parameters);
    return node;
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
    std::vector<Dependency> frontier;
  };

  static Capture capture_of(cudaStream_t stream) {
    Capture capture;
    cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
    const cudaGraphNode_t* nodes = nullptr;
    const cudaGraphEdgeData* edges = nullptr;
    std::size_t count = 0;
    check_cuda(get_capture_info(stream, &status, nullptr, &capture.graph, &nodes, &edges, &count),
               "cudaStreamGetCaptureInfo");
    if (status != cudaStreamCaptureStatusActive)
      throw_cuda_error(cudaErrorStreamCaptureInvalidated, "stream capture");
    for (std::size_t i = 0; i < count; ++i)
      capture.frontier.push_back({nodes[i], edges != nullptr ? edges[i] : cudaGraphEdgeData{}});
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

}  // namespace nppbatch::detail::cuda
