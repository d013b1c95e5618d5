#pragma once

#include <memory>

#include "runtime/cuda/driver.hpp"
#include "runtime/engine.hpp"

namespace nppbatch::detail {

/// Chooses the backend from the options and what `driver` finds. Throws as Runtime's constructor.
std::shared_ptr<Engine> make_engine(const Options& options, std::shared_ptr<Driver> driver);

}  // namespace nppbatch::detail
