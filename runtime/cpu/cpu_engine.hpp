#pragma once

#include <memory>

#include "runtime/engine/engine.hpp"

namespace nppbatch::detail::cpu {

/// The backend that runs schedules on the host. It makes no CUDA call.
std::shared_ptr<engine::Engine> make_cpu_engine(const Options& options);

}  // namespace nppbatch::detail::cpu
