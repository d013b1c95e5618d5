#pragma once

#include <cstdint>
#include <cstring>

#include <nppbatch/detail/job/job_builder.hpp>

// The rules of a schema that depend on a job's values. Every way of making a job ends here.
namespace nppbatch::detail {

inline constexpr int max_scale_exponent = 64;

/// A real scalar of a job, of a type that bounds and levels can have.
NPPBATCH_INLINE double scalar_at(const Form& form, const Record& record, int word) {
  const auto as = [&](auto value) {
    std::memcpy(&value, &record.word[word], sizeof value);
    return static_cast<double>(value);
  };
  switch (form.word[word].type) {  // clang-format off
    case Type::f64: return as(double{});
    case Type::f32: return as(float{});
    case Type::s32: return as(std::int32_t{});
    case Type::s16: return as(std::int16_t{});
    default: return as(std::uint64_t{});
  }  // clang-format on
}

/// Gives the job a Fault if it breaks a rule. `option` is its option without `npp_conventions`.
NPPBATCH_INLINE void validate(const Operands& operands, std::int32_t option, Job& job) {
  Form& form = job.detail.form;
  if (operands.has(takes_only_signals)) require(!form.image, form, Fault::not_a_signal, 0);
  if (operands.has(takes_only_labels))
    require(form.shapes.source == ShapeSource::labels, form, Fault::needs_labels, 0);
  if (const OptionRule& rule = operands.option; rule.name != nullptr) {
    require(option >= rule.least && option <= rule.most, form, rule.fault, 0);
  }
  require(form.scale >= -max_scale_exponent && form.scale <= max_scale_exponent, form,
          Fault::bad_scale, 0);
  const OrderRule& rule = operands.order;
  if (rule.upper == 0 && !operands.has(takes_fraction)) return;
  int first = 0;
  while (first + rule.upper + 1 < max_words && form.word[first].role < Role::argument) ++first;
  // Values for each item are read only at launch.
  if (form.word[first + rule.lower].role != Role::scalar ||
      form.word[first + rule.upper].role != Role::scalar)
    return;
  if (operands.has(takes_fraction)) {
    const double fraction = scalar_at(form, job.detail.record, first);
    require(fraction >= 0 && fraction <= 1, form, Fault::bad_quantile, first);
  } else {
    const double lower = scalar_at(form, job.detail.record, first + rule.lower);
    const double upper = scalar_at(form, job.detail.record, first + rule.upper);
    require(rule.strict ? lower < upper : lower <= upper, form, Fault::reversed_bounds, first);
  }
}

}  // namespace nppbatch::detail
