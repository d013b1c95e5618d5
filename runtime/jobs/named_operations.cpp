#include "runtime/jobs/named_operations.hpp"

#include <algorithm>

#include <nppbatch/error.hpp>
#include <nppbatch/filters.hpp>
#include <nppbatch/matching.hpp>

#include "runtime/jobs/typed_images.hpp"

namespace nppbatch::detail::jobs {
namespace {

using Kind = Parameter::Kind;
using Parameters = std::vector<Parameter>;

Parameters operator+(Parameters first, const Parameters& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

template <class Enum>
Parameter choice(const char* name, std::vector<std::string_view> words, Enum preset) {
  return {name, Kind::word, true, std::move(words), static_cast<int>(preset)};
}

/// The option of count_in_range is worked out from its bounds.
Parameters option_of(const Schema& schema) {
  const OptionRule& rule = schema.operands.option;
  if (schema.op == Op::convert) {
    return {choice("rounding", {"nearest_even", "nearest_away", "toward_zero"}, Rounding{})};
  }
  if (schema.op == Op::zero_crossings) {
    return {choice("crossing", {"opposite_signs", "sign_change", "half_steps"}, Crossing{})};
  }
  if (rule.name == nullptr || schema.op == Op::count_in_range) return {};
  return {{rule.name, Kind::integer, rule.least <= 0}};
}

Parameters parameters_of(const Schema& schema) {
  Parameters inputs, outputs, options;
  for (const Slot& slot : schema.operands) {
    if (slot.role == Role::input) inputs.push_back({slot.name, Kind::input});
    if (slot.role == Role::scalar) inputs.push_back({slot.name, Kind::scalar});
    if (slot.role == Role::output) outputs.push_back({slot.name, Kind::output});
    if (slot.role == Role::update) outputs.push_back({slot.name, Kind::update});
    if (slot.role == Role::result) outputs.push_back({slot.name, Kind::result, slot.optional});
  }
  for (const Parameter& option : option_of(schema))
    (option.optional ? options : inputs).push_back(option);
  if (schema.operands.has(takes_scale)) options.push_back({"scale", Kind::integer, true});
  return inputs + outputs + options;
}

/// Of an operation that the catalogue does not have too.
Parameters parameters_of(ImageOp op) {
  const auto border = [](Border preset) {
    return Parameters{choice("border", {"constant", "replicate", "reflect", "wrap"}, preset),
                      {"fill", Kind::channels, true}};
  };
  const auto mapping = [](const Parameters& between) {
    return Parameters{{"source", Kind::input}} + between + Parameters{{"out", Kind::output}};
  };
  const Parameters sampling =
      Parameters{choice("interpolation", {"nearest", "linear", "cubic", "area"},
                        Sampling{}.interpolation)} +
      border(Sampling{}.border);
  const auto filter = [&](const Parameter& window) {
    return mapping({window}) + border(Filtering{}.border) +
           Parameters{{"region", Kind::rect, true},
                      {"isolated", Kind::flag, true},
                      {"anchor", Kind::point, true}};
  };
  const auto match = [](const Parameter& out) {
    return Parameters{
        {"areas", Kind::input},
        {"templates", Kind::input},
        out,
        choice("score", {"pearson", "cosine", "product", "squared_distance"}, Matching{}.score),
        choice("overlap", {"valid", "same", "full"}, Matching{}.overlap)};
  };

  switch (op) {
    case ImageOp::resize:
      return mapping({}) + sampling +
             Parameters{{"antialias", Kind::flag, true}, {"letterbox", Kind::flag, true}};
    case ImageOp::warp_affine:
    case ImageOp::warp_perspective:
      return mapping({{"matrix", Kind::matrix}}) + sampling;
    case ImageOp::remap:
      return mapping({{"map", Kind::input}}) + sampling;
    case ImageOp::gaussian:
      return filter({"sigma", Kind::real});
    case ImageOp::box:
      return filter({"window", Kind::size});
    case ImageOp::convolve:
      return filter({"taps", Kind::input});
    case ImageOp::sobel:
      return filter({"axis", Kind::word, false, {"x", "y"}});
    case ImageOp::erode:
    case ImageOp::dilate:
      return filter({"window", Kind::window});
    case ImageOp::match_template:
      return match({"out", Kind::output});
    case ImageOp::match_peak:
      return match({"peaks", Kind::result}) +
             Parameters{choice("fit", {"parabolic", "gaussian"}, Matching{}.fit)};
    default:
      return mapping({});
  }
}

std::vector<NamedOperation> describe_all() {
  std::vector<NamedOperation> all;
  const auto find = [&](std::string_view name) {
    return std::find_if(all.begin(), all.end(), [&](const auto& one) { return one.name == name; });
  };
  // The rows `X_scalar` and `scalar_X` are overloads of X, with a scalar on that side.
  constexpr std::size_t affix = std::string_view("scalar_").size();
  for (const Schema& schema : catalogue::schemas) {
    const std::string_view name = schema.name;
    const std::size_t at = name.find("scalar");
    if (at == std::string_view::npos) {
      all.push_back({parameters_of(schema), name, {schema.op}, {}});
      continue;
    }
    const auto overloaded = find(name.substr(at == 0 ? affix : 0, name.size() - affix));
    overloaded->rows.push_back(schema.op);
    overloaded->parameters[at == 0 ? 0 : 1].kind = Kind::operand;
  }
  for (std::size_t i = 0; i < std::size(typed_image_names); ++i) {
    const auto op = static_cast<ImageOp>(i);
    const auto overloaded = find(typed_image_names[i]);
    if (overloaded != all.end()) {
      overloaded->image = op;
    } else {
      all.push_back({parameters_of(op), typed_image_names[i], {}, op});
    }
  }
  return all;
}

}  // namespace

std::size_t NamedOperation::position_of(std::string_view parameter) const {
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].name == parameter) return i;
  }
  std::string names;
  for (const Parameter& known : parameters)
    names += (names.empty() ? "" : ", ") + std::string(known.name);
  refuse(parameter, "there is none of that name; it takes " + names);
}

void NamedOperation::refuse(std::string_view parameter, const std::string& cause) const {
  throw InvalidArgument(std::string(name) + ", argument `" + std::string(parameter) +
                        "`: " + cause);
}

const std::vector<NamedOperation>& named_operations() {
  static const std::vector<NamedOperation> all = describe_all();
  return all;
}

const NamedOperation& named_operation(std::string_view name) {
  for (const NamedOperation& operation : named_operations()) {
    if (operation.name == name) return operation;
  }
  throw InvalidArgument("there is no operation `" + std::string(name) + "`");
}

}  // namespace nppbatch::detail::jobs
