#include "tests/npp/plain_npp.hpp"

#include <cuda_runtime_api.h>

#include <stdexcept>
#include <utility>

#include <nppbatch/device.hpp>

#include "runtime/npp/invoke.hpp"

namespace nppbatch::test {
namespace {

void check(cudaError_t error) {
  if (error != cudaSuccess) throw std::runtime_error(cudaGetErrorString(error));
}

class DeviceMemory final : public detail::ScratchSource {
 public:
  DeviceMemory() = default;
  DeviceMemory(const DeviceMemory&) = delete;
  DeviceMemory& operator=(const DeviceMemory&) = delete;
  ~DeviceMemory() { cudaFree(data_); }

  void* reserve(std::size_t bytes) override {
    if (bytes <= bytes_) return data_;
    check(cudaFree(std::exchange(data_, nullptr)));
    bytes_ = 0;
    check(cudaMalloc(&data_, 2 * bytes));
    bytes_ = 2 * bytes;
    return data_;
  }

 private:
  void* data_ = nullptr;
  std::size_t bytes_ = 0;
};

}  // namespace

std::vector<Outcome> run_in_plain_npp(const Trials& trials) {
  static const NppStreamContext context = stream_context(cudaStreamLegacy);
  static DeviceMemory memory, scratch;
  Bytes bytes = trials.memory;
  auto* base = static_cast<std::uint8_t*>(memory.reserve(bytes.size()));
  check(cudaMemcpy(base, bytes.data(), bytes.size(), cudaMemcpyHostToDevice));

  std::vector<int> statuses;
  for (const Trial& trial : trials.trials) {
    std::vector<std::uint64_t> words = trial.arguments(base);
    statuses.push_back(
        detail::npp::invoke(trials.function, words.data(), {}, Lane(context, scratch)));
    // A launch that NPP got wrong would otherwise be blamed on the next call.
    static_cast<void>(cudaGetLastError());
  }

  check(cudaMemcpy(bytes.data(), base, bytes.size(), cudaMemcpyDeviceToHost));
  std::vector<Outcome> outcomes;
  for (const Trial& trial : trials.trials) {
    outcomes.push_back(trials.outcome(trial, statuses[outcomes.size()], bytes));
  }
  return outcomes;
}

}  // namespace nppbatch::test
