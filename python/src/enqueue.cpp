#include "python/src/enqueue.hpp"

#include <nppbatch/error.hpp>

namespace nppbatch::python {
namespace {

void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  cudaGetLastError();
  throw CudaError(cudaGetErrorString(status), status);
}

cudaStream_t stream_of(nb::handle given) {
  nb::object number = nb::borrow(given);
  if (!PyLong_CheckExact(given.ptr())) {
    if (const nb::object told = nb::getattr(given, "__cuda_stream__", nb::handle())) {
      // The protocol began as an attribute, and is now a method.
      number = (PyTuple_Check(told.ptr()) ? told : told())[1];
    } else {
      number = nb::getattr(given, "cuda_stream", nb::getattr(given, "ptr", nb::none()));
    }
  }
  std::uintptr_t handle = 0;
  if (!nb::try_cast(number, handle)) {
    throw nb::type_error(
        "argument `stream`: it must have __cuda_stream__, or be a stream of PyTorch or CuPy, or a "
        "stream's address");
  }
  return Stream(reinterpret_cast<cudaStream_t>(handle)).handle();
}

bool is_capturing(cudaStream_t stream) {
  cudaStreamCaptureStatus status{};
  check(cudaStreamIsCapturing(stream, &status));
  return status != cudaStreamCaptureStatusNone;
}

void order(cudaStream_t earlier, cudaStream_t later) {
  cudaEvent_t event = nullptr;
  check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
  cudaError_t status = cudaEventRecord(event, earlier);
  if (status == cudaSuccess) status = cudaStreamWaitEvent(later, event);
  cudaEventDestroy(event);
  check(status);
}

}  // namespace

Process*& Process::instance() {
  static auto* process = new Process;
  return process;
}

Runtime& Process::runtime(int device) {
  std::optional<Runtime>& runtime = device == host ? cpu_ : gpu_;
  if (runtime) return *runtime;
  Options options;
  options.backend = device == host ? Backend::cpu : Backend::gpu;
  options.check_memory = false;  // DLPack has told each array's device and extent.
  return runtime.emplace(options);
}

DeviceScope::DeviceScope(const Runtime& runtime, int device) {
  if (runtime.devices().size() < 2) return;
  int current = 0;
  check(cudaGetDevice(&current));
  if (current == device) return;
  check(cudaSetDevice(device));
  before_ = current;
}

DeviceScope::~DeviceScope() {
  if (before_ != host) cudaSetDevice(before_);
}

Submission enqueue(const Site& site, const std::vector<Loan>& loans, nb::handle stream, bool wait,
                   const Enqueuer& enqueuer) {
  Runtime& runtime = Process::get().runtime(site.device);
  cudaStream_t chosen = stream.is_none() ? nullptr : stream_of(stream);
  std::vector<cudaStream_t> others;
  for (const Library* library : site.libraries) {
    cudaStream_t current = library->current_stream(site.device);
    if (chosen == nullptr) chosen = current;
    if (current != chosen) others.push_back(current);
  }

  Submission submission;
  {
    const WithoutGil unlocked;
    const DeviceScope scope(runtime, site.device);
    // A capture cannot be ordered with work outside it.
    if (!others.empty() && is_capturing(chosen)) others.clear();
    for (cudaStream_t other : others) order(other, chosen);
    submission = enqueuer(runtime, chosen);
    if (stream.is_none()) {
      for (cudaStream_t other : others) order(chosen, other);
    }
    if (wait) submission.wait();
  }
  if (!wait && site.device != host) Process::get().in_flight.hold(chosen, submission, loans);
  return submission;
}

}  // namespace nppbatch::python
