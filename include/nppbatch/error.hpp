#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

#include <nppbatch/detail/config.hpp>

namespace nppbatch {

/// The base of every exception that nppbatch throws, but for std::bad_alloc. `what()` names the
/// job, the argument and the cause, as far as there are any. An error never changes, so any thread
/// may read it. A std::bad_alloc in the middle of enqueueing acts as a CudaError does: every stream
/// was joined, and the batch's outputs are unspecified.
class NPPBATCH_API Error : public std::runtime_error {
 public:
  /// `message` becomes `what()`.
  explicit Error(const std::string& message, std::optional<std::size_t> job = {})
      : std::runtime_error(message), job_(job) {}

  /// The position in its batch of the job at fault, where one is.
  std::optional<std::size_t> job() const noexcept { return job_; }

 private:
  std::optional<std::size_t> job_;
};

/// An argument or option is wrong. Nothing was enqueued or written.
class NPPBATCH_API InvalidArgument : public Error {
 public:
  using Error::Error;
};

/// A valid request that cannot be served here: a GPU-only job on the CPU backend, an uncapturable
/// job in a capture, another NPP than the one compiled against. Nothing was enqueued or written.
class NPPBATCH_API Unsupported : public Error {
 public:
  using Error::Error;
};

/// There are more jobs, items, elements, bins or streams than limits.hpp allows, or more blocks
/// than one launch holds. Nothing was enqueued or written.
class NPPBATCH_API LimitExceeded : public Error {
 public:
  using Error::Error;
};

/// A CUDA call failed, or the device faulted.
class NPPBATCH_API CudaError : public Error {
 public:
  /// `code` is a cudaError_t.
  CudaError(const std::string& message, int code) : Error(message), code_(code) {}

  /// The cudaError_t.
  int code() const noexcept { return code_; }

 private:
  int code_;
};

/// Device or pinned memory ran out. The runtime stays usable.
class NPPBATCH_API OutOfMemory : public CudaError {
 public:
  using CudaError::CudaError;
};

/// A GPU was asked for and there is no driver or no device.
class NPPBATCH_API NoDevice : public CudaError {
 public:
  using CudaError::CudaError;
};

/// NPP refused a call. Every stream was joined; the batch's outputs are unspecified.
class NPPBATCH_API NppError : public Error {
 public:
  /// `status` is the NppStatus that the call of that job returned.
  NppError(const std::string& message, std::size_t job, int status)
      : Error(message, job), status_(status) {}

  /// The NppStatus, which is negative.
  int status() const noexcept { return status_; }

 private:
  int status_;
};

/// A task's body threw; `std::rethrow_if_nested` throws that exception again. Every stream was
/// joined; the batch's outputs are unspecified.
class NPPBATCH_API TaskError : public Error {
 public:
  using Error::Error;
};

}  // namespace nppbatch
