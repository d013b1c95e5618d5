#include "runtime/npp/translation.hpp"

#include <cuda_fp16.h>
#include <nppdefs.h>

#include <algorithm>
#include <cstring>
#include <iterator>

#include <nppbatch/detail/job/validate.hpp>
#include <nppbatch/reductions.hpp>

#include "runtime/npp/binding.hpp"
#include "runtime/npp/flaws.hpp"
#include "runtime/npp/levels.hpp"
#include "runtime/npp/operand_memory.hpp"

namespace nppbatch::detail::npp {
namespace {

// Rounding and Crossing pass to and from NPP as plain numbers.
static_assert(static_cast<int>(Rounding::nearest_even) == NPP_RND_NEAR &&
              static_cast<int>(Rounding::nearest_away) == NPP_RND_FINANCIAL &&
              static_cast<int>(Rounding::toward_zero) == NPP_RND_ZERO);
static_assert(static_cast<int>(Crossing::opposite_signs) == nppZCR &&
              static_cast<int>(Crossing::sign_change) == nppZCXor &&
              static_cast<int>(Crossing::half_steps) == nppZCC);

template <class T>
std::uint64_t word_of(const T& value) {
  std::uint64_t word = 0;
  std::memcpy(&word, &value, sizeof value);
  return word;
}

bool is_integer(const Word& word) { return contains(types::integers | types::s64, word.type); }

bool is_above(Op op) { return op == Op::clamp_above || op == Op::replace_above; }

bool thresholds_magnitudes(const Form& form) {
  return (is_above(form.op) || form.op == Op::clamp_below || form.op == Op::replace_below) &&
         contains(types::complexes, form.word[0].type);
}

/// NPP refuses to compare the magnitude of a complex sample with a level that is not positive.
bool has_refused_level(const Form& form, const Record& record) {
  constexpr int level = 2;
  return thresholds_magnitudes(form) && scalar_at(form, record, level) <= 0;
}

}  // namespace

bool is_elementwise(const Form& form) {
  return std::any_of(std::begin(form.word), std::end(form.word), [](const Word& word) {
    return word.role == Role::output || word.role == Role::update;
  });
}

bool Translation::to_job(const std::uint64_t* arguments, Job& job) const {
  job = job_;
  Form& form = job.detail.form;
  Record& record = job.detail.record;
  for (int i = 0; i < words_; ++i) {
    if (source_[i] != none) record.word[i] = arguments[source_[i]];
  }
  if (widened_scalar_) {
    std::uint64_t& scalar = record.word[first_scalar_];
    scalar = word_of(__float2half_rn(read_as<float>(scalar)));
  }
  if (!has_own_shapes(form)) {
    take_shape(arguments, job);
  } else if (!take_areas(arguments, job)) {
    return false;
  }
  if (scale_ != none) form.scale = read_as<int>(arguments[scale_]);
  if (level_count_ != none) form.option = std::max(read_as<int>(arguments[level_count_]), 1) - 1;
  const bool mode_is_option = mode_ != none && mode_kind_ != Kind::comparison;
  if (mode_is_option) form.option = read_as<int>(arguments[mode_]);
  validate(*operands_, mode_is_option ? form.option : form.option & ~npp_conventions, job);

  if (has_refused_level(form, record)) return false;
  if (form.fault != Fault::none) return true;
  if (level_count_ != none) return take_levels(job);
  return mode_ == none || take_mode(read_as<int>(arguments[mode_]), form);
}

bool Translation::is_verbatim() const {
  return std::count(source_, source_ + words_, none) == 0 && !widened_scalar_ && mode_ == none &&
         level_count_ == none && operands_->order.upper == 0 && !has_own_shapes(form()) &&
         !thresholds_magnitudes(form());
}

template <int words, bool image>
bool Translation::try_append(const jobs::NppFunction& function, const std::uint64_t* arguments,
                             JobList& jobs) {
  if (jobs.records.empty()) return false;
  const Form& due = jobs.due_form();
  if (due.function != &function || due.fault != Fault::none) return false;
  const Translation& self = *Binding::of(function).translation;
  if (self.scale_ != none && due.scale != read_as<int>(arguments[self.scale_])) return false;

  const std::uint64_t& size = arguments[self.size_];
  std::int64_t width = 0, height = 1;
  if constexpr (image) {
    width = read_as<NppiSize>(size).width;
    height = read_as<NppiSize>(size).height;
    for (int i = 0; i < std::min(words, max_views) && i < self.views_; ++i) {
      if (static_cast<std::int64_t>(due.pitch[i]) != read_as<int>(arguments[self.step_[i]]))
        return false;
    }
  } else {
    width = self.int_length_ ? read_as<int>(size) : read_as<std::int64_t>(size);
  }
  if ((width | height) < 0) return false;

  const auto word = [&](int i) { return i < words ? arguments[self.source_[i]] : 0; };
  return jobs.try_append({0,
                          static_cast<std::uint32_t>(height),
                          static_cast<std::uint64_t>(width),
                          {word(0), word(1), word(2), word(3), word(4), word(5)}},
                         words);
}

BoundFunction::Append Translation::appender_of(const Binding& binding) {
  if (!binding.translation || !binding.translation->is_verbatim()) {
    return [](const jobs::NppFunction& /*function*/, const std::uint64_t* /*arguments*/,
              JobList& /*jobs*/) { return false; };
  }
  constexpr BoundFunction::Append by_words[][2] = {{try_append<2, false>, try_append<2, true>},
                                                   {try_append<3, false>, try_append<3, true>},
                                                   {try_append<4, false>, try_append<4, true>},
                                                   {try_append<5, false>, try_append<5, true>},
                                                   {try_append<6, false>, try_append<6, true>}};
  return by_words[binding.translation->words_ - 2][binding.translation->form().image ? 1 : 0];
}

void Translation::take_shape(const std::uint64_t* arguments, Job& job) const {
  Form& form = job.detail.form;
  const auto extent = [&](std::int64_t value, int word) {
    require(value >= 0, form, Fault::bad_size, word);
    return static_cast<std::uint64_t>(std::max<std::int64_t>(value, 0));
  };
  const std::uint64_t& size = arguments[size_];
  if (!form.image) {
    job.detail.record.width =
        extent(int_length_ ? read_as<int>(size) : read_as<std::int64_t>(size), 0);
    return;
  }
  job.detail.record.width = extent(read_as<NppiSize>(size).width, 0);
  job.detail.record.height = static_cast<std::uint32_t>(extent(read_as<NppiSize>(size).height, 0));
  for (int i = 0; i < views_; ++i) {
    form.pitch[i] = static_cast<std::uint64_t>(std::int64_t{read_as<int>(arguments[step_[i]])});
  }
}

/// Each view is the area that the table names for its operand. False if the call reaches past one.
bool Translation::take_areas(const std::uint64_t* arguments, Job& job) const {
  Form& form = job.detail.form;
  Record& record = job.detail.record;
  for (int i = 0; i < views_; ++i) {
    const OperandMemory memory(*views_facts_[i], *signature_, arguments);
    const Region area = memory.named(), reach = memory.reach();
    const std::uint64_t width = area.width / form.word[i].bytes;
    require(memory.fault() == nullptr && width <= INT32_MAX, form, Fault::bad_size, i);
    if (form.fault != Fault::none) return true;
    if (std::memcmp(&area, &reach, sizeof area) != 0) return false;
    record.word[i] = area.base;
    form.pitch[i] = area.pitch;
    if (shape_word(form, i) != 0) {
      record.word[shape_word(form, i)] = shape_as_word(width, area.height);
    } else {
      record.width = width;
      record.height = static_cast<std::uint32_t>(area.height);
    }
  }
  return true;
}

bool Translation::take_mode(int mode, Form& form) const {
  if (mode_kind_ == Kind::comparison) {
    require(mode == NPP_CMP_LESS || mode == NPP_CMP_GREATER, form, Fault::bad_mode, 0);
    if (mode == NPP_CMP_GREATER) {
      form.op = form.op == Op::clamp_below ? Op::clamp_above : Op::replace_above;
    }
    return true;
  }
  // NPP also obeys the mode on the way to a half, which `convert` always rounds to nearest.
  return mode_kind_ != Kind::rounding || is_integer(form.word[1]) || mode == NPP_RND_NEAR;
}

bool Translation::take_levels(Job& job) const {
  Form& form = job.detail.form;
  std::uint64_t* bounds = &job.detail.record.word[first_scalar_];
  const LevelRange range =
      counted_range({read_as<int>(bounds[0]), read_as<int>(bounds[1])}, form.option + 1);
  bounds[0] = word_of(range.lower);
  bounds[1] = word_of(range.upper);
  form.word[1].bytes *= stored_bins(form.option);
  form.stride[1] = form.word[1].bytes;
  return form.option <= limits::max_bins;
}

bool Translation::is_redundant() const {
  return mode_kind_ == Kind::comparison || source_[words_ - 1] == none;
}

bool Translation::serves(const Form& form, const Record& record) const {
  // Arguments give areas, but areas do not give the arguments back.
  return !has_own_shapes(form) && (scale_ != none || form.scale == 0) &&
         serves_option(form, record) && serves_memory(form, record) &&
         !npp_fails_at_addresses(form, record);
}

bool Translation::serves_option(const Form& form, const Record& record) const {
  const bool same = mode_ != none || form.option == this->form().option;
  switch (form.op) {
    case Op::stddev:
    case Op::mean_stddev:
      // NPP refuses to divide by zero, where the project's kernel gives NaN.
      return same && record.width > static_cast<std::uint64_t>(form.option & ~npp_conventions);
    case Op::mean:
    case Op::norm_l2:
    case Op::norm_diff_l2:
      // With no scale, it does not matter that NPP rounds before it scales.
      return same || (scale_ != none && form.scale == 0);
    case Op::convert:
      return same || !is_integer(form.word[1]) || (is_integer(form.word[0]) && form.scale <= 0);
    case Op::histogram: {
      // NPP's bins have whole widths.
      const std::int64_t range = std::int64_t{read_as<int>(record.word[first_scalar_ + 1])} -
                                 read_as<int>(record.word[first_scalar_]);
      return range <= INT32_MAX && range % form.option == 0;
    }
    default:
      return same && !has_refused_level(form, record);
  }
}

bool Translation::serves_memory(const Form& form, const Record& record) const {
  // NPP has 32-bit steps and indices, and does not check that they are enough. Bottom-up images and
  // repeated rows, whose pitches fail these tests too, stay with the project's kernels.
  if (record.width == 0 || record.height == 0 || record.width > INT32_MAX) return false;
  for (int i = 0; form.image && i < views_; ++i) {
    const std::uint64_t pitch = form.pitch[i];
    if (pitch < record.width * form.word[i].bytes ||
        pitch > std::uint64_t{INT32_MAX} / record.height) {
      return false;
    }
  }
  // A function that works in place takes one argument for an input and the output.
  const int out = views_ - 1;
  for (int i = 0; i < out; ++i) {
    if (source_[i] == source_[out] &&
        (record.word[i] != record.word[out] || form.stride[i] != form.stride[out] ||
         form.pitch[i] != form.pitch[out])) {
      return false;
    }
  }
  return true;
}

void Translation::to_arguments(const Form& form, const Record& record, std::uint64_t item,
                               std::uint64_t* arguments) const {
  for (int i = 0; i < words_; ++i) {
    if (source_[i] != none) arguments[source_[i]] = record.word[i] + item * form.stride[i];
  }
  if (widened_scalar_) {
    const __half_raw half{read_as<std::uint16_t>(record.word[first_scalar_])};
    arguments[source_[first_scalar_]] = word_of(__half2float(half));
  }

  arguments[size_] = record.width;
  if (form.image) {
    // A one-channel element-wise function serves more channels as a wider image.
    const std::uint64_t width = record.width * form.channels / this->form().channels;
    arguments[size_] = word_of(NppiSize{static_cast<int>(width), static_cast<int>(record.height)});
    for (int i = 0; i < views_; ++i) arguments[step_[i]] = form.pitch[i];
  }

  if (scale_ != none) arguments[scale_] = word_of(form.scale);
  if (level_count_ != none) arguments[level_count_] = word_of(form.option + 1);
  if (mode_kind_ == Kind::comparison) {
    arguments[mode_] = is_above(form.op) ? NPP_CMP_GREATER : NPP_CMP_LESS;
  } else if (mode_kind_ == Kind::rounding && !is_integer(form.word[1])) {
    arguments[mode_] = NPP_RND_NEAR;
  } else if (mode_ != none) {
    arguments[mode_] = word_of(form.option);
  }
}

}  // namespace nppbatch::detail::npp
