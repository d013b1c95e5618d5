#include "runtime/plan/names.hpp"

#include <sstream>

#include <nppbatch/error.hpp>

#include "runtime/plan/npp_function.hpp"
#include "runtime/plan/regions.hpp"

namespace nppbatch::detail {
namespace {

std::string output_name(const Form& form, std::uint32_t word) {
  if (!has_row(form.op)) return "out";
  std::istringstream names(row_of(form.op).outputs);
  std::string name;
  for (std::uint32_t i = 0; i <= word; ++i) {
    if (form.word[i].role >= Role::output) names >> name;
  }
  const bool split = word + 1 < max_words && form.word[word + 1].role == Role::result;
  return name == "index" && split ? "x" : name;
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
  if (form.op == Op::opaque) return recording.opaque_of(job).name;
  if (form.function != nullptr) return std::string(form.function->name);
  return has_row(form.op) ? row_of(form.op).name : "custom operation";
}

std::string job_label(const Recording& recording, std::size_t job) {
  return "job " + std::to_string(job) + " (" + job_name(recording, job) + ")";
}

std::string argument_name(const Recording& recording, std::size_t job, std::uint32_t argument) {
  const Form& form = recording.form_of(job);
  if (form.op == Op::opaque) {
    const CallOperand* operand = recording.opaque_of(job).operand(argument);
    return operand != nullptr ? operand->name : "footprint";
  }
  if (argument >= max_words) return shape_name(form.shapes, argument);
  switch (form.word[argument].role) {
    case Role::input:
      if (form.word[1].role != Role::input) return "input";
      return argument == 0 ? "a" : "b";
    case Role::mask:
      return "mask";
    case Role::argument:
      return "per_item";
    case Role::scalar:
    case Role::unused:
      return "scalar";
    default:
      return output_name(form, argument);
  }
}

void refuse(const Recording& recording, std::size_t job, const std::string& argument,
            const std::string& cause) {
  throw InvalidArgument(job_label(recording, job) + ", argument `" + argument + "`: " + cause, job);
}

}  // namespace nppbatch::detail
