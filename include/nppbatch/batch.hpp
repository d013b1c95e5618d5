#pragma once

#include <cstddef>
#include <memory>

#include <nppbatch/call.hpp>
#include <nppbatch/detail/config.hpp>
#include <nppbatch/job.hpp>
#include <nppbatch/limits.hpp>
#include <nppbatch/task.hpp>

namespace nppbatch {

namespace detail::jobs {
struct Recording;
}

/// A list of jobs that gives the results of running them one after another. A plain host value that
/// borrows the memory its jobs name. Any number of threads may submit one batch at once, so long as
/// none changes it; it may be changed or destroyed as soon as they return.
class NPPBATCH_API Batch {
 public:
  /// An empty batch.
  Batch() noexcept;

  /// A copy has jobs of its own, which name the same memory.
  Batch(const Batch& other);
  Batch(Batch&& other) noexcept;
  Batch& operator=(const Batch& other);
  Batch& operator=(Batch&& other) noexcept;
  ~Batch();

  /// Appends a job. Its arguments are checked later, with the batch. Throws LimitExceeded past
  /// `limits::max_jobs`.
  void add(const Job& job);
  void add(Task task);

  /// Appends a call of the NPP function `F`, with NPP's arguments less the context, and less the
  /// scratch buffer of a statistics function. Throws as `add` does.
  // clang-format off
  template <auto F>
  Call call(NPPBATCH_CALL_PARAMETERS(F)) {
    return detail::record_call<F>(recording(), NPPBATCH_CALL_ARGUMENTS);
  }
  // clang-format on

  /// The number of jobs.
  std::size_t size() const noexcept;
  bool empty() const noexcept { return size() == 0; }

  /// Removes every job and keeps the storage, so that recording typed jobs again allocates nothing.
  void clear() noexcept;

  /// Makes room for `jobs` jobs. Throws LimitExceeded past `limits::max_jobs`.
  void reserve(std::size_t jobs);

  /// \cond INTERNAL
  detail::jobs::Recording& recording();
  const detail::jobs::Recording& recording() const noexcept;
  /// \endcond

 private:
  std::unique_ptr<detail::jobs::Recording> recording_;
};

}  // namespace nppbatch
