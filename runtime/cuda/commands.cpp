#include "runtime/cuda/commands.hpp"

#include <cstdint>
#include <string>
#include <utility>

#include <nppbatch/error.hpp>

#include "runtime/cuda/architectures.hpp"

namespace nppbatch::detail::cuda {
namespace {

class QueueTarget final : public kernels::Target {
 public:
  QueueTarget(Device& device, CommandQueue& queue) : device_(device), queue_(queue) {}

  const DeviceInfo& info() const override { return device_.info(); }
  int resident_blocks(const void* kernel) override { return device_.resident_blocks(kernel); }
  void push(const kernels::KernelCall& call) override { queue_.push(call); }

 private:
  Device& device_;
  CommandQueue& queue_;
};

bool is_missing_code(int status) {
  return status == cudaErrorNoKernelImageForDevice || status == cudaErrorInvalidDeviceFunction ||
         status == cudaErrorUnsupportedPtxVersion;
}

std::string missing_code_advice(const DeviceInfo& device, const kernels::KernelLaunch& launch) {
  const std::string architecture =
      std::to_string(device.compute_capability.major * 10 + device.compute_capability.minor);
  std::string built;
  for (const int each : built_architectures())
    built += (built.empty() ? "" : ", ") + std::to_string(each);
  const bool custom = launch.kernel != nullptr && launch.kernel->device.launch != nullptr;
  return "device " + std::to_string(device.id) + " (" + device.name + ") has architecture " +
         architecture + " and nppbatch was built for " + built + "; rebuild " +
         (custom ? "the custom operation and nppbatch" : "it") + " with " + architecture +
         " in CMAKE_CUDA_ARCHITECTURES";
}

/// Rows that begin at two addresses. A pitch may be negative, and the source's may be 0.
struct Rows {
  std::uint64_t to, from;
  std::int64_t to_pitch, from_pitch;
  std::uint64_t width, height;

  void skip(std::uint64_t rows) {
    to += rows * static_cast<std::uint64_t>(to_pitch);
    from += rows * static_cast<std::uint64_t>(from_pitch);
  }

  Transfer transfer() const {
    return {reinterpret_cast<void*>(to),
            static_cast<std::size_t>(to_pitch),
            reinterpret_cast<const void*>(from),
            static_cast<std::size_t>(from_pitch),
            width,
            height};
  }
};

/// CUDA copies rows at once only if they ascend on both sides, apart and not too far apart.
void push_rows(Rows rows, CommandQueue& queue) {
  if (rows.from == rows.to && rows.from_pitch == rows.to_pitch) return;
  if (rows.width == 0 || rows.height == 0) return;
  if (rows.to_pitch < 0 && rows.from_pitch < 0) {
    rows.skip(rows.height - 1);
    rows.to_pitch = -rows.to_pitch;
    rows.from_pitch = -rows.from_pitch;
  }
  const auto width = static_cast<std::int64_t>(rows.width);
  if (rows.to_pitch == width && rows.from_pitch == width)
    rows.width *= std::exchange(rows.height, 1);
  const auto fits = [&](std::int64_t pitch) { return pitch >= width && pitch <= INT32_MAX; };
  if (fits(rows.to_pitch) && fits(rows.from_pitch)) return queue.push(rows.transfer());
  for (std::uint64_t left = std::exchange(rows.height, 1); left != 0; --left, rows.skip(1))
    queue.push(rows.transfer());
}

void push_transfers(const Form& form, const Record& record, CommandQueue& queue) {
  const Extent extent = extent_of(form, record.width, record.height);
  const auto rows_of = [&](std::uint64_t item, const auto& pitch, std::uint64_t height) {
    return Rows{record.word[1] + item * form.stride[1], record.word[0] + item * form.stride[0],
                static_cast<std::int64_t>(pitch[1]),    static_cast<std::int64_t>(pitch[0]),
                extent.width * form.word[0].bytes,      height};
  };
  // Items of one row each are the rows of one copy.
  if (extent.height == 1) return push_rows(rows_of(0, form.stride, form.count), queue);
  for (std::uint64_t item = 0; item < form.count; ++item)
    push_rows(rows_of(item, form.pitch, extent.height), queue);
}

}  // namespace

void push_commands(Device& device, const engine::Program& program, const Workspace* workspace,
                   const plan::Step& step, CommandQueue& queue) {
  if (step.route == plan::Route::transfer) {
    return push_transfers(program.recording.form_of(step.job), program.recording.records[step.job],
                          queue);
  }
  const kernels::KernelLaunch& launch = program.schedule.launches[step.first];
  try {
    QueueTarget target(device, queue);
    launch.launcher->on_device(launch, workspace != nullptr ? workspace->bases() : kernels::Bases{},
                               target);
  } catch (const CudaError& error) {
    if (!is_missing_code(error.code())) throw;
    throw CudaError(std::string(error.what()) + ": " + missing_code_advice(device.info(), launch),
                    error.code());
  }
}

}  // namespace nppbatch::detail::cuda
