#include "tests/npp/naive_answer.hpp"

#include <utility>

#include "tests/operations/elementwise_references.hpp"
#include "tests/operations/reduction_references.hpp"

namespace nppbatch::test {
namespace {

class Reader {
 public:
  Reader(const Trials& trials, const Trial& trial) : trials_(trials), trial_(trial) {
    trials.function.translation->to_job(trial.words.data(), job_);
    if (trials.function.interface.meaning.reversed) std::swap(inputs_.at(0), inputs_.at(1));
    const Type a = inputs_.front().type;
    key_ = {form().op, a, inputs_.size() > 1 ? inputs_[1].type : a, output_type(0), Variant::plain};
  }

  std::vector<Expected> reduction() const {
    const Settings settings = reduction_settings();
    const std::size_t channels = form().channels;
    std::vector<Expected> all(trial_.outputs.size() * channels);
    for (std::size_t channel = 0; channel < channels; ++channel) {
      std::vector<Expected> answer = reduce({key_, settings, samples(channel), false});
      if (key_.op == Op::min_max_index && form().image) std::swap(answer[1], answer[2]);
      for (std::size_t i = 0; i < answer.size(); ++i) all.at(i * channels + channel) = answer[i];
    }
    return all;
  }

  std::vector<Expected> elementwise() const {
    const Arguments arguments = elementwise_arguments();
    std::vector<Expected> all;
    for (std::size_t i = 0; i < trial_.outputs.front().size(); ++i) {
      const Number b = inputs_of(key_) == 2 ? at(inputs_[1], i) : Number();
      const Element element{key_, arguments, at(inputs_[0], i), b, at(inputs_.back(), i), false};
      all.push_back(reference_of(key_.op)(element));
    }
    return all;
  }

 private:
  const detail::Form& form() const { return job_.detail.form; }
  Type output_type(std::size_t output) const { return trial_.outputs[output].type; }

  Number at(const Span& span, std::size_t element) const {
    return load(span.type, &trials_.memory[span.offset_of(element)]);
  }

  Settings reduction_settings() const {
    Settings settings{output_type(0)};
    const Signature signature = signature_of(key_.op);
    if (signature == Signature::value_index || signature == Signature::two_values_indices) {
      settings.index = trial_.outputs.back().type;
      settings.x_and_y = trial_.outputs.size() == 3;
    }
    settings.scale = form().scale;
    settings.ddof = form().option & ~detail::npp_conventions;
    return settings;
  }

  Samples samples(std::size_t channel) const {
    Samples samples{{}, {}, {}, trial_.spec.width};
    for (std::size_t pixel = 0; pixel < trial_.spec.width * trial_.spec.height; ++pixel) {
      if (!trial_.masks.empty() && at(trial_.masks.front(), pixel) == Number()) continue;
      const std::size_t element = pixel * form().channels + channel;
      samples.a.push_back(at(inputs_[0], element));
      if (inputs_.size() > 1) samples.b.push_back(at(inputs_[1], element));
      samples.positions.push_back(pixel);
    }
    return samples;
  }

  Arguments elementwise_arguments() const {
    Arguments arguments{{}, Rounding::nearest_even, form().scale};
    if (key_.op == Op::convert) arguments.rounding = static_cast<Rounding>(form().option);
    const std::vector<int>& values = trials_.function.layout.values;
    for (std::size_t i = 0; i < values.size(); ++i) {
      const detail::Parameter& value = trials_.function.parameter(values[i]);
      arguments.scalars.at(i) =
          load(value.type, reinterpret_cast<const std::uint8_t*>(&trial_.words[value.word]));
    }
    return arguments;
  }

  const Trials& trials_;
  const Trial& trial_;
  std::vector<Span> inputs_ = trial_.inputs;  ///< In the operation's order.
  Job job_{};
  Key key_{};
};

}  // namespace

std::vector<Expected> naive_answer(const Trials& trials, const Trial& trial) {
  const Reader reader(trials, trial);
  return trials.function.layout.results.empty() ? reader.elementwise() : reader.reduction();
}

}  // namespace nppbatch::test
