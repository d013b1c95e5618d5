#include "tests/npp/verdict.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <optional>

#include "runtime/npp/equivalent.hpp"
#include "tests/npp/known_differences.hpp"
#include "tests/npp/naive_answer.hpp"

namespace nppbatch::test {
namespace {

using detail::Op;

class Tolerance {
 public:
  Tolerance(const Trials& trials, const Trial& trial)
      : trials_(trials), trial_(trial), op_(trials.function.interface.meaning.op) {}

  Real of(const Span& output, std::size_t element, Number npp) const {
    if (is_integer(component_of(output.type)) || is_exact(output.type)) return 0;
    const bool single = component_of(output.type) == Type::f32 ||
                        component_of(trial_.inputs.front().type) == Type::f32;
    const bool reduces = !trials_.function.layout.results.empty();
    const Real bound = reduces ? (single ? 0x1p-16L : 0x1p-40L) : (single ? 0x1p-20L : 0x1p-48L);
    return bound * size(element, std::abs(npp));
  }

 private:
  bool is_exact(Type output) const {
    switch (op_) {
      case Op::min_value:
      case Op::max_value:
      case Op::min_max:
      case Op::min_index:
      case Op::max_index:
      case Op::min_max_index:
      case Op::minimum:
      case Op::maximum:
      case Op::zero_crossings:
      case Op::add:
      case Op::subtract:
      case Op::add_scalar:
      case Op::subtract_scalar:
      case Op::scalar_subtract:
      case Op::abs:
      case Op::replace_below:
      case Op::replace_above:
      case Op::replace_outside:
      case Op::fill:
      case Op::copy:
      case Op::convert:
        return true;
      case Op::multiply:
      case Op::multiply_scalar:
      case Op::square:
      case Op::clamp_below:
      case Op::clamp_above:
        return !is_complex(output);
      default:
        return false;
    }
  }

  Real magnitude(std::size_t input, std::size_t element) const {
    const Span& span = trial_.inputs[input];
    const Real size = std::abs(load(span.type, &trials_.memory[span.offset_of(element)]));
    return std::isfinite(size) ? size : 0;
  }

  Real size(std::size_t element, Real npp) const {
    const std::size_t count = trial_.inputs.front().size();
    Real size = 0;
    switch (op_) {
      case Op::sum:
      case Op::mean:
        for (std::size_t i = 0; i < count; ++i) size += magnitude(0, i);
        return op_ == Op::mean ? size / static_cast<Real>(count) : size;
      case Op::dot:
        for (std::size_t i = 0; i < count; ++i) size += magnitude(0, i) * magnitude(1, i);
        return size;
      case Op::stddev:
      case Op::mean_stddev:
        for (std::size_t i = 0; i < count; ++i) size = std::max(size, magnitude(0, i));
        return size;
      case Op::add_product:
      case Op::add_product_scalar:
        return npp + 2 * magnitude(trial_.inputs.size() - 1, element);
      case Op::log:
        return std::max<Real>(npp, 1);
      default:
        return npp;
    }
  }

  const Trials& trials_;
  const Trial& trial_;
  Op op_;
};

bool close(Real npp, Real ours, Real tolerance) {
  if (std::isnan(npp) || std::isnan(ours)) return std::isnan(npp) && std::isnan(ours);
  return npp == ours || (std::isfinite(tolerance) && std::abs(npp - ours) <= tolerance);
}

std::string status_text(const Outcome& outcome) {
  return outcome.status < 0 ? detail::npp::status_name(outcome.status) : "accepted";
}

/// The first difference, if there is one.
std::optional<std::string> compare(const Trials& trials, const Trial& trial, const Outcome& npp,
                                   const Outcome& ours) {
  if (npp.status < 0 && ours.status < 0) return {};
  if (npp.status < 0 || ours.status < 0) {
    return "NPP " + status_text(npp) + ", ours " + (ours.status < 0 ? "refused" : "accepted");
  }
  if (npp.outputs == ours.outputs) return {};
  if (npp.outputs.size() != ours.outputs.size()) return "outputs of different sizes";

  const Tolerance tolerance(trials, trial);
  std::size_t offset = 0, position = 0;
  for (const Span& span : trial.outputs) {
    const std::size_t bytes = bytes_of(span.type);
    for (std::size_t i = 0; i < span.size(); ++i, ++position, offset += bytes) {
      if (std::memcmp(&npp.outputs[offset], &ours.outputs[offset], bytes) == 0) continue;
      const Number a = load(span.type, &npp.outputs[offset]);
      const Number b = load(span.type, &ours.outputs[offset]);
      const Real allowed = tolerance.of(span, i, a);
      if (close(a.real(), b.real(), allowed) && close(a.imag(), b.imag(), allowed)) continue;
      return '[' + std::to_string(position) + "] NPP " + text_of(a, span.type) + ", ours " +
             text_of(b, span.type);
    }
  }
  return {};
}

/// The first output that the naive reference does not admit, if there is one.
std::optional<std::string> check_naively(const Trials& trials, const Trial& trial,
                                         const Outcome& ours) {
  if (ours.status < 0) return "ours refused";
  const std::vector<Expected> answer = naive_answer(trials, trial);
  std::size_t offset = 0, position = 0;
  for (const Span& span : trial.outputs) {
    for (std::size_t i = 0; i < span.size(); ++i, ++position, offset += bytes_of(span.type)) {
      const Number got = load(span.type, &ours.outputs.at(offset));
      if (answer.at(position).admits(span.type, got)) continue;
      return '[' + std::to_string(position) + "] reference " +
             text_of(answer[position].value, span.type) + ", ours " + text_of(got, span.type);
    }
  }
  return {};
}

/// What is wrong with an outcome that differs from NPP's as `difference` says, if anything is.
std::optional<std::string> fault_in(const Trials& trials, const Trial& trial, const Outcome& ours,
                                    const std::string& difference) {
  const Difference* known = known_difference(trials.function, trial.spec);
  if (known == nullptr) return difference;
  const auto fault = known->has_answer ? check_naively(trials, trial, ours) : std::nullopt;
  if (!fault) return {};
  return *fault + " (" + known->reason + ')';
}

std::string input_text(const Span& span, const Bytes& memory) {
  std::string text;
  for (std::size_t i = 0; i < span.size(); ++i) {
    text += i != 0 && i % span.width == 0 ? " / " : " ";
    text += text_of(load(span.type, &memory[span.offset_of(i)]), span.type);
  }
  return text;
}

std::string output_text(const Trial& trial, const Outcome& outcome) {
  if (outcome.status < 0) return ' ' + status_text(outcome);
  std::string text;
  std::size_t offset = 0;
  for (const Span& span : trial.outputs) {
    if (offset != 0) text += " |";
    for (std::size_t i = 0; i < span.size(); ++i, offset += bytes_of(span.type)) {
      text += ' ' + text_of(load(span.type, &outcome.outputs.at(offset)), span.type);
    }
  }
  return outcome.status == 0 ? text : text + " (" + detail::npp::status_name(outcome.status) + ')';
}

}  // namespace

Verdict judge(const Trials& trials, const std::vector<Outcome>& npp,
              const std::vector<Outcome>& ours) {
  Verdict verdict;
  for (std::size_t i = 0; i < trials.trials.size(); ++i) {
    const Trial& trial = trials.trials[i];
    const auto difference = compare(trials, trial, npp.at(i), ours.at(i));
    if (!difference) {
      ++verdict.agreed;
    } else if (!fault_in(trials, trial, ours[i], *difference)) {
      ++verdict.excused;
    } else {
      verdict.failed.push_back(i);
    }
  }
  return verdict;
}

std::string summarize(const Trials& trials, std::size_t trial, const Outcome& npp,
                      const Outcome& ours) {
  const Trial& judged = trials.trials[trial];
  const auto difference = compare(trials, judged, npp, ours);
  return text_of(judged.spec) + ": " +
         (difference ? fault_in(trials, judged, ours, *difference).value_or("known") : "agrees");
}

std::string describe(const Trials& trials, std::size_t trial, const Outcome& npp,
                     const Outcome& ours) {
  const Trial& judged = trials.trials[trial];
  std::string text = std::string(trials.function.name) + ", " + summarize(trials, trial, npp, ours);
  for (const Span& span : judged.inputs) text += "\n  input  " + input_text(span, trials.memory);
  for (const Span& span : judged.masks) text += "\n  mask   " + input_text(span, trials.memory);
  if (!judged.scalars.empty()) text += "\n  scalars" + judged.scalars;
  return text + "\n  NPP    " + output_text(judged, npp) + "\n  ours   " +
         output_text(judged, ours);
}

}  // namespace nppbatch::test
