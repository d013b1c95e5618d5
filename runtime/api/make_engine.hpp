#pragma once

#include <memory>

#include "runtime/cuda/driver.hpp"
#include "runtime/engine/engine.hpp"

namespace nppbatch::detail::api {

/// Chooses the backend from the options and what `driver` finds. Throws as Runtime's constructor.
std::shared_ptr<engine::Engine> make_engine(const Options& options,
                                            std::shared_ptr<cuda::Driver> driver);

}  // namespace nppbatch::detail::api
