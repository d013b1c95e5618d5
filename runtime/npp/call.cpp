#include <algorithm>

#include <nppbatch/call.hpp>
#include <nppbatch/error.hpp>

#include "runtime/jobs/recording.hpp"
#include "runtime/npp/binding.hpp"
#include "runtime/npp/opaque_call.hpp"

namespace nppbatch {

void Call::add_clause(const detail::Access* access) const {
  const std::size_t jobs = recording_->records.size();
  const detail::Op op = job_ < jobs ? recording_->form_of(job_).op : detail::Op::custom;
  if (op == detail::Op::image) {
    if (access != nullptr) recording_->promise(job_, *access);
    return;
  }
  if (op != detail::Op::opaque) throw InvalidArgument("this call is no longer in its batch");
  detail::jobs::Opaque& call = recording_->opaques[recording_->records[job_].word[0]];
  if (access != nullptr) recording_->add_clause(call, *access);
  call.known = true;
}

namespace detail {
namespace {

/// Every pointer of a fused function is data, so a C array there is only an address. Any other
/// attachment is a mistake, which the opaque form of the call can put into words.
bool has_only_addresses(const Arguments& arguments) {
  return std::all_of(
      arguments.attachments, arguments.attachments + arguments.attachment_count,
      [](const Attachment& given) { return given.argument.origin == Origin::array; });
}

}  // namespace

BoundFunction::BoundFunction(const jobs::NppFunction& bound)
    : function(bound), try_append(npp::Translation::appender_of(npp::Binding::of(bound))) {}

Call record_call(jobs::Recording& recording, const jobs::NppFunction& function,
                 const Arguments& arguments) {
  const npp::Binding& binding = npp::Binding::of(function);
  if (binding.translation && has_only_addresses(arguments)) {
    Job job;
    if (binding.translation->to_job(arguments.words, job)) {
      if (!recording.try_add(job)) recording.add(job);
      return {};
    }
  }
  if (!binding.image || !binding.image->record(recording, arguments))
    add_opaque_call(recording, binding, arguments);
  return {recording, recording.records.size() - 1};
}

}  // namespace detail
}  // namespace nppbatch
