#include "runtime/api/make_engine.hpp"

#include <string>
#include <utility>

#include <nppbatch/error.hpp>

#include "runtime/cpu/cpu_engine.hpp"
#include "runtime/cuda/gpu_engine.hpp"

namespace nppbatch::detail::api {
namespace {

std::string text_of(const Version& version) {
  return std::to_string(version.major) + "." + std::to_string(version.minor) + "." +
         std::to_string(version.patch);
}

}  // namespace

std::shared_ptr<engine::Engine> make_engine(const Options& options,
                                            std::shared_ptr<cuda::Driver> driver) {
  if (options.backend == Backend::cpu) return cpu::make_cpu_engine(options);

  cuda::refuse_forked_child();
  std::vector<DeviceInfo> devices;
  try {
    devices = driver->devices();
  } catch (const NoDevice& absence) {
    if (options.backend == Backend::gpu) throw;
    auto engine = cpu::make_cpu_engine(options);
    engine->log().write(LogLevel::warning, std::string("running on the CPU: ") + absence.what());
    return engine;
  }

  const Versions versions = driver->versions();
  if (versions.npp.major != 0 && versions.npp.major != versions.npp_headers.major) {
    throw Unsupported("NPP " + text_of(versions.npp) +
                      " is loaded, but nppbatch was compiled against NPP " +
                      text_of(versions.npp_headers));
  }
  cuda::note_cuda_in_use();
  const auto destroy = [](const engine::Engine* engine) {
    if (!cuda::forked_from_cuda()) delete engine;
  };
  std::shared_ptr<engine::Engine> engine(
      new cuda::GpuEngine(options, std::move(devices), std::move(driver)), destroy);
  for (const DeviceInfo& device : engine->devices()) {
    engine->log().write(LogLevel::info, "device " + std::to_string(device.id) + ": " + device.name);
  }
  return engine;
}

}  // namespace nppbatch::detail::api
