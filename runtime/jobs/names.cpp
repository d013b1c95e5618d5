#include "runtime/jobs/names.hpp"

#include <string_view>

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
  return shapes.source == ShapeSource::windows ? "starts" : "boxes";
}

// The rows `X_scalar` and `scalar_X` are overloads of X(a, b), with a scalar on that side.
constexpr std::string_view scalar_first = "scalar_", scalar_second = "_scalar";

bool has_scalar_first(std::string_view row) { return row.find(scalar_first) == 0; }

std::string_view function_of(std::string_view row) {
  return has_scalar_first(row) ? row.substr(scalar_first.size())
                               : row.substr(0, row.find(scalar_second));
}

const char* name_in_function(std::string_view row, const Slot& slot) {
  if (function_of(row) == row || (slot.role != Role::input && slot.role != Role::scalar))
    return slot.name;
  return (slot.role == Role::scalar) == has_scalar_first(row) ? "a" : "b";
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
  return std::string(has_schema(form.op) ? function_of(schema_of(form.op).name)
                                         : "custom operation");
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
  if (form.function != nullptr && form.function->parameter_of_word[argument] != nullptr)
    return form.function->parameter_of_word[argument];
  if (form.op == Op::image) return typed_image_argument(form, argument);
  if (!has_schema(form.op)) return custom_name(form, argument);
  const auto word = static_cast<int>(argument);
  const Slot* slot = slot_of(form, word);
  if (slot == nullptr) return "out";
  if (slot->role == Role::mask && form.shapes.source == ShapeSource::labels) return "labels";
  return is_x(form, word) ? "x" : name_in_function(schema_of(form.op).name, *slot);
}

void refuse(const Recording& recording, std::size_t job, const std::string& argument,
            const std::string& cause) {
  throw InvalidArgument(about_argument(job_label(recording, job), argument, cause), job);
}

}  // namespace nppbatch::detail::jobs
