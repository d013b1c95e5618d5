#pragma once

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
  ROW(count_in_range, count)         \
  ROW(zero_crossings, crossings)     \
  ROW(histogram, bins)

namespace nppbatch::cli {

using detail::Op;

/// Reductions with one signature take the same options and give the same columns.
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
  crossings,
  bins,
};

struct Operation {
  std::string_view name;
  Op op;
  Signature signature;
};

/// Throws InputError, with the known names, for any other.
Operation operation_named(std::string_view name);

/// All the names, between commas.
std::string operation_names();

}  // namespace nppbatch::cli
