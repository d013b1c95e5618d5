#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <nppbatch/detail/job/job_list.hpp>
#include <nppbatch/limits.hpp>
#include <nppbatch/task.hpp>

#include "kernels/slice.hpp"
#include "runtime/jobs/form_index.hpp"
#include "runtime/jobs/image_jobs.hpp"
#include "runtime/jobs/opaque.hpp"

namespace nppbatch::detail::jobs {

/// The parts of a recording that hold addresses, beside its jobs.
struct Footprints {
  /// A record whose form is Op::opaque has its index here in word 0.
  std::vector<Opaque> opaques;
  Array<OpaqueAccess> accesses;
  Array<std::uint64_t> arguments;
  Array<std::uint16_t> pointers;
  std::vector<Access> temporaries;
};

/// The parts that own memory or the caller's code, and that no change of address touches.
struct Attachments {
  std::vector<Task::Detail> tasks;
  std::vector<NamedScratch> scratch;
  std::string faults;
  ImageJobs images;
};

/// The contents of a Batch.
class Recording : public JobList, public Footprints {
 public:
  Attachments attachments;

  /// These throw LimitExceeded past `limits::max_jobs`.
  void add(const Job& job);
  void add(const Opaque& opaque);
  void add(Task::Detail&& task, std::string_view fault = {});
  void add_image(const Job& job, const kernels::ImageProgram& program, std::uint32_t call);
  void reserve(std::size_t jobs);

  /// A copy of the model's record, to be changed where the next job's will be. One that is made
  /// elsewhere and then copied would wait for the stores that made it.
  NPPBATCH_INLINE Record& draft_from_model() {
    if (records.size() == records.capacity()) grow();
    return records[records.size()] = records[model()];
  }

  /// Adds that draft, as an image job that is otherwise like its model.
  NPPBATCH_INLINE void repeat_image() {
    ImageJobs& own = attachments.images;
    own.note(records.size(), own.program_of[model()], own.call_of[model()] & ~ImageJobs::promised);
    const Record& draft = records[records.size()];
    if (!try_append(draft, max_words)) add(due_form(), draft);
  }

  /// Takes the caller's word that an image job overwrites whichever of its outputs `access` holds.
  void promise(std::size_t job, const Access& access);

  /// Adds what the caller declares to the footprint of a call.
  void add_clause(Opaque& call, const Access& access);

  /// Gives the job this fault, unless it has one.
  void blame(Opaque& opaque, std::string_view fault);

  /// Keeps the storage.
  void clear() noexcept;

  /// Becomes a copy of `source` whose addresses can be changed, and to which catalogue jobs can be
  /// added. To run or name an opaque or image job it reads the attachments of `source`, which must
  /// then be alive.
  void borrow(const Recording& source);

  const Form& form_of(std::size_t job) const { return forms[records[job].form]; }
  const Opaque& opaque_of(std::size_t job) const { return opaques[records[job].word[0]]; }

  Slice<const OpaqueAccess> accesses_of(const Opaque& job) const {
    return in(accesses, job.accesses);
  }
  Slice<const std::uint64_t> arguments_of(const Opaque& call) const {
    return in(arguments, call.arguments);
  }
  Slice<const std::uint16_t> pointers_of(const Opaque& call) const {
    return in(pointers, call.pointers);
  }
  Slice<const NamedScratch> scratch_of(const Opaque& call) const {
    return in(attached().scratch, call.scratch);
  }
  const ImageJobs& images() const { return attached().images; }
  const Task::Detail& task_of(const Opaque& task) const { return attached().tasks[task.task]; }
  std::string_view fault_of(const Opaque& job) const {
    return std::string_view(attached().faults).substr(job.fault.first, job.fault.size);
  }

 private:
  template <class List>
  static Slice<const typename List::value_type> in(const List& list, const Section& section) {
    return {list.data() + section.first, section.size};
  }

  const Attachments& attached() const { return borrowed_ != nullptr ? *borrowed_ : attachments; }
  void grow();
  void add(const Form& form, const Record& record);
  std::uint32_t intern(const Form& form);
  std::uint32_t store_program(const kernels::ImageProgram& program);

  FormIndex index_;
  const Attachments* borrowed_ = nullptr;
};

/// Runs a task's body on a lane that knows where its memory has been moved to.
void run_task(const Recording& recording, const Opaque& task, const Lane& lane);

}  // namespace nppbatch::detail::jobs
