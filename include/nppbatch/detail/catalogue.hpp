#pragma once

#include <cstdint>

#include <nppbatch/detail/type.hpp>

// One row an operation: its name, its number of inputs, the names of its outputs, its functor, and
// the types it takes. The functor may use A, B and Out, the types of the inputs and of an
// element-wise output, and V, the Variant. The GPU table, the CPU table, the checks at compile
// time, the tests and the manual's support table all come from these rows. Add new rows at the
// end: a row's position is its value in programs already compiled.
// clang-format off
#define NPPBATCH_CATALOGUE(ROW)                                                                    \
  ROW(min_value, 1, "value", (Least<A, V>), statistic)                                             \
  ROW(max_value, 1, "value", (Greatest<A, V>), statistic)                                          \
  ROW(min_max, 1, "min max", (BothSides<A, V>), statistic)                                         \
  ROW(min_index, 1, "value index y", (Least<A, V>), locator)                                       \
  ROW(max_index, 1, "value index y", (Greatest<A, V>), locator)                                    \
  ROW(min_max_index, 1, "min min_index max max_index", (Extremes<A>), locator)                     \
  ROW(min_abs, 1, "value", (AbsExtreme<A, Side::min>), magnitude_locator)                          \
  ROW(max_abs, 1, "value", (AbsExtreme<A, Side::max>), magnitude_locator)                          \
  ROW(min_abs_index, 1, "value index y", (AbsExtreme<A, Side::min>), magnitude_locator)            \
  ROW(max_abs_index, 1, "value index y", (AbsExtreme<A, Side::max>), magnitude_locator)            \
  ROW(max_power_index, 1, "power index y", (PeakPower<A>), of(complex_floats))                     \
  ROW(sum, 1, "sum", (Sum<A>), statistic + of(cs16 | complex_floats))                              \
  ROW(mean, 1, "mean", (Sum<A>), statistic + of(cs16 | complex_floats))                            \
  ROW(stddev, 1, "stddev", (Moments<A>), deviation)                                                \
  ROW(mean_stddev, 1, "mean stddev", (Moments<A>), deviation)                                      \
  ROW(norm_inf, 1, "norm", (NormInf<A>), norm)                                                     \
  ROW(norm_l1, 1, "norm", (NormL1<A>), norm)                                                       \
  ROW(norm_l2, 1, "norm", (NormL2<A>), norm)                                                       \
  ROW(norm_l2_squared, 1, "norm", (NormL2<A>), norm)                                               \
  ROW(norm_diff_inf, 2, "norm", (NormDiffInf<A>), norm_diff)                                       \
  ROW(norm_diff_l1, 2, "norm", (NormDiffL1<A>), norm_diff)                                         \
  ROW(norm_diff_l2, 2, "norm", (NormDiffL2<A>), norm_diff)                                         \
  ROW(norm_diff_l2_squared, 2, "norm", (NormDiffL2<A>), norm_diff)                                 \
  ROW(max_error, 2, "error", (NormDiffInf<A>), of(all & ~halves))                                  \
  ROW(mean_error, 2, "error", (NormDiffL1<A>), of(all & ~halves))                                  \
  ROW(max_relative_error, 2, "error", (MaxRelativeError<A>), of(all & ~halves))                    \
  ROW(mean_relative_error, 2, "error", (MeanRelativeError<A>), of(all & ~halves))                  \
  ROW(dot, 2, "product", (Dot<A, B>), of(integers | fields | cs16 | cs32) + real_by_complex +      \
      of(s16, s32 | cs16) + of(s32, cs32))                                                         \
  ROW(count_in_range, 1, "count", (CountInRange<A>), of(u8 | u16 | s16 | s32 | floats))            \
  ROW(zero_crossings, 1, "count", (ZeroCrossings<A>), of(s16 | floats))                            \
  ROW(histogram, 1, "counts", (Histogram<A>), of(u8 | u16 | s16))                                  \
  ROW(add, 2, "out", (Add<A>), of(fields))                                                         \
  ROW(subtract, 2, "out", (Subtract<A>), of(fields))                                               \
  ROW(multiply, 2, "out", (Multiply<A, B>), of(fields) + of(f32, cf32, cf32) + of(f64, cf64, cf64))\
  ROW(divide, 2, "out", (Divide<A>), of(fields))                                                   \
  ROW(add_scalar, 1, "out", (ScalarSecond<Add<A>>), of(fields))                                    \
  ROW(subtract_scalar, 1, "out", (ScalarSecond<Subtract<A>>), of(fields))                          \
  ROW(multiply_scalar, 1, "out", (ScalarSecond<Multiply<A, A>>), of(fields))                       \
  ROW(divide_scalar, 1, "out", (ScalarSecond<Divide<A>>), of(fields))                              \
  ROW(scalar_subtract, 1, "out", (ScalarFirst<Subtract<A>>), of(fields))                           \
  ROW(scalar_divide, 1, "out", (ScalarFirst<Divide<A>>), of(fields))                               \
  ROW(add_product, 2, "accumulator", (AddProduct<A>), of(fields))                                  \
  ROW(add_product_scalar, 1, "accumulator", (AddScaled<A>), of(fields))                            \
  ROW(multiply_conjugate, 2, "out", (MultiplyConjugate<A>), of(complex_floats))                    \
  ROW(minimum, 2, "out", (Pick<A, Side::min>), of(u8 | u16 | s16 | s32 | floats))                  \
  ROW(maximum, 2, "out", (Pick<A, Side::max>), of(u8 | u16 | s16 | s32 | floats))                  \
  ROW(abs, 1, "out", (Abs<A>), of(floats))                                                         \
  ROW(square, 1, "out", (Square<A>), of(fields))                                                   \
  ROW(sqrt, 1, "out", (Sqrt<A>), of(fields))                                                       \
  ROW(exp, 1, "out", (Exp<A, Out>), of(floats) + of(f32, same, f64))                               \
  ROW(log, 1, "out", (Log<A, Out>), of(floats) + of(f64, same, f32))                               \
  ROW(power, 1, "out", (Power<A>), complex_to_real)                                                \
  ROW(magnitude, 1, "out", (Magnitude<A>), complex_to_real)                                        \
  ROW(normalize, 1, "out", (Normalize<A>), of(fields))                                             \
  ROW(clamp_below, 1, "out", (Threshold<A>), of(s16 | fields))                                     \
  ROW(clamp_above, 1, "out", (Threshold<A>), of(s16 | fields))                                     \
  ROW(replace_below, 1, "out", (Threshold<A>), of(s16 | fields))                                   \
  ROW(replace_above, 1, "out", (Threshold<A>), of(s16 | fields))                                   \
  ROW(replace_outside, 1, "out", (ReplaceOutside<A>), of(s16 | floats))                            \
  ROW(fill, 0, "out", (Fill<Bits<A>>), of(all))                                                    \
  ROW(copy, 1, "out", (Copy<Bits<A>>), of(all))                                                    \
  ROW(convert, 1, "out", (Convert<A, Out>), conversions)
// clang-format on

namespace nppbatch::detail {

enum class Op : std::uint8_t {
  opaque,       ///< A task, or an NPP call that has no fused kernel.
  custom,       ///< The user's own functor.
  shared_pass,  ///< Several reductions of one input, which the planner put together.
#define NPPBATCH_ENUMERATE(name, ...) name,
  NPPBATCH_CATALOGUE(NPPBATCH_ENUMERATE)
#undef NPPBATCH_ENUMERATE
};

enum class Variant : std::uint8_t { plain, masked, three_channels, four_channels };

/// Selects one kernel. A type that the kernel does not depend on (`b` of an operation with one
/// input, `out` of a reduction) repeats `a`.
struct Key {
  Op op;
  Type a, b, out;
  Variant variant;
};

/// Stands for "the type of `a`" in a Clause.
inline constexpr TypeSet same = 0;

/// Admits every combination of one type from each set.
struct Clause {
  TypeSet a, b, out;
  Variant variant;

  constexpr bool admits(const Key& key) const {
    return variant == key.variant && contains(a, key.a) &&
           (b == same ? key.b == key.a : contains(b, key.b)) &&
           (out == same ? key.out == key.a : contains(out, key.out));
  }
};

struct Support {
  Clause clauses[12];
  int count;

  constexpr Support operator+(const Support& other) const {
    Support both = *this;
    for (int i = 0; i < other.count; ++i) both.clauses[both.count++] = other.clauses[i];
    return both;
  }
};

struct Row {
  Op op;
  const char* name;
  int inputs;
  const char* outputs;  ///< Their names, separated by spaces.
  Support support;
};

namespace catalogue {
using namespace types;

constexpr Support of(TypeSet a, TypeSet b = same, TypeSet out = same) {
  return {{{a, b, out, Variant::plain}}, 1};
}
constexpr Support of(TypeSet a, Variant variant) { return {{{a, same, same, variant}}, 1}; }

inline constexpr Support masked = of(maskable, Variant::masked);
inline constexpr Support per_channel =
    of(pixels, Variant::three_channels) + of(pixels, Variant::four_channels);
inline constexpr Support locator = of(reals | s64) + masked;
inline constexpr Support magnitude_locator = of(s16 | s32 | s64 | floats);
inline constexpr Support statistic = locator + per_channel;
inline constexpr Support deviation = of(reals) + masked + per_channel;
inline constexpr Support norm = of(narrow | s32 | fields) + masked;
inline constexpr Support norm_diff = of(narrow | fields) + masked;
inline constexpr Support real_by_complex = of(f32, cf32) + of(f64, cf64);
inline constexpr Support complex_to_real = of(cf32, same, f32) + of(cf64, same, f64);
/// To and from float, and every other pair that NPP converts.
inline constexpr Support conversions =
    of(reals & ~f32, same, f32) + of(f32, same, reals & ~f32) + of(s16 | s32 | s64, same, f64) +
    of(f64, same, s16 | s32 | s64) + of(u8, same, u16 | s16 | s32) +
    of(s8, same, u8 | u16 | s16 | u32 | s32) + of(u16, same, u8 | s8 | s16 | u32 | s32) +
    of(s16, same, u8 | s8 | u16 | u32 | s32) + of(u32, same, narrow | s32) +
    of(s32, same, narrow | u32) + of(s64, same, s32) + of(u8, same, s8);

inline constexpr Row rows[] = {
#define NPPBATCH_ROW(name, inputs, outputs, functor, support) \
  {Op::name, #name, inputs, outputs, support},
    NPPBATCH_CATALOGUE(NPPBATCH_ROW)
#undef NPPBATCH_ROW
};
}  // namespace catalogue

constexpr bool has_row(Op op) { return op >= catalogue::rows[0].op; }

constexpr const Row& row_of(Op op) {
  return catalogue::rows[static_cast<int>(op) - static_cast<int>(catalogue::rows[0].op)];
}

constexpr bool supported(const Key& key) {
  const Support& support = row_of(key.op).support;
  for (int i = 0; i < support.count; ++i) {
    if (support.clauses[i].admits(key)) return true;
  }
  return false;
}

}  // namespace nppbatch::detail
