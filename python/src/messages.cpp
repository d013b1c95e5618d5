#include "python/src/messages.hpp"

#include <cctype>

#include "python/src/constant.hpp"
#include "python/src/view.hpp"
#include "runtime/jobs/wording.hpp"

namespace nppbatch::python {
namespace {

/// A new result is wrong only because of what it takes after.
std::string_view parameter_for(const Request& request, std::string_view blamed) {
  if (blamed != "out" || !request.out.is_none()) return blamed;
  return request.dtype.is_none() ? request.operation.parameters[0].name : "dtype";
}

bool first_is_view(const Request& request) {
  const nb::object first = request.arguments[0];
  if (is_list(first)) return true;
  return has_memory(first) && ViewParts::of(first).layout != Layout::per_item;
}

/// What Python calls an argument that the library names.
std::string_view in_python(const Request& request, std::string_view argument) {
  const auto& parameters = request.operation.parameters;
  for (const Parameter& parameter : parameters) {
    if (parameter.name == argument && is_output(parameter)) return "out";
  }
  // Where the operands commute, the library is given the view first.
  if (parameters[0].kind == Parameter::Kind::input &&
      parameters[1].kind == Parameter::Kind::operand && !first_is_view(request)) {
    if (argument == "a") return "b";
    if (argument == "b") return "a";
  }
  if (argument == "labels") return "label_image";
  if (argument == "matrices") return "matrix";
  return argument == "mask" && parameters[1].kind == Parameter::Kind::window ? "window" : argument;
}

std::string with_dtypes(std::string text) {
  constexpr std::pair<std::string_view, const char*> names[] = {{"complex float", "complex64"},
                                                                {"complex double", "complex128"},
                                                                {"float", "float32"},
                                                                {"double", "float64"},
                                                                {"half", "float16"}};
  for (const auto& [word, dtype] : names) {
    for (std::size_t at = 1; (at = text.find(word, at)) != std::string::npos; ++at) {
      if (text[at - 1] == ' ' && std::isalnum(text[at + word.size()]) == 0)
        text.replace(at, word.size(), dtype);
    }
  }
  return text;
}

}  // namespace

std::string message_for(const Request& request, std::string_view blamed, const std::string& cause) {
  return detail::jobs::about_argument(request.operation.name, parameter_for(request, blamed),
                                      cause);
}

std::string reworded(const Request& request, const std::string& message) {
  const std::size_t open = message.find('`'), close = message.find("`: ");
  if (close != std::string::npos) {
    return message_for(
        request, in_python(request, std::string_view(message).substr(open + 1, close - open - 1)),
        with_dtypes(message.substr(close + 3)));
  }
  // It blames no argument for a combination of types that has no kernel.
  const std::size_t verb = message.find(" does not take");
  if (verb == std::string::npos) return message;
  const NamedOperation& operation = request.operation;
  return message_for(
      request,
      operation.parameters[operation.rows.size() > 1 && !first_is_view(request) ? 1 : 0].name,
      "this operation" + with_dtypes(message.substr(verb)));
}

}  // namespace nppbatch::python
