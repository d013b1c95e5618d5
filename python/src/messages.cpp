#include "python/src/messages.hpp"

#include <cctype>

#include "python/src/view.hpp"
#include "runtime/jobs/wording.hpp"

namespace nppbatch::python {
namespace {

std::string_view parameter_for(const Request& request, std::string_view blamed) {
  const NamedOperation& operation = request.operation;
  if (operation.rows.size() > 1 && (blamed == "input" || blamed == "scalar")) {
    const nb::object first = request.arguments[0];
    const bool first_is_view = has_memory(first) && ViewParts::of(first).layout != Layout::per_item;
    return operation.parameters[first_is_view == (blamed == "input") ? 0 : 1].name;
  }
  const auto& results = results_of(operation);
  const bool is_result = std::find(results.begin(), results.end(), blamed) != results.end();
  if (!is_result || blamed == "accumulator") return blamed;
  if (!request.out.is_none()) return "out";
  return request.dtype.is_none() ? operation.parameters[0].name : "dtype";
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
    return message_for(request, message.substr(open + 1, close - open - 1),
                       with_dtypes(message.substr(close + 3)));
  }
  // It blames no argument for a combination of types that has no kernel.
  const std::size_t verb = message.find(" does not take");
  if (verb == std::string::npos) return message;
  const NamedOperation& operation = request.operation;
  return message_for(request, operation.rows.size() > 1 ? "input" : operation.parameters[0].name,
                     "this operation" + with_dtypes(message.substr(verb)));
}

}  // namespace nppbatch::python
