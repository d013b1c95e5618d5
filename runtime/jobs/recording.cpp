#include "runtime/jobs/recording.hpp"

#include <algorithm>
#include <cstring>
#include <string>
#include <utility>

#include <nppbatch/detail/job/job_builder.hpp>
#include <nppbatch/error.hpp>

#include "runtime/jobs/rows.hpp"

namespace nppbatch::detail::jobs {
namespace {

static_assert(sizeof(Record) == 64);

void require_room(std::size_t jobs) {
  if (jobs <= limits::max_jobs) return;
  throw LimitExceeded("a batch holds at most " + std::to_string(limits::max_jobs) + " jobs");
}

/// Whether one region has all the bytes of another. Neither need have been checked.
bool surely_holds(const Region& outer, const Region& inner) {
  const auto plain = [](const Region& region) {
    return region.count == 1 && region.width != 0 && region.height != 0 && !overflows(region);
  };
  const Region a = ascending(outer), b = ascending(inner);
  return plain(a) && plain(b) && contains(rows_of(a), rows_of(b));
}

class TaskAddresses final : public AddressMap {
 public:
  explicit TaskAddresses(Slice<const OpaqueAccess> accesses) : accesses_(accesses) {}

  std::uintptr_t moved(std::uintptr_t address) const override {
    bool of_empty_view = false;
    for (const OpaqueAccess& access : accesses_) {
      if (is_empty(access.region)) {
        of_empty_view = of_empty_view || address + access.shift == access.region.base;
      } else if (bounds_of(ascending(access.region)).has(address + access.shift)) {
        return address + access.shift;
      }
    }
    if (of_empty_view) return address;
    throw InvalidArgument("Lane::address: the pointer is not within the task's footprint");
  }

 private:
  Slice<const OpaqueAccess> accesses_;
};

}  // namespace

void Recording::reserve(std::size_t jobs) {
  require_room(jobs);
  records.reserve(jobs);
}

void Recording::grow() {
  require_room(records.size() + 1);
  records.reserve(std::clamp<std::size_t>(2 * records.size(), 8, limits::max_jobs));
}

void Recording::add(const Job& job) { add(job.detail.form, job.detail.record); }

void Recording::add(const Form& form, const Record& record) {
  if (records.size() == records.capacity()) grow();
  const std::uint32_t index = intern(form);
  expect(index);

  FormJobs& own = jobs_of[index];
  for (int i = 0; own.jobs == 1 && i < max_words; ++i)
    own.step[i] = record.word[i] - records[own.last].word[i];
  own.even = own.even && (own.jobs == 0 || continues(own, record, max_words));
  append(index, record);
}

std::uint32_t Recording::intern(const Form& form) {
  // With this room, a form that has been stored cannot fail to get its entry.
  if (jobs_of.size() == jobs_of.capacity()) jobs_of.reserve(2 * jobs_of.size() + 1);
  const std::uint32_t index = index_.intern(form, forms);
  if (index < jobs_of.size()) return index;
  FormJobs& fresh = jobs_of.emplace_back();
  fresh.first = static_cast<std::uint32_t>(records.size());
  for (std::size_t i = 0; i < std::tuple_size_v<FormBits>; ++i)
    fresh.nonzero |= stored_bits(form, i) != 0 ? 1U << i : 0U;
  return index;
}

void Recording::add(const Opaque& opaque) {
  Job job = blank_job();
  job.detail.record.word[0] = opaques.size();
  // In this order a failure leaves no record without its job, and the reverse is taken back.
  opaques.push_back(opaque);
  if (try_add(job)) return;
  try {
    add(spilled(job));
  } catch (...) {
    opaques.pop_back();
    throw;
  }
}

void Recording::add(Task::Detail&& task, std::string_view fault) {
  Opaque opaque;
  opaque.task = attachments.tasks.size();
  opaque.known = task.footprint.known();
  opaque.relocatable = task.relocatable;
  opaque.accesses = {accesses.size(), task.footprint.accesses().size()};
  for (const Access& access : task.footprint.accesses()) accesses.append() = declared(access);
  blame(opaque, fault);
  task.footprint = {};
  attachments.tasks.push_back(std::move(task));
  add(opaque);
}

/// The model's, if it is the same.
std::uint32_t Recording::store_program(const kernels::ImageProgram& program) {
  ImageJobs& own = attachments.images;
  if (!records.empty() && due_form().op == Op::image) {
    const std::uint32_t index = own.program_of[model()];
    if (std::memcmp(&own.programs[index], &program, sizeof program) == 0) return index;
  }
  own.programs.append() = program;
  return static_cast<std::uint32_t>(own.programs.size() - 1);
}

void Recording::add_image(const Job& job, const kernels::ImageProgram& program,
                          std::uint32_t call) {
  attachments.images.note(records.size(), store_program(program), call);
  // Nothing of this form is a constant, so `try_add` would compare it word by word.
  const auto& [form, record] = job.detail;
  const bool due = !records.empty() && std::memcmp(&due_form(), &form, sizeof form) == 0;
  if (!due || !try_append(record, max_words)) add(form, record);
}

void Recording::promise(std::size_t job, const Access& access) {
  if (access.effect != Effect::overwrite || access.fault != Fault::none) return;
  ImageJobs& own = attachments.images;
  // Any other job that updates its output reads it, or leaves bytes out whatever the caller says.
  const kernels::ImageProgram& program = own.programs[own.program_of[job]];
  if (program.geometry.mapping < kernels::Mapping::scaled) return;
  for_each_use(*this, job, [&](const Use& use) {
    if (!use.writes() || !surely_holds(access.region, use.region)) return;
    own.call_of[job] |= ImageJobs::promised;
    own.any_promised = true;
  });
}

void Recording::add_clause(Opaque& call, const Access& access) {
  call.known = true;
  Section& own = call.accesses;
  for (std::size_t i = own.first; i < own.first + own.size && access.fault == Fault::none; ++i) {
    OpaqueAccess& operand = accesses[i];
    if (!operand.is_operand()) break;
    if (access.effect == Effect::overwrite) {
      if (operand.writes() && surely_holds(access.region, operand.region))
        operand.effect = Effect::overwrite;
    } else if (!operand.bound && operand.writes() == (access.effect == Effect::update) &&
               surely_holds(operand.region, access.region)) {
      return;  // The table says as much, and knows whether it is overwritten.
    }
  }
  if (own.first + own.size != accesses.size()) {
    const std::size_t first = accesses.size();
    accesses.resize(first + own.size);
    std::copy_n(accesses.data() + own.first, own.size, accesses.data() + first);
    own.first = first;
  }
  accesses.append() = declared(access);
  ++own.size;
}

void Recording::blame(Opaque& opaque, std::string_view fault) {
  if (opaque.fault.size != 0) return;
  attachments.faults += fault;
  opaque.fault = {attachments.faults.size() - fault.size(), fault.size()};
}

void Recording::clear() noexcept {
  records.clear();
  forms.clear();
  jobs_of.clear();
  opaques.clear();
  accesses.clear();
  arguments.clear();
  pointers.clear();
  temporaries.clear();
  attachments.tasks.clear();
  attachments.scratch.clear();
  attachments.faults.clear();
  attachments.images.clear();
  index_.clear();
  borrowed_ = nullptr;
}

void Recording::borrow(const Recording& source) {
  JobList::operator=(source);
  Footprints::operator=(source);
  index_.clear();
  borrowed_ = &source.attached();
}

void run_task(const Recording& recording, const Opaque& task, const Lane& lane) {
  const TaskAddresses addresses(recording.accesses_of(task));
  recording.task_of(task).body(task.relocatable ? Lane(lane, addresses) : lane);
}

}  // namespace nppbatch::detail::jobs
