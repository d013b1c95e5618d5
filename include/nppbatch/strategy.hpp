#pragma once

#include <string_view>

#include <nppbatch/detail/config.hpp>

namespace nppbatch {

/// How a batch runs. Under `sequential`, `streams` and `graph`, a job that no NPP function matches
/// runs nppbatch's kernel, unbatched.
enum class Strategy {
  automatic,   ///< Fused for every catalogue job, and the fastest of the next three for the rest.
  sequential,  ///< Real NPP, one call an item, on one stream.
  streams,     ///< Real NPP, independent calls spread over the context pool.
  graph,       ///< The same, captured once into a branched graph and replayed.
  fused,       ///< nppbatch's segmented kernels; jobs that have none go to the pool.
};

/// Where a runtime's work runs.
enum class Backend {
  automatic,  ///< The GPUs; the CPU, with a logged warning, if there is no driver or no device.
  gpu,        ///< The GPUs, or NoDevice.
  cpu,        ///< The same plans and operations on host memory. Every submit is complete on return.
};

/// The enumerator's name. Thread safe.
NPPBATCH_API std::string_view to_string(Strategy strategy) noexcept;
/// The same for a backend.
NPPBATCH_API std::string_view to_string(Backend backend) noexcept;

}  // namespace nppbatch
