#pragma once

#include <cstddef>
#include <memory>

#include <nppbatch/call.hpp>
#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/job/job_list.hpp>
#include <nppbatch/job.hpp>
#include <nppbatch/limits.hpp>
#include <nppbatch/task.hpp>

namespace nppbatch {

struct ImageJob;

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
  /// Takes the jobs of `other`, which is left empty.
  Batch(Batch&& other) noexcept;
  /// Replaces the jobs and temporaries with copies of those of `other`.
  Batch& operator=(const Batch& other);
  /// Takes the jobs of `other`, which is left empty.
  Batch& operator=(Batch&& other) noexcept;
  /// Does not wait: what was submitted or planned no longer needs the batch.
  ~Batch();

  /// Appends a job. Its arguments are checked later, with the batch. Throws LimitExceeded past
  /// `limits::max_jobs`.
  NPPBATCH_INLINE void add(const Job& job) {
    const bool usual = recording_ != nullptr && job.detail.form.op != detail::Op::opaque;
    if (NPPBATCH_LIKELY(usual) && NPPBATCH_LIKELY(recording_->try_add(job))) return;
    add_any(detail::spilled(job));
  }
  /// The same for an image operation.
  void add(const ImageJob& job);
  /// The same for a task.
  void add(Task task);

  /// Appends a call of the NPP function `F`, with NPP's arguments less the context, and less the
  /// scratch buffer of a statistics function. Throws as `add` does.
  // clang-format off
  template <auto F>
  NPPBATCH_INLINE Call call(NPPBATCH_CALL_PARAMETERS(F)) {
    return add_call<F>(detail::CallSpelling<F>(NPPBATCH_CALL_ARGUMENTS).arguments());
  }
  // clang-format on

  /// Declares that what a view, or a pointer and a count of elements, holds after the batch does
  /// not matter, so that renamed versions of it need not be written back. It is not a job, and
  /// holds for the whole batch. A bad view is refused when the batch is checked.
  template <class... Memory>
  void temporary(const Memory&... memory) {
    const auto take = [this](const detail::Access& access) { add_temporary(access); };
    detail::declare(detail::Effect::overwrite, take, memory...);
  }

  /// The number of jobs.
  std::size_t size() const noexcept;
  /// Whether it has no jobs.
  bool empty() const noexcept { return size() == 0; }

  /// Removes every job and temporary, and keeps the storage, so that recording typed jobs and calls
  /// again allocates nothing.
  void clear() noexcept;

  /// Makes room for `jobs` jobs. Throws LimitExceeded past `limits::max_jobs`.
  void reserve(std::size_t jobs);

  /// \cond INTERNAL
  detail::jobs::Recording& recording();
  const detail::jobs::Recording& recording() const noexcept;
  /// \endcond

 private:
  struct NPPBATCH_API Delete {
    void operator()(detail::JobList* recording) const noexcept;
  };

  template <auto F>
  NPPBATCH_INLINE Call add_call(const detail::Arguments& arguments) {
    const auto& [function, try_append] = detail::bound_function<F>();
    if (arguments.attachment_count == 0 && recording_ != nullptr &&
        try_append(function, arguments.words, *recording_))
      return {};
    return detail::record_call(recording(), function, arguments);
  }

  void add_any(const Job& job);
  void add_temporary(const detail::Access& access);

  std::unique_ptr<detail::JobList, Delete> recording_;  ///< A Recording, or null.
};

}  // namespace nppbatch
