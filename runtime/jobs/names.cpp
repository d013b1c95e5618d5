#include "runtime/jobs/names.hpp"

#include <nppbatch/error.hpp>

#include "runtime/jobs/npp_function.hpp"
#include "runtime/jobs/regions.hpp"
#include "runtime/jobs/typed_images.hpp"
#include "runtime/jobs/wording.hpp"

namespace nppbatch::detail::jobs {
namespace {

/// An operation of the caller's has no schema.
const char* custom_name(const Form& form, std::uint32_t word) {
  const Role role = form.word[word].role;
  if (role == Role::input && form.word[1].role == Role::input) return word == 0 ? "a" : "b";
  if (role == Role::input) return "input";
  if (role == Role::mask) return "mask";
  if (role == Role::argument) return "per_item";
  return role == Role::scalar || role == Role::unused ? "operation" : "out";
}

std::string shape_name(const DeviceShapes& shapes, std::uint32_t argument) {
  if (argument == lengths_argument) return "lengths";
  if (argument == count_argument) return "count";
  if (argument == report_argument) return "report";
  if (shapes.source == ShapeSource::segments) return "offsets";
  return shapes.source == ShapeSource::windows ? "starts" : "rects";
}

}  // namespace

std::string job_name(const Recording& recording, std::size_t job) {
  const Form& form = recording.form_of(job);
  if (form.op == Op::opaque) {
    const Opaque& opaque = recording.opaque_of(job);
    return opaque.is_task() ? recording.task_of(opaque).name : std::string(opaque.function->name);
  }
  if (form.function != nullptr) return std::string(form.function->name);
  if (form.op == Op::image) return typed_image_name(form);
  return has_schema(form.op) ? schema_of(form.op).name : "custom operation";
}

std::string job_label(const Recording& recording, std::size_t job) {
  return "job " + std::to_string(job) + " (" + job_name(recording, job) + ")";
}

std::string argument_name(const Recording& recording, std::size_t job, std::uint32_t argument) {
  const Form& form = recording.form_of(job);
  if (form.op == Op::opaque) {
    const auto accesses = recording.accesses_of(recording.opaque_of(job));
    const OpaqueAccess& access = accesses[argument];
    return access.is_operand() ? access.name : "footprint";
  }
  if (argument >= max_words) return shape_name(form.shapes, argument);
  if (form.op == Op::image) {
    return form.function != nullptr ? form.function->parameter_of_word[argument]
                                    : typed_image_argument(form, argument);
  }
  if (!has_schema(form.op)) return custom_name(form, argument);
  const auto word = static_cast<int>(argument);
  const Slot* slot = slot_of(form, word);
  if (slot == nullptr) return "out";
  if (slot->role == Role::mask && form.shapes.source == ShapeSource::labels) return "labels";
  return is_x(form, word) ? "x" : slot->name;
}

std::string parameter_name(const Recording& recording, std::size_t job, std::uint32_t argument) {
  const NppFunction* function = recording.form_of(job).function;
  if (function != nullptr && argument < max_words) return function->parameter_of_word[argument];
  return argument_name(recording, job, argument);
}

void refuse(const Recording& recording, std::size_t job, const std::string& argument,
            const std::string& cause) {
  throw InvalidArgument(about_argument(job_label(recording, job), argument, cause), job);
}

}  // namespace nppbatch::detail::jobs
