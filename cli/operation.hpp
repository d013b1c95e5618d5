#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <nppbatch/detail/job/catalogue.hpp>

// Every reduction of one input, with the shape of its arguments.
#define NPPBATCH_CLI_OPERATIONS(ROW) \
  ROW(min_value, extreme)            \
  ROW(max_value, extreme)            \
  ROW(min_max, extremes)             \
  ROW(min_index, located)            \
  ROW(max_index, located)            \
  ROW(min_max_index, both_located)   \
  ROW(min_abs, extreme)              \
  ROW(max_abs, extreme)              \
  ROW(min_abs_index, located)        \
  ROW(max_abs_index, located)        \
  ROW(max_power_index, located)      \
  ROW(sum, linear)                   \
  ROW(mean, linear)                  \
  ROW(stddev, deviation)             \
  ROW(mean_stddev, moments)          \
  ROW(norm_inf, norm)                \
  ROW(norm_l1, norm)                 \
  ROW(norm_l2, norm)                 \
  ROW(norm_l2_squared, norm)         \
  ROW(count, count)                  \
  ROW(count_in_range, in_range)      \
  ROW(zero_crossings, crossings)     \
  ROW(histogram, bins)               \
  ROW(median, quantile)              \
  ROW(quantile, quantile)            \
  ROW(parabolic_peak, peak)          \
  ROW(bounding_box, box)             \
  ROW(centroid, centroid)

namespace nppbatch::cli {

using detail::Op;

/// Reductions with one signature give the same columns, and take the same options but for those
/// that a Trait tells.
enum class Signature {
  extreme,
  extremes,
  located,
  both_located,
  linear,
  deviation,
  moments,
  norm,
  count,
  in_range,
  crossings,
  bins,
  quantile,
  peak,
  box,
  centroid,
};

struct Operation {
  std::string_view name;
  Op op;
  Signature signature;

  [[nodiscard]] bool has(detail::Trait trait) const {
    return detail::schema_of(op).operands.has(trait);
  }
};

/// Throws InputError, with the known names, for any other.
Operation operation_named(std::string_view name);

/// The names, between commas: all, or those of the reductions that have `trait`.
std::string operation_names(std::optional<detail::Trait> trait = std::nullopt);

}  // namespace nppbatch::cli
