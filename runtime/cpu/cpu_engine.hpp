#pragma once

#include <memory>

#include "runtime/engine.hpp"

namespace nppbatch::detail {

/// The backend that runs schedules on the host. It makes no CUDA call.
std::shared_ptr<Engine> make_cpu_engine(const Options& options);

}  // namespace nppbatch::detail
