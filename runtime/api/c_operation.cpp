#include <algorithm>
#include <cstring>
#include <string>

#include <nppbatch/error.hpp>

#include "runtime/api/c_batch.hpp"
#include "runtime/jobs/named_operations.hpp"

namespace nppbatch::detail::api {
namespace {

template <class T>
const T* not_null(const T* pointer) {
  if (pointer == nullptr) throw InvalidArgument("null pointer");
  return pointer;
}

jobs::Numbers integers_of(const nppbatch_argument& given, std::size_t count) {
  jobs::Numbers numbers{{}, count};
  std::copy_n(given.value.integers, count, numbers.values.begin());
  return numbers;
}

jobs::Numbers doubles_of(const nppbatch_argument& given) {
  const auto [data, bytes] = given.value.memory;
  jobs::Numbers numbers{{}, bytes / sizeof(double)};
  if (given.type != NPPBATCH_TYPE_DOUBLE || bytes % sizeof(double) != 0 ||
      numbers.count > numbers.values.size()) {
    throw InvalidArgument("a host array must have the type double, and at most " +
                          std::to_string(numbers.values.size()) + " entries");
  }
  std::memcpy(numbers.values.data(), not_null(data), bytes);
  return numbers;
}

jobs::Given value_of(const nppbatch_argument& given) {
  if (given.kind != NPPBATCH_KIND_POINTER && given.kind != NPPBATCH_KIND_HOST) check_no_type(given);
  const auto& value = given.value;
  switch (given.kind) {
    case NPPBATCH_KIND_NONE:
      return {};
    case NPPBATCH_KIND_INTEGER:
      return jobs::Number::whole(value.integer);
    case NPPBATCH_KIND_REAL:
      return jobs::Number{value.reals[0]};
    case NPPBATCH_KIND_COMPLEX:
      return jobs::Number{value.reals[0], value.reals[1]};
    case NPPBATCH_KIND_SIZE:
    case NPPBATCH_KIND_POINT:
      return integers_of(given, 2);
    case NPPBATCH_KIND_RECT:
      return integers_of(given, 4);
    case NPPBATCH_KIND_POINTER:
      return jobs::Entries{element_type(given.type, "type"), const_cast<void*>(value.memory.data)};
    case NPPBATCH_KIND_HOST:
      return doubles_of(given);
    case NPPBATCH_KIND_VIEW:
      return std::visit([](const auto& view) { return jobs::Given(view); },
                        translate(*not_null(value.view)));
    case NPPBATCH_KIND_WORD:
      return std::string_view(not_null(value.word));
    default:
      throw InvalidArgument("no operation takes kind " + std::to_string(given.kind));
  }
}

/// Arrays have a type. The results of an image operation are structs, which have none.
void check_pointer(const jobs::NamedOperation& operation, jobs::Parameter::Kind kind,
                   nppbatch_type type) {
  using Kind = jobs::Parameter::Kind;
  const bool typed = type != NPPBATCH_TYPE_NONE;
  if (kind == Kind::result && operation.rows.empty()) {
    if (typed)
      throw InvalidArgument(
          "its entries are nppbatch_peak, so it has no type; use nppbatch_arg_pointer(p)");
  } else if (kind == Kind::result || kind == Kind::scalar || kind == Kind::operand ||
             kind == Kind::matrix) {
    if (!typed) throw InvalidArgument("it needs a type; use nppbatch_arg_array(p, type)");
  }
}

}  // namespace

void add_operation(Batch& batch, std::string_view name, CArguments arguments) {
  if (name.substr(0, 3) == "npp") {
    throw InvalidArgument("there is no operation `" + std::string(name) +
                          "`; give an NPP function to nppbatch_batch_call");
  }
  const jobs::NamedOperation& operation = jobs::named_operation(name);
  if (arguments.size() > operation.parameters.size()) {
    throw InvalidArgument(std::string(name) + " takes at most " +
                          std::to_string(operation.parameters.size()) + " arguments, not " +
                          std::to_string(arguments.size()));
  }
  jobs::GivenList given;
  std::size_t unnamed = 0;
  for (const nppbatch_argument& argument : arguments) {
    const std::size_t position =
        argument.name != nullptr ? operation.position_of(argument.name) : unnamed++;
    try {
      if (given[position].index() != 0) throw InvalidArgument("it is given twice");
      if (argument.kind == NPPBATCH_KIND_POINTER)
        check_pointer(operation, operation.parameters[position].kind, argument.type);
      given[position] = value_of(argument);
    } catch (const InvalidArgument& error) {
      operation.refuse(operation.parameters[position].name, error.what());
    }
  }
  std::visit([&](const auto& job) { batch.add(job); }, make_job(operation, given));
}

}  // namespace nppbatch::detail::api
