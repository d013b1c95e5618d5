#include "tests/plan/rig.hpp"

#include <nppi_filtering_functions.h>

#include <exception>
#include <vector>

#include "runtime/api/make_engine.hpp"

namespace nppbatch::test {

using detail::plan::MemoryKind;

Rig::Rig(int devices) : driver_(std::make_shared<SimulatedDriver>(devices)) {
  driver_->npp[unsafe_filter_name].unsafe = true;
}

Rig::~Rig() {
  EXPECT_EQ(driver_->violations, std::vector<std::string>()) << driver_->failed_call();
  EXPECT_EQ(driver_->leaks(), std::vector<std::string>()) << driver_->failed_call();
  EXPECT_EQ(driver_.use_count(), 1);
}

Runtime Rig::runtime(const Options& options) const {
  return Runtime(detail::api::make_engine(options, driver_));
}

cudaStream_t Rig::stream(int device) {
  return driver_->as_caller(device, [&] { return driver_->create_stream(0); });
}

float* Rig::memory(std::size_t count, int device) {
  return static_cast<float*>(driver_->as_caller(
      device, [&] { return driver_->allocate(count * sizeof(float), MemoryKind::device); }));
}

float* Rig::pinned(std::size_t count) {
  return static_cast<float*>(driver_->as_caller(
      0, [&] { return driver_->allocate(count * sizeof(float), MemoryKind::pinned); }));
}

std::shared_ptr<CUgraphExec_st> Rig::capture(cudaStream_t stream,
                                             const std::function<void()>& record) {
  SimulatedDriver& gpus = *driver_;
  gpus.as_caller(0, [&] { gpus.begin_capture(stream, cudaStreamCaptureModeGlobal); });
  std::exception_ptr failure;
  try {
    record();
  } catch (...) {
    failure = std::current_exception();
  }
  EXPECT_EQ(gpus.unjoined(stream), 0U) << "branches of the capture were left open";
  std::shared_ptr<CUgraphExec_st> executable(
      gpus.as_caller(0,
                     [&] {
                       const detail::cuda::Owned<cudaGraph_t> graph(gpus, gpus.end_capture(stream));
                       return gpus.instantiate(graph.get());
                     }),
      [&gpus](cudaGraphExec_t handle) { gpus.destroy(handle); });
  if (failure) std::rethrow_exception(failure);
  return executable;
}

void Rig::replay(const std::shared_ptr<CUgraphExec_st>& graph, cudaStream_t stream) {
  const int device = driver_->as_caller(0, [&] { return driver_->stream_device(stream); });
  driver_->as_caller(device, [&] { driver_->launch(graph.get(), stream); });
}

float* Rig::add_work(Batch& batch, float* input, int device) {
  float* out = memory(128, device);
  const auto* offsets = reinterpret_cast<const int*>(memory(3, device));
  batch.add(sum(signal(input, input_size), out));
  batch.add(sum(signal(input + 1, 10), out + 1));
  batch.add(max_value(segments(signal(input, 100), offsets, 2), out + 2));
  add_filter(batch, input, out + 16);
  add_filter(batch, input + 16, out + 32);
  batch.add(task(writes(out + 48, 16), [](const Lane& /*lane*/) {}).capturable());
  batch.add(mean(signal(out, 64), out + 64));
  return out + 64;
}

void add_filter(Batch& batch, const float* in, float* out) {
  batch.call<nppiFilterBox_64f_C1R_Ctx>(reinterpret_cast<const double*>(in), 16,
                                        reinterpret_cast<double*>(out), 16, {2, 4}, {1, 1}, {0, 0});
}

void add_unsafe_filter(Batch& batch, const float* in, float* out) {
  batch.call<nppiFilterBilateralGaussBorder_32f_C1R_Ctx>(in, 16, NppiSize{4, 4}, NppiPoint{0, 0},
                                                         out, 16, NppiSize{4, 4}, 1, 1, 1.0F, 1.0F,
                                                         NPP_BORDER_REPLICATE);
}

}  // namespace nppbatch::test
