#include "cli/jobs.hpp"

#include <string>
#include <vector>

#include <nppbatch/detail/job/bounds.hpp>
#include <nppbatch/views.hpp>

#include "cli/input_error.hpp"
#include "runtime/jobs/make_job.hpp"

namespace nppbatch::cli {
namespace {

using detail::Type;
using detail::jobs::Argument;

/// The type in which a Workspace holds `dtype`.
Type type_of(Dtype dtype) {
  switch (dtype) {  // clang-format off
    case Dtype::int8: return Type::s8;
    case Dtype::uint8: return Type::u8;
    case Dtype::int16: return Type::s16;
    case Dtype::uint16: return Type::u16;
    case Dtype::int32: return Type::s32;
    case Dtype::uint32: return Type::u32;
    case Dtype::int64: return Type::s64;
    case Dtype::uint64: return Type::none;
    case Dtype::float16: return Type::f16;
    case Dtype::float32: return Type::f32;
    case Dtype::float64: return Type::f64;
    case Dtype::complex64: return Type::cf32;
    default: return Type::cf64;
  }  // clang-format on
}

detail::Operand view_of(const Samples& samples, const Operands& operands) {
  // Until it has a type, a view is the same whatever its elements, but for its steps.
  const auto* data = static_cast<const std::uint8_t*>(operands.input);
  if (operands.offsets != nullptr) {
    return segments(signal(data, operands.width), operands.offsets, operands.items).operand();
  }
  const std::size_t row = operands.width * facts_of(type_of(samples.array.dtype)).bytes;
  if (samples.labels) {
    const DtypeInfo& label = info_of(samples.labels->image().dtype);
    const auto* labels = static_cast<const std::uint8_t*>(operands.labels);
    return detail::with_labels(
        image(data, row, samples.width, samples.height).operand(),
        image(labels, samples.width * label.size, samples.width, samples.height).operand(),
        label.dtype == Dtype::uint64 ? Type::s64 : type_of(label.dtype), operands.items);
  }
  detail::Operand view;
  view.image = samples.image;
  view.width = operands.width;
  view.height = samples.image ? samples.height : 1;
  view.count = operands.items;
  view.data = {detail::address_of(data), samples.image ? row : 0, row * view.height};
  return view;
}

Argument input_of(const Problem& problem, const Operands& operands) {
  detail::Operand view = view_of(problem.samples, operands);
  view.finite = problem.finite;
  return Argument::view(type_of(problem.samples.array.dtype), view);
}

/// Several columns are a complex number, a point or a rectangle, unless they are bins.
Type type_of(const Output& output, Signature signature) {
  if (output.columns.size() == 1 || signature == Signature::bins) return type_of(output.dtype);
  if (signature == Signature::box) return Type::rect;
  if (output.dtype == Dtype::int32) return Type::point;
  return output.dtype == Dtype::float32 ? Type::cf32 : Type::cf64;
}

template <class T>
void add_bounds(const Problem& problem, std::vector<Argument>& arguments) {
  using Bound = detail::Bound<T>;
  const detail::Interval<T> range(static_cast<Bound>(problem.lower),
                                  static_cast<Bound>(problem.upper));
  if (range.bounds == detail::bounds_excluded) {
    const DtypeInfo& type = info_of(problem.samples.array.dtype);
    throw InputError("--range holds no " + std::string(type.name) + " value");
  }
  arguments.push_back(Argument::scalar(detail::type_of<T>, &range.lower));
  arguments.push_back(Argument::scalar(detail::type_of<T>, &range.upper));
}

void add_bounds(Type type, const Problem& problem, std::vector<Argument>& arguments) {
  switch (type) {  // clang-format off
    case Type::u8: return add_bounds<std::uint8_t>(problem, arguments);
    case Type::u16: return add_bounds<std::uint16_t>(problem, arguments);
    case Type::s16: return add_bounds<std::int16_t>(problem, arguments);
    case Type::s32: return add_bounds<std::int32_t>(problem, arguments);
    case Type::f32: return add_bounds<float>(problem, arguments);
    default: return add_bounds<double>(problem, arguments);
  }  // clang-format on
}

}  // namespace

bool takes(Op op, Dtype dtype) {
  const Type type = type_of(dtype);
  return detail::supported({op, type, type, type, detail::Variant::plain});
}

Job make_job(const Problem& problem, const Operands& operands) {
  const Signature signature = problem.operation.signature;
  std::vector<Argument> arguments{input_of(problem, operands)};
  for (std::size_t i = 0; i < problem.outputs.size(); ++i) {
    arguments.push_back(
        Argument::array(type_of(problem.outputs[i], signature), operands.outputs[i]));
  }
  int option = problem.ddof;
  if (signature == Signature::crossings) option = static_cast<int>(problem.crossing);
  if (signature == Signature::in_range) add_bounds(arguments[0].type, problem, arguments);
  if (signature == Signature::bins) {
    option = problem.bins;
    const bool integers = info_of(problem.samples.array.dtype).is_integer();
    add_bounds(integers ? Type::s32 : arguments[0].type, problem, arguments);
  }
  if (problem.operation.has(detail::takes_fraction)) {
    arguments.push_back(Argument::scalar(Type::f64, &problem.q));
  }
  return detail::jobs::make_job(problem.operation.op, arguments, {option});
}

}  // namespace nppbatch::cli
