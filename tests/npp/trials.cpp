#include "tests/npp/trials.hpp"

#include <nppdefs.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace nppbatch::test {
namespace {

using detail::Op;
using detail::Role;
using detail::npp::Binding;
using detail::npp::no_parameter;

constexpr std::uint8_t poison = 0x5b;

struct Levels {
  int count, lower, upper;
};

class TrialBuilder {
 public:
  TrialBuilder(const Binding& function, const Case& spec, Bytes& memory)
      : function_(function), layout_(function.layout), spec_(spec), memory_(memory) {
    trial_.spec = spec;
    trial_.words.resize(static_cast<std::size_t>(function.symbol.signature->words));
  }

  Trial build() {
    for (const detail::npp::Plane& plane : layout_.planes) add_plane(plane);
    const bool histogram = op() == Op::histogram;
    for (const int result : layout_.results) {
      const int values = histogram ? levels().count - 1 : function_.layout.channels;
      trial_.outputs.push_back(place(result, static_cast<std::size_t>(values), 1, 0, 0));
    }
    if (function_.layout.image) {
      set(layout_.size, NppiSize{static_cast<int>(spec_.width), static_cast<int>(spec_.height)});
    } else {
      set(layout_.size, spec_.width);
    }
    if (layout_.scale != no_parameter) set(layout_.scale, spec_.scale);
    if (layout_.mode != no_parameter) set(layout_.mode, mode());
    if (histogram) set_number(layout_.level_count, levels().count);
    for (std::size_t i = 0; i < layout_.values.size(); ++i)
      set_number(layout_.values[i], scalar(i));
    return trial_;
  }

 private:
  Op op() const { return function_.interface.meaning.op; }
  Type type_at(int parameter) const { return function_.parameter(parameter).type; }
  Type input_type() const { return type_at(layout_.planes.front().data); }

  template <class T>
  void set(int parameter, const T& value) {
    std::memcpy(&trial_.words[function_.parameter(parameter).word], &value, sizeof value);
  }

  void set_number(int parameter, Number value) {
    const Type type = type_at(parameter), component = component_of(type);
    value = {rounded(component, value.real()), rounded(component, value.imag())};
    std::uint64_t& word = trial_.words[function_.parameter(parameter).word];
    store(type, value, reinterpret_cast<std::uint8_t*>(&word));
    trial_.scalars += ' ' + text_of(value, type);
  }

  Span place(int parameter, std::size_t width, std::size_t height, std::size_t padding,
             std::size_t shift) {
    constexpr std::size_t alignment = 256;
    const Type type = type_at(parameter);
    const std::size_t offset =
        (memory_.size() / alignment + 1) * alignment + shift * bytes_of(type);
    const Span span{type, offset, width, height, (width + padding) * bytes_of(type)};
    memory_.resize(offset + height * span.pitch + alignment, poison);
    set(parameter, offset);
    trial_.pointer_words.push_back(function_.parameter(parameter).word);
    return span;
  }

  void write(const Span& span, const Bytes& elements) {
    for (std::size_t y = 0; y < span.height; ++y) {
      std::memcpy(&memory_[span.offset + y * span.pitch], &elements[y * span.row_bytes()],
                  span.row_bytes());
    }
  }

  bool reads_output() const {
    return op() == Op::add_product || op() == Op::add_product_scalar ||
           static_cast<int>(trial_.inputs.size()) <
               detail::schema_of(op()).operands.count_of(detail::Role::input);
  }

  void add_plane(const detail::npp::Plane& plane) {
    const auto channels =
        static_cast<std::size_t>(plane.role == Role::mask ? 1 : function_.layout.channels);
    // Each operand has its own pitch, so that a step in the wrong place shows.
    const std::size_t padding = 1 + trial_.pointer_words.size();
    const Span span = place(plane.data, spec_.width * channels, spec_.height, padding * channels,
                            spec_.shift * channels);
    if (plane.step != no_parameter) set(plane.step, static_cast<int>(span.pitch));

    const std::size_t pixels = spec_.width * spec_.height;
    const std::uint32_t first_seed = 4 * spec_.seed;
    if (plane.role == Role::mask) {
      write(span, spec_.empty_mask ? Bytes(pixels) : make_mask(pixels, first_seed));
      trial_.masks.push_back(span);
      return;
    }
    if (plane.role == Role::input || reads_output()) {
      const auto seed = static_cast<std::uint32_t>(first_seed + trial_.inputs.size());
      write(span, make_input(spec_.data, span.type, pixels, channels, seed));
      trial_.inputs.push_back(span);
    }
    if (plane.role == Role::output) trial_.outputs.push_back(span);
  }

  int mode() const {
    if (function_.parameter(layout_.mode).kind != detail::Kind::comparison) return spec_.mode;
    return spec_.mode == 0 ? NPP_CMP_LESS : NPP_CMP_GREATER;
  }

  /// Even bins, uneven ones, more bins than values, a single bin, and the whole type.
  Levels levels() const {
    const int bias = bias_of(input_type());
    const auto low = static_cast<int>(lowest(input_type()));
    const auto high = static_cast<int>(highest(input_type()));
    const Levels all[histogram_modes] = {{5, bias - 8, bias + 8},   {4, 0, 10},
                                         {8, bias - 14, bias + 19}, {11, 0, 4},
                                         {2, bias - 3, bias + 5},   {8, low, high + 1}};
    return all[spec_.mode];
  }

  /// Some elements lie exactly on each bound.
  Real bound(bool upper) const {
    if (spec_.scalars == Scalars::reversed) upper = !upper;
    const int bias = bias_of(input_type());
    if (spec_.data == Data::ties) return (upper ? 1 : -1) + (bias != 0 ? 2 : 0);
    return (upper ? 6 : -4) + bias;
  }

  Number scalar(std::size_t position) const {
    if (spec_.scalars == Scalars::zero) return 0;
    const Real sign = spec_.scalars == Scalars::reversed ? -1 : 1;
    switch (op()) {
      case Op::histogram:
        return position == 0 ? levels().lower : levels().upper;
      case Op::count_in_range:
        return bound(position == 1);
      case Op::replace_outside:
        return position % 2 == 0 ? bound(position == 2) : 40 + static_cast<Real>(position);
      case Op::clamp_below:
      case Op::clamp_above:
      case Op::replace_below:
      case Op::replace_above:
        if (position == 0) return sign * (spec_.data == Data::ties ? 1 : 7);
        return {41, -42};
      default:
        return sign * Number(2.7L + static_cast<Real>(position), -1.3L);
    }
  }

  const Binding& function_;
  const detail::npp::Layout& layout_;
  const Case& spec_;
  Bytes& memory_;
  Trial trial_;
};

/// Whether nppbatch refuses the call, or leaves it to NPP to do so.
bool is_refused(const Binding& function, const std::vector<std::uint64_t>& arguments) {
  Job job{};
  return !function.translation->to_job(arguments.data(), job) ||
         job.detail.form.fault != detail::Fault::none;
}

}  // namespace

std::vector<std::uint64_t> Trial::arguments(const std::uint8_t* base) const {
  std::vector<std::uint64_t> placed = words;
  for (const int word : pointer_words) {
    placed[static_cast<std::size_t>(word)] += detail::address_of(base);
  }
  return placed;
}

Trials::Trials(const Binding& binding, const std::vector<Case>& cases) : function(binding) {
  for (const Case& spec : cases) {
    Trial trial = TrialBuilder(function, spec, memory).build();
    // Some ways of rounding to a half have no fused form to test.
    if (function.interface.meaning.op == Op::convert && is_refused(function, trial.words)) continue;
    trials.push_back(std::move(trial));
  }
}

Outcome Trials::outcome(const Trial& trial, int status, const Bytes& after) const {
  Outcome outcome{status, {}};
  if (status < 0) return outcome;
  for (const Span& span : trial.outputs) {
    for (std::size_t y = 0; y < span.height; ++y) {
      const std::uint8_t* row = &after[span.offset + y * span.pitch];
      outcome.outputs.insert(outcome.outputs.end(), row, row + span.row_bytes());
    }
  }
  return outcome;
}

bool Trials::strays(Bytes after) const {
  for (const Trial& trial : trials) {
    for (const Span& span : trial.outputs) {
      for (std::size_t y = 0; y < span.height; ++y) {
        const std::size_t row = span.offset + y * span.pitch;
        std::memcpy(&after[row], &memory[row], span.row_bytes());
      }
    }
  }
  return after != memory;
}

std::uint32_t Trials::checksum() const {
  std::uint32_t hash = 2166136261;
  const auto mix = [&](std::uint64_t value) {
    hash = (hash ^ static_cast<std::uint32_t>(value ^ value >> 32)) * 16777619;
  };
  std::for_each(memory.begin(), memory.end(), mix);
  for (const Trial& trial : trials) std::for_each(trial.words.begin(), trial.words.end(), mix);
  return hash;
}

std::vector<Outcome> run_as_batch(const Trials& trials, Runtime& runtime, Strategy strategy,
                                  const std::vector<bool>& skipped) {
  Buffer<std::uint8_t> memory = runtime.upload(trials.memory);
  Batch batch;
  std::vector<int> statuses;
  for (const Trial& trial : trials.trials) {
    const std::vector<std::uint64_t> words = trial.arguments(memory.data());
    const bool refused =
        (!skipped.empty() && skipped[statuses.size()]) || is_refused(trials.function, words);
    statuses.push_back(refused ? NPP_BAD_ARGUMENT_ERROR : NPP_SUCCESS);
    if (!refused)
      detail::record_call(batch.recording(), trials.function, {words.data(), nullptr, 0});
  }
  runtime.run(batch, strategy);

  const Bytes after = memory.download();
  if (trials.strays(after)) throw std::runtime_error("a byte outside the outputs changed");
  std::vector<Outcome> outcomes;
  for (const Trial& trial : trials.trials) {
    outcomes.push_back(trials.outcome(trial, statuses[outcomes.size()], after));
  }
  return outcomes;
}

}  // namespace nppbatch::test
