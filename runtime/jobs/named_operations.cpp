#include "runtime/jobs/named_operations.hpp"

#include <algorithm>
#include <set>

#include <nppbatch/error.hpp>
#include <nppbatch/filters.hpp>
#include <nppbatch/matching.hpp>

#include "runtime/jobs/named_jobs.hpp"
#include "runtime/jobs/typed_images.hpp"
#include "runtime/jobs/wording.hpp"

// No switch here has a default, so a new operation or enumerator does not compile until it is
// added.
#pragma GCC diagnostic error "-Wswitch"

namespace nppbatch::detail::jobs {
namespace {

using Kind = Parameter::Kind;
using Parameters = std::vector<Parameter>;

Parameters operator+(Parameters first, const Parameters& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// The word for each enumerator, and null past the last.
// clang-format off
const char* word_for(Rounding value) {
  switch (value) {
    case Rounding::nearest_even: return "nearest_even";
    case Rounding::nearest_away: return "nearest_away";
    case Rounding::toward_zero: return "toward_zero";
  }
  return nullptr;
}

const char* word_for(Crossing value) {
  switch (value) {
    case Crossing::opposite_signs: return "opposite_signs";
    case Crossing::sign_change: return "sign_change";
    case Crossing::half_steps: return "half_steps";
  }
  return nullptr;
}

const char* word_for(Interpolation value) {
  switch (value) {
    case Interpolation::nearest: return "nearest";
    case Interpolation::linear: return "linear";
    case Interpolation::cubic: return "cubic";
    case Interpolation::area: return "area";
  }
  return nullptr;
}

const char* word_for(Border value) {
  switch (value) {
    case Border::constant: return "constant";
    case Border::replicate: return "replicate";
    case Border::reflect: return "reflect";
    case Border::wrap: return "wrap";
  }
  return nullptr;
}

const char* word_for(Axis value) {
  switch (value) {
    case Axis::x: return "x";
    case Axis::y: return "y";
  }
  return nullptr;
}

const char* word_for(Score value) {
  switch (value) {
    case Score::pearson: return "pearson";
    case Score::cosine: return "cosine";
    case Score::product: return "product";
    case Score::squared_distance: return "squared_distance";
  }
  return nullptr;
}

const char* word_for(Overlap value) {
  switch (value) {
    case Overlap::valid: return "valid";
    case Overlap::same: return "same";
    case Overlap::full: return "full";
  }
  return nullptr;
}

const char* word_for(PeakFit value) {
  switch (value) {
    case PeakFit::parabolic: return "parabolic";
    case PeakFit::gaussian: return "gaussian";
  }
  return nullptr;
}
// clang-format on

template <class Enum>
Parameter choice(const char* name, Enum preset, bool optional = true) {
  Parameter parameter{name, Kind::word, optional, {}, static_cast<int>(preset)};
  for (int i = 0; const char* word = word_for(static_cast<Enum>(i)); ++i)
    parameter.words.emplace_back(word);
  return parameter;
}

/// The option of count_in_range is worked out from its bounds.
Parameters option_of(const Schema& schema) {
  const OptionRule& rule = schema.operands.option;
  if (schema.op == Op::convert) return {choice("rounding", Rounding{})};
  if (schema.op == Op::zero_crossings) return {choice("crossing", Crossing{})};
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

Parameters mapping(const Parameters& between = {}) {
  return Parameters{{"input", Kind::input}} + between + Parameters{{"out", Kind::output}};
}

Parameters border(Border preset) {
  return {choice("border", preset), {"fill", Kind::channels, true}};
}

Parameters sampling(const Parameters& between) {
  return mapping(between) + Parameters{choice("interpolation", Sampling{}.interpolation)} +
         border(Sampling{}.border);
}

Parameters resizing() {
  return sampling({}) +
         Parameters{{"antialias", Kind::flag, true}, {"letterbox", Kind::flag, true}};
}

Parameters filtering(const Parameter& window) {
  return mapping({window}) + border(Filtering{}.border) +
         Parameters{{"region", Kind::rect, true},
                    {"isolated", Kind::flag, true},
                    {"anchor", Kind::point, true}};
}

Parameters matching(const Parameter& out) {
  return {{"areas", Kind::input},
          {"templates", Kind::input},
          out,
          choice("score", Matching{}.score),
          choice("overlap", Matching{}.overlap)};
}

Parameters peak_matching() {
  return matching({"peaks", Kind::result}) + Parameters{choice("fit", Matching{}.fit)};
}

struct ImageForm {
  ImageJobMaker make;
  Parameters (*parameters)();  ///< Null for an overload of a row of the catalogue, which has them.
};

/// Empty past the last operation.
constexpr std::optional<ImageForm> form_of(ImageOp op) {
  switch (op) {
    case ImageOp::resize:
      return ImageForm{make_resize, resizing};
    case ImageOp::warp_affine:
    case ImageOp::warp_perspective:
      return ImageForm{make_warp, [] { return sampling({{"matrix", Kind::matrix}}); }};
    case ImageOp::remap:
      return ImageForm{make_remap, [] { return sampling({{"map", Kind::input}}); }};
    case ImageOp::convert_color:
      return ImageForm{make_color_conversion, [] { return mapping(); }};
    case ImageOp::add:
    case ImageOp::subtract:
    case ImageOp::multiply:
    case ImageOp::divide:
    case ImageOp::normalize:
      return ImageForm{make_channel_arithmetic, nullptr};
    case ImageOp::gaussian:
      return ImageForm{make_filter, [] { return filtering({"sigma", Kind::real}); }};
    case ImageOp::box:
      return ImageForm{make_filter, [] { return filtering({"window", Kind::size}); }};
    case ImageOp::convolve:
      return ImageForm{make_filter, [] { return filtering({"taps", Kind::input}); }};
    case ImageOp::sobel:
      return ImageForm{make_filter, [] { return filtering(choice("axis", Axis{}, false)); }};
    case ImageOp::erode:
    case ImageOp::dilate:
      return ImageForm{make_filter, [] { return filtering({"window", Kind::window}); }};
    case ImageOp::match_template:
      return ImageForm{make_match, [] { return matching({"out", Kind::output}); }};
    case ImageOp::match_peak:
      return ImageForm{make_match, peak_matching};
  }
  return std::nullopt;
}

constexpr std::size_t image_op_count = std::size(typed_image_names);
static_assert(form_of(static_cast<ImageOp>(image_op_count - 1)) &&
                  !form_of(static_cast<ImageOp>(image_op_count)),
              "typed_image_names must have one name for each ImageOp");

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
  for (std::size_t i = 0; i < image_op_count; ++i) {
    const auto op = static_cast<ImageOp>(i);
    if (const auto parameters = form_of(op).value().parameters) {
      all.push_back({parameters(), typed_image_names[i], {}, op});
    } else {
      find(typed_image_names[i])->image = op;
    }
  }
  return all;
}

}  // namespace

ImageJobMaker maker_of(ImageOp op) { return form_of(op).value().make; }

std::size_t NamedOperation::position_of(std::string_view parameter) const {
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (parameters[i].name == parameter) return i;
  }
  std::string names;
  for (const Parameter& known : parameters) add_to_list(names, known.name);
  refuse(parameter, "there is none of that name; it takes " + names);
}

void NamedOperation::refuse(std::string_view parameter, const std::string& cause) const {
  throw InvalidArgument(about_argument(name, parameter, cause));
}

const std::vector<NamedOperation>& named_operations() {
  static const std::vector<NamedOperation> all = describe_all();
  return all;
}

const NamedOperation& named_operation(std::string_view name) {
  for (const NamedOperation& operation : named_operations()) {
    if (operation.name == name) return operation;
  }
  std::set<std::string_view> sorted;
  for (const NamedOperation& operation : named_operations()) sorted.insert(operation.name);
  std::string names;
  for (const std::string_view known : sorted) add_to_list(names, known);
  throw InvalidArgument("there is no operation `" + std::string(name) + "`; there are " + names);
}

}  // namespace nppbatch::detail::jobs
