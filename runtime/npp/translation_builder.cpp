#include <algorithm>
#include <cstddef>
#include <vector>

#include <nppbatch/detail/job/typed_jobs.hpp>

#include "runtime/npp/binding.hpp"
#include "runtime/npp/translation.hpp"

namespace nppbatch::detail::npp {

/// Lays a function's job out with the JobBuilder that the typed operations use, and notes for each
/// word which argument fills it.
class TranslationBuilder {
 public:
  explicit TranslationBuilder(const Binding& binding)
      : binding_(binding),
        layout_(binding.layout),
        op_(binding.interface.meaning.op),
        builder_(translation_.job_, op_) {
    for (const Plane& plane : layout_.planes) {
      if (plane.role == Role::input) inputs_.push_back(plane);
      if (plane.role == Role::output) output_ = &plane;
    }
    const bool in_place =
        static_cast<int>(inputs_.size()) < schema_of(op_).operands.count_of(Role::input);
    if (in_place && output_ != nullptr) inputs_.push_back(*output_);
    if (binding.interface.meaning.reversed) std::reverse(inputs_.begin(), inputs_.end());
  }

  bool in_catalogue() const {
    const Type a = type(inputs_.empty() ? *output_ : inputs_.front());
    // NPP's thresholds of these have recipes, whose kernel is made for narrow pixels.
    const bool threshold = op_ == Op::clamp_below || op_ == Op::clamp_above ||
                           op_ == Op::replace_below || op_ == Op::replace_above ||
                           op_ == Op::replace_outside;
    if (threshold && contains(types::u8 | types::u16, a)) return false;
    const Variant variant = layout_.masked          ? Variant::masked
                            : layout_.channels == 3 ? Variant::three_channels
                            : layout_.channels == 4 ? Variant::four_channels
                                                    : Variant::plain;
    return supported({op_, a, inputs_.size() > 1 ? type(inputs_[1]) : a,
                      output_ != nullptr ? type(*output_) : a, variant});
  }

  /// Whether the schema has a slot for each argument, and the function an argument for each slot.
  bool fills_the_slots() const {
    const Operands& operands = schema_of(op_).operands;
    for (int i = 0; i < binding_.interface.parameters.size(); ++i) {
      if (!has_a_place(binding_.interface.parameters[i].part, binding_.parameter(i).kind))
        return false;
    }
    const auto optional = std::count_if(operands.begin(), operands.end(), [](const Slot& slot) {
      return slot.role == Role::result && slot.optional;
    });
    const int missing = operands.count_of(Role::result) - static_cast<int>(layout_.results.size());
    const bool zeroes = op_ == Op::fill && layout_.values.empty();
    return missing >= 0 && missing <= optional &&
           (zeroes || static_cast<int>(layout_.values.size()) == operands.count_of(Role::scalar));
  }

  Translation build() {
    translation_.operands_ = &schema_of(op_).operands;
    add_views();
    add_results();
    add_scalars();
    builder_.option(option()).finish(/*pointwise=*/false);
    translation_.signature_ = binding_.symbol.signature;
    translation_.job_.detail.form.function = &binding_;
    translation_.size_ = position_of(layout_.size);
    translation_.int_length_ =
        layout_.size != no_parameter && binding_.parameter(layout_.size).type == Type::s32;
    translation_.scale_ = position_of(layout_.scale);
    translation_.level_count_ = position_of(layout_.level_count);
    translation_.mode_ = position_of(layout_.mode);
    if (layout_.mode != no_parameter)
      translation_.mode_kind_ = binding_.parameter(layout_.mode).kind;
    return translation_;
  }

 private:
  Type type(const Plane& plane) const { return binding_.parameter(plane.data).type; }

  /// A job would silently ignore any other parameter.
  bool has_a_place(Part part, Kind kind) const {
    const Operands& operands = schema_of(op_).operands;
    switch (part) {
      case Part::host_array:
      case Part::interpolation:
      case Part::window:
        return false;
      case Part::scale:
        return operands.has(takes_scale);
      case Part::mode:
        return kind == Kind::comparison ? op_ == Op::clamp_below || op_ == Op::replace_below
                                        : operands.option.fault == Fault::bad_mode;
      case Part::shape:
      case Part::other:  // Rectangles and sizes say which areas the views are.
        return operands.has(ShapeRule::own) && kind != Kind::enumeration;
      default:
        return kind != Kind::enumeration;
    }
  }

  std::int32_t option() const {
    const bool scaled = layout_.scale != no_parameter;
    const bool averages = op_ == Op::mean || op_ == Op::stddev || op_ == Op::mean_stddev;
    const bool root = op_ == Op::norm_l2 || op_ == Op::norm_diff_l2;
    if ((scaled && (averages || root)) || (layout_.masked && averages)) {
      return binding_.interface.meaning.option | npp_conventions;
    }
    // Only nppsConvert_32s16s_Sfs scales to an integer and takes no rounding mode.
    if (op_ == Op::convert && scaled && layout_.mode == no_parameter &&
        type(*output_) == Type::s16) {
      return static_cast<std::int32_t>(Rounding::nearest_away);
    }
    return binding_.interface.meaning.option;
  }

  Translation::Position position_of(int parameter) const {
    return parameter == no_parameter ? Translation::none : binding_.parameter(parameter).word;
  }

  void note(Translation::Position source) { translation_.source_[translation_.words_++] = source; }

  void note(const Plane& plane) {
    translation_.views_facts_[translation_.views_] = plane.facts;
    translation_.step_[translation_.views_++] = position_of(plane.step);
    note(position_of(plane.data));
  }

  /// Of the next view.
  ShapeRule next_shape() const {
    const Operands& operands = schema_of(op_).operands;
    return slot_at(operands, translation_.views_).shape;
  }

  void add_views() {
    Operand operand;
    operand.image = layout_.image;
    operand.masked = layout_.masked;
    operand.channels = static_cast<std::uint8_t>(layout_.channels);
    for (const Plane& input : inputs_) {
      builder_.view(Role::input, operand, type(input), next_shape());
      note(input);
    }
    if (operand.masked) {
      builder_.mask();
      note(layout_.planes.back());
    }
    if (output_ != nullptr) {
      const bool accumulates = schema_of(op_).operands.count_of(Role::update) != 0;
      builder_.view(accumulates ? Role::update : Role::output, operand, type(*output_),
                    next_shape());
      note(*output_);
    }
  }

  void add_results() {
    std::vector<int> results = layout_.results;
    // nppi lists both values before both indices; npps and the job put each index by its value.
    if (op_ == Op::min_max_index && layout_.image) std::swap(results[1], results[2]);
    for (const int result : results) {
      builder_.result({"", Role::result, TypeRule::a}, nullptr, binding_.parameter(result).type);
      note(position_of(result));
    }
  }

  void add_scalar(Type type, Translation::Position source) {
    constexpr std::uint64_t zero[2] = {};
    const std::size_t bytes = facts_of(type).bytes;
    builder_.scalar(zero, std::min(bytes, sizeof zero), type);
    note(source);
    if (bytes > sizeof(std::uint64_t)) {
      note(source == Translation::none ? source : static_cast<Translation::Position>(source + 1));
    }
  }

  void add_scalars() {
    translation_.first_scalar_ = translation_.words_;
    if (op_ == Op::fill) {
      translation_.widened_scalar_ = type(*output_) == Type::f16;
      add_scalar(type(*output_),
                 layout_.values.empty() ? Translation::none : position_of(layout_.values[0]));
      return;
    }
    for (const int value : layout_.values)
      add_scalar(binding_.parameter(value).type, position_of(value));
  }

  const Binding& binding_;
  const Layout& layout_;
  Op op_;
  Translation translation_;
  JobBuilder builder_;
  std::vector<Plane> inputs_;
  const Plane* output_ = nullptr;
};

std::optional<Translation> Translation::prepare(const Binding& binding) {
  if (binding.interface.meaning.op == Op::opaque) return {};
  TranslationBuilder builder(binding);
  if (!builder.in_catalogue() || !builder.fills_the_slots()) return {};
  return builder.build();
}

}  // namespace nppbatch::detail::npp
