#include <nppbatch/batch.hpp>

#include <utility>

#include "runtime/jobs/recording.hpp"
#include "runtime/jobs/typed_images.hpp"

namespace nppbatch {

using detail::jobs::Recording;

Batch::Batch() noexcept = default;
Batch::Batch(Batch&& other) noexcept = default;
Batch& Batch::operator=(Batch&& other) noexcept = default;
Batch::~Batch() = default;

Batch::Batch(const Batch& other) : recording_(new Recording(other.recording())) {}

Batch& Batch::operator=(const Batch& other) { return *this = Batch(other); }

void Batch::Delete::operator()(detail::JobList* recording) const noexcept {
  delete static_cast<Recording*>(recording);
}

void Batch::add_any(const Job& job) {
  if (job.detail.form.op != detail::Op::opaque) return recording().add(job);
  // The zeros of `Job{}` would read as the batch's first task, so one with a fault stands for it.
  Task::Detail blank;
  blank.name = "no operation";
  recording().add(std::move(blank),
                  "argument `job`: it was default-made; add what an operation returns");
}

void Batch::add(const ImageJob& job) { add_typed_image(recording(), job.detail); }

void Batch::add(Task task) { recording().add(std::move(task.detail)); }

void Batch::add_temporary(const detail::Access& access) {
  // Of a masked view, neither the mask nor the pixels that it leaves out may be lost.
  if (access.effect == detail::Effect::overwrite) recording().temporaries.push_back(access);
}

std::size_t Batch::size() const noexcept { return recording().records.size(); }

void Batch::clear() noexcept {
  if (recording_) recording().clear();
}

void Batch::reserve(std::size_t jobs) { recording().reserve(jobs); }

Recording& Batch::recording() {
  if (!recording_) recording_.reset(new Recording);
  return static_cast<Recording&>(*recording_);
}

const Recording& Batch::recording() const noexcept {
  static const Recording empty{};
  return recording_ ? static_cast<const Recording&>(*recording_) : empty;
}

}  // namespace nppbatch
