#include <nppbatch/batch.hpp>

#include <utility>

#include "runtime/jobs/recording.hpp"

namespace nppbatch {
namespace {

/// The zeros of `Job{}` would read as the batch's first task, so a job with a fault stands for it.
__attribute__((noinline, cold)) void add_blank_job(detail::jobs::Recording& recording) {
  detail::jobs::Opaque blank;
  blank.name = "no operation";
  blank.fault = "argument `job`: it was default-made; add what an operation returns";
  recording.add(std::move(blank));
}

}  // namespace

Batch::Batch() noexcept = default;
Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

Batch::Batch(const Batch& other)
    : recording_(std::make_unique<detail::jobs::Recording>(other.recording())) {}

Batch& Batch::operator=(const Batch& other) { return *this = Batch(other); }

void Batch::add(const Job& job) {
  detail::jobs::Recording& jobs = recording_ ? *recording_ : recording();
  if (job.detail.form.op == detail::Op::opaque) return add_blank_job(jobs);
  jobs.add(job);
}

void Batch::add(Task task) {
  detail::jobs::Opaque opaque;
  opaque.name = std::move(task.detail.name);
  opaque.footprint = std::move(task.detail.footprint);
  opaque.cpu_body = std::move(task.detail.cpu_body);
  opaque.device = task.detail.device;
  opaque.capturable = task.detail.capturable;
  if (task.detail.body) {
    opaque.body = [body = std::move(task.detail.body)](const detail::jobs::Opaque& /*job*/,
                                                       const Lane& lane) {
      body(lane);
      return 0;
    };
  }
  recording().add(std::move(opaque));
}

std::size_t Batch::size() const noexcept { return recording().records.size(); }

void Batch::clear() noexcept {
  if (recording_) recording_->clear();
}

void Batch::reserve(std::size_t jobs) {
  detail::jobs::require_room(jobs);
  recording().records.reserve(jobs);
}

detail::jobs::Recording& Batch::recording() {
  if (!recording_) recording_ = std::make_unique<detail::jobs::Recording>();
  return *recording_;
}

const detail::jobs::Recording& Batch::recording() const noexcept {
  static const detail::jobs::Recording empty;
  return recording_ ? *recording_ : empty;
}

}  // namespace nppbatch
