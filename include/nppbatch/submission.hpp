#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <nppbatch/detail/config.hpp>

namespace nppbatch {

namespace detail::cuda {
class Completion;
}

/// A positive status from NPP. The batch went on. A plain value.
struct Warning {
  std::size_t job;      ///< The job's position in its batch.
  int status;           ///< The NppStatus.
  std::string message;  ///< For people to read.
};

/// A handle on one submit or launch. It may be ignored, copied, used from any thread, and outlive
/// its Runtime. One that is default-made, from the CPU backend or from inside a capture is ready.
class NPPBATCH_API Submission {
 public:
  /// One that is ready, and has no warnings.
  Submission() noexcept = default;

  /// \cond INTERNAL
  Submission(std::shared_ptr<const detail::cuda::Completion> completion,
             std::vector<Warning> warnings)
      : completion_(std::move(completion)), warnings_(std::move(warnings)) {}
  /// \endcond

  /// Whether the work is done. Never blocks. Throws CudaError after a device fault.
  bool ready() const;

  /// Blocks until the work is done. Throws CudaError after a device fault.
  void wait() const;

  /// What NPP warned of while this work was enqueued, or when its graph was built.
  const std::vector<Warning>& warnings() const& noexcept { return warnings_; }

  /// A copy, so that a loop over `runtime.run(batch).warnings()` is safe.
  std::vector<Warning> warnings() const&& { return warnings_; }

 private:
  std::shared_ptr<const detail::cuda::Completion> completion_;
  std::vector<Warning> warnings_;
};

}  // namespace nppbatch
