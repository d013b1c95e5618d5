#pragma once

#include <cstdint>

#include <nppbatch/detail/job/schema.hpp>

// The families of kernels. Each has a folder of its name in kernels/.
// clang-format off
#define NPPBATCH_FAMILIES(FAMILY)                                                                  \
  FAMILY(reduce) FAMILY(histogram) FAMILY(pointwise) FAMILY(image) FAMILY(stencil) FAMILY(match)   \
  FAMILY(chain) FAMILY(accumulate) FAMILY(select) FAMILY(labels)
// clang-format on

// One row an operation: its name, its family, its operands and the types that it takes. Add new
// rows at the end: a row's position is its value in programs already compiled.
// clang-format off
#define NPPBATCH_CATALOGUE(ROW)                                                                    \
  ROW(min_value, reduce, labelled + extreme("value"), statistic)                                   \
  ROW(max_value, reduce, labelled + extreme("value"), statistic)                                   \
  ROW(min_max, reduce, labelled + extreme("min") + extreme("max"), statistic)                      \
  ROW(min_index, reduce, labelled + extreme("value") + place, locator)                             \
  ROW(max_index, reduce, labelled + extreme("value") + place, locator)                             \
  ROW(min_max_index, reduce, labelled + extreme("min") + index("min_index") + extreme("max") +     \
      index("max_index"),                                                                          \
      locator)                                                                                     \
  ROW(min_abs, reduce, reduced + extreme("value"), magnitude_locator)                              \
  ROW(max_abs, reduce, reduced + extreme("value"), magnitude_locator)                              \
  ROW(min_abs_index, reduce, reduced + extreme("value") + place, magnitude_locator)                \
  ROW(max_abs_index, reduce, reduced + extreme("value") + place, magnitude_locator)                \
  ROW(max_power_index, reduce, reduced + result("power", TypeRule::real_part) + place,             \
      of(complex_floats))                                                                          \
  ROW(sum, reduce, labelled + linear("sum") + scaled, statistic + of(cs16 | complex_floats))       \
  ROW(mean, reduce, labelled + linear("mean") + scaled, statistic + of(cs16 | complex_floats))     \
  ROW(stddev, reduce, labelled + real("stddev") + ddof + scaled, deviation)                        \
  ROW(mean_stddev, reduce, labelled + real("mean") + real("stddev") + ddof + scaled, deviation)    \
  ROW(norm_inf, reduce, reduced + real("norm") + scaled, norm)                                     \
  ROW(norm_l1, reduce, reduced + real("norm") + scaled, norm)                                      \
  ROW(norm_l2, reduce, reduced + real("norm") + scaled, norm)                                      \
  ROW(norm_l2_squared, reduce, reduced + real("norm") + scaled, norm)                              \
  ROW(norm_diff_inf, reduce, compared + real("norm") + scaled, norm_diff)                          \
  ROW(norm_diff_l1, reduce, compared + real("norm") + scaled, norm_diff)                           \
  ROW(norm_diff_l2, reduce, compared + real("norm") + scaled, norm_diff)                           \
  ROW(norm_diff_l2_squared, reduce, compared + real("norm") + scaled, norm_diff)                   \
  ROW(max_error, reduce, compared + error, of(all & ~halves))                                      \
  ROW(mean_error, reduce, compared + error, of(all & ~halves))                                     \
  ROW(max_relative_error, reduce, compared + error, of(all & ~halves))                             \
  ROW(mean_relative_error, reduce, compared + error, of(all & ~halves))                            \
  ROW(dot, reduce, compared + linear("product") + scaled,                                          \
      of(integers | fields | cs16 | cs32) + real_by_complex + of(s16, s32 | cs16) + of(s32, cs32)) \
  ROW(count_in_range, reduce, reduced + counted_range, of(u8 | u16 | s16 | s32 | floats))          \
  ROW(zero_crossings, reduce, reduced + floats_in("count") + mode + signals_only + ungathered,     \
      of(s16 | floats))                                                                            \
  ROW(histogram, histogram, reduced + binned_range + ungathered, of(u8 | u16 | s16 | floats))      \
  ROW(add, pointwise, two_inputs + output, of(fields))                                             \
  ROW(subtract, pointwise, two_inputs + output, of(fields))                                        \
  ROW(multiply, pointwise, two_inputs + output,                                                    \
      of(fields) + of(f32, cf32, cf32) + of(f64, cf64, cf64))                                      \
  ROW(divide, pointwise, two_inputs + output, of(fields))                                          \
  ROW(add_scalar, pointwise, one_input + output + scalar("scalar"), of(fields))                    \
  ROW(subtract_scalar, pointwise, one_input + output + scalar("scalar"), of(fields))               \
  ROW(multiply_scalar, pointwise, one_input + output + scalar("scalar"), of(fields))               \
  ROW(divide_scalar, pointwise, one_input + output + scalar("scalar"), of(fields))                 \
  ROW(scalar_subtract, pointwise, one_input + output + scalar("scalar"), of(fields))               \
  ROW(scalar_divide, pointwise, one_input + output + scalar("scalar"), of(fields))                 \
  ROW(add_product, pointwise, two_inputs + accumulator, of(fields))                                \
  ROW(add_product_scalar, pointwise, one_input + accumulator + scalar("scalar"), of(fields))       \
  ROW(multiply_conjugate, pointwise, two_inputs + output, of(complex_floats))                      \
  ROW(minimum, pointwise, two_inputs + output, of(u8 | u16 | s16 | s32 | floats))                  \
  ROW(maximum, pointwise, two_inputs + output, of(u8 | u16 | s16 | s32 | floats))                  \
  ROW(abs, pointwise, one_input + output, of(floats))                                              \
  ROW(square, pointwise, one_input + output, of(fields))                                           \
  ROW(sqrt, pointwise, one_input + output, of(fields))                                             \
  ROW(exp, pointwise, one_input + output, of(floats) + of(f32, same, f64))                         \
  ROW(log, pointwise, one_input + output, of(floats) + of(f64, same, f32))                         \
  ROW(power, pointwise, one_input + output, complex_to_real)                                       \
  ROW(magnitude, pointwise, one_input + output, complex_to_real)                                   \
  ROW(normalize, pointwise, one_input + output + scalar("offset") + real_scalar("divisor"),        \
      of(fields))                                                                                  \
  ROW(clamp_below, pointwise, one_input + output + real_scalar("level"), of(pixels | fields))      \
  ROW(clamp_above, pointwise, one_input + output + real_scalar("level"), of(pixels | fields))      \
  ROW(replace_below, pointwise, one_input + output + real_scalar("level") + scalar("value"),       \
      of(pixels | fields))                                                                         \
  ROW(replace_above, pointwise, one_input + output + real_scalar("level") + scalar("value"),       \
      of(pixels | fields))                                                                         \
  ROW(replace_outside, pointwise, one_input + output + replaced_ends, of(pixels | floats))         \
  ROW(fill, pointwise, output + scalar("value"), of(all))                                          \
  ROW(copy, pointwise, one_input + output + transfers, of(all))                                    \
  ROW(convert, pointwise, one_input + output + mode + scaled, conversions)                         \
  ROW(count, reduce, labelled + counter("count", TypeRule::count), of(all))                        \
  ROW(parabolic_peak, reduce, reduced + floats_in("value") + floats_in("position") + signals_only, \
      of(pixels | s32 | floats))                                                                   \
  ROW(median, select, labelled + floats_in("median"), of(ordered))                                 \
  ROW(quantile, select, labelled + floats_in("quantile") + fraction("q"), of(ordered))             \
  ROW(bounding_box, labels, only_labelled + place_of("box", TypeRule::rect), of(ordered))          \
  ROW(centroid, labels, only_labelled + place_of("x", TypeRule::floats) +                          \
      place_of("y", TypeRule::floats),                                                             \
      of(ordered))
// clang-format on

namespace nppbatch::detail {

enum class Family : std::uint8_t {
#define NPPBATCH_ENUMERATE(name) name,
  NPPBATCH_FAMILIES(NPPBATCH_ENUMERATE)
#undef NPPBATCH_ENUMERATE
};

enum class Op : std::uint8_t {
  opaque,       ///< A task, or an NPP call that has no fused kernel.
  custom,       ///< The user's own functor.
  shared_pass,  ///< Several reductions of one input, which their family put together.
  image,        ///< An ImageProgram, which its batch keeps beside the job.
#define NPPBATCH_ENUMERATE(name, ...) name,
  NPPBATCH_CATALOGUE(NPPBATCH_ENUMERATE)
#undef NPPBATCH_ENUMERATE
};

/// The option of count_in_range.
enum Bounds : std::int32_t { bounds_reversed = -1, bounds_included, bounds_excluded };

/// A bit of an option that asks for NPP's conventions: an integer result is made whole before it is
/// scaled, a deviation by truncation; a mean or deviation of nothing is 0; `exp` saturates.
inline constexpr std::int32_t npp_conventions = INT32_MIN;

namespace catalogue {
using namespace types;

constexpr Operands slot(const Slot& only) { return {{only}, 1}; }
constexpr Operands option(const OptionRule& rule) { return {{}, 0, rule}; }
constexpr Operands in_order(const OrderRule& rule) { return {{}, 0, {}, rule}; }
constexpr Operands with(int traits) { return {{}, 0, {}, {}, traits}; }

constexpr Operands result(const char* name, TypeRule type) {
  return slot({name, Role::result, type});
}
constexpr Operands counter(const char* name, TypeRule type, ShapeRule shape = ShapeRule::job) {
  return slot({name, Role::result, type, shape, false, true});
}
constexpr Operands extreme(const char* name) { return result(name, TypeRule::a); }
constexpr Operands real(const char* name) { return result(name, TypeRule::real); }
constexpr Operands linear(const char* name) { return result(name, TypeRule::linear); }
constexpr Operands floats_in(const char* name) { return result(name, TypeRule::floats); }
constexpr Operands place_of(const char* name, TypeRule type) {
  return slot({name, Role::result, type, ShapeRule::item});
}
constexpr Operands index(const char* name) { return counter(name, TypeRule::index); }
constexpr Operands scalar(const char* name, TypeRule type = TypeRule::a) {
  return slot({name, Role::scalar, type});
}
constexpr Operands real_scalar(const char* name) { return scalar(name, TypeRule::real_part); }
constexpr Operands fraction(const char* name) {
  return scalar(name, TypeRule::float64) + with(takes_fraction);
}

inline constexpr Operands one_input = slot({"input", Role::input, TypeRule::a});
inline constexpr Operands two_inputs =
    slot({"a", Role::input, TypeRule::a}) + slot({"b", Role::input, TypeRule::b});
inline constexpr Operands mask = slot({"mask", Role::mask, TypeRule::uint8, ShapeRule::job, true});
inline constexpr Operands reduced = one_input + mask, compared = two_inputs + mask;
inline constexpr Operands labelled = reduced + with(takes_labels);
inline constexpr Operands only_labelled = labelled + with(takes_only_labels | never_gathers);
inline constexpr Operands output = slot({"out", Role::output, TypeRule::out});
inline constexpr Operands accumulator = slot({"accumulator", Role::update, TypeRule::out});
inline constexpr Operands error = floats_in("error");
/// An index, or in an image x and y.
inline constexpr Operands place =
    index("index") + slot({"y", Role::result, TypeRule::int32, ShapeRule::job, true});

inline constexpr Operands scaled = with(takes_scale), signals_only = with(takes_only_signals);
inline constexpr Operands transfers = with(moves_bytes), ungathered = with(never_gathers);
inline constexpr Operands ddof = option({"ddof", 0, INT32_MAX, Fault::bad_ddof});
/// A Rounding or a Crossing.
inline constexpr Operands mode = option({"mode", 0, 2, Fault::bad_mode});

inline constexpr Operands counted_range =
    counter("count", TypeRule::count) + scalar("lower") + scalar("upper") + in_order({0, 1}) +
    option({"lower", bounds_included, bounds_excluded, Fault::reversed_bounds});
inline constexpr Operands binned_range =
    counter("counts", TypeRule::int32, ShapeRule::bins) + scalar("lower", TypeRule::edge) +
    scalar("upper", TypeRule::edge) + in_order({0, 1, true}) +
    option({"bins", 1, INT32_MAX, Fault::bad_bins}) + with(skips_non_finite);
inline constexpr Operands replaced_ends = scalar("lower") + scalar("low_value") + scalar("upper") +
                                          scalar("high_value") + in_order({0, 2});

constexpr Support of(TypeSet a, TypeSet b = same, TypeSet out = same) {
  return {{{a, b, out, Variant::plain}}, 1};
}
constexpr Support of(TypeSet a, Variant variant) { return {{{a, same, same, variant}}, 1}; }

inline constexpr Support masked = of(maskable, Variant::masked);
inline constexpr Support per_channel =
    of(pixels, Variant::three_channels) + of(pixels, Variant::four_channels);
inline constexpr Support locator = of(ordered) + masked;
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

inline constexpr Schema schemas[] = {
#define NPPBATCH_SCHEMA(name, family, operands, support) \
  {Op::name, #name, Family::family, operands, support},
    NPPBATCH_CATALOGUE(NPPBATCH_SCHEMA)
#undef NPPBATCH_SCHEMA
};
}  // namespace catalogue

constexpr bool has_schema(Op op) { return op >= catalogue::schemas[0].op; }

constexpr const Schema& schema_of(Op op) {
  return catalogue::schemas[static_cast<int>(op) - static_cast<int>(catalogue::schemas[0].op)];
}

/// Whether a key that is supported as `plain` is also as `gathered`. Two inputs of wide integers
/// are too rare for that.
constexpr bool gathers(const Key& key) {
  const Operands& operands = schema_of(key.op).operands;
  return !operands.has(never_gathers) &&
         (operands.pointwise() || operands.count_of(Role::input) == 1 ||
          contains(types::floating | types::narrow, key.a));
}

constexpr bool supported(const Key& key) {
  const Support& support = schema_of(key.op).support;
  if (key.variant != Variant::gathered) return support.admits(key);
  return gathers(key) && support.admits({key.op, key.a, key.b, key.out, Variant::plain});
}

}  // namespace nppbatch::detail
