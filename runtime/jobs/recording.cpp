#include "runtime/jobs/recording.hpp"

#include <string>
#include <utility>

#include <nppbatch/detail/job/job_builder.hpp>
#include <nppbatch/error.hpp>

namespace nppbatch::detail::jobs {

static_assert(sizeof(Record) == 64);

void refuse_more_jobs() {
  throw LimitExceeded("a batch holds at most " + std::to_string(limits::max_jobs) + " jobs");
}

Opaque& Recording::add(Opaque&& opaque) {
  Job job = blank_job();
  job.detail.form.op = Op::opaque;
  job.detail.record.word[0] = opaques.size();
  // In this order a failure leaves no record without its job.
  opaques.push_back(std::move(opaque));
  add(job);
  return opaques.back();
}

void Recording::clear() noexcept {
  records.clear();
  forms.clear();
  opaques.clear();
  index_.clear();
}

}  // namespace nppbatch::detail::jobs
