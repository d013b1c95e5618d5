#pragma once

#include <cstdint>

#include <nppbatch/detail/job/type.hpp>

// The terms in which catalogue.hpp describes an operation. Recording, checking, ordering, messages
// and the command line all read that description, and know nothing else of an operation.
namespace nppbatch::detail {

enum class Op : std::uint8_t;

/// What a job does with an operand.
enum class Role : std::uint8_t {
  unused,
  input,     ///< A view that is read.
  mask,      ///< A view of bytes, where an element counts if its byte is not zero; or of labels.
  output,    ///< A view that is overwritten.
  update,    ///< A view that is read and written.
  result,    ///< An array that is overwritten, with an entry for each item.
  argument,  ///< An array that is read, with an entry for each item.
  scalar,    ///< A value. A job may fill such a slot with an `argument`.
};

/// A mistake seen while a job was built. It is reported with the job's number when the batch is
/// checked, so that recording never throws.
enum class Fault : std::uint8_t {
  none,
  bad_size,
  bad_channels,
  region_outside,
  unequal_shapes,
  unequal_counts,
  unequal_masks,
  not_an_image,
  not_a_signal,
  reversed_bounds,
  bad_bins,
  bad_ddof,
  bad_scale,
  bad_mode,
  not_regions,
  bad_quantile,
  bad_labels,
  takes_no_labels,
  needs_labels,
  takes_no_finite,
  may_overlap,
  // Of image operations.
  not_pixels,
  unequal_channels,
  empty_source,
  bad_matrix,
  only_for_resize,
  bad_map,
  bad_destination,
  averaged_side_too_long,
  // Of filters and template matching.
  empty_window,
  window_too_wide,
  window_over_image,
  bad_anchor,
  bad_sigma,
  bad_region,
  one_channel_only,
  template_over_image,
  bad_surface,
  two_reports,
};

/// A `gathered` kernel loads element by element, and so takes at run time what the others are not
/// compiled for: any channels with any mask, finite values only, columns, and outputs whose shapes
/// are on the device.
enum class Variant : std::uint8_t { plain, masked, three_channels, four_channels, gathered };

/// Selects one kernel: `a` and `b` are the types of the inputs, and `out` that of an output view. A
/// type that the operation does not have repeats `a`.
struct Key {
  Op op;
  Type a, b, out;
  Variant variant;
};

/// The types that an operand may have, given its job's Key.
enum class TypeRule : std::uint8_t {
  a,
  b,
  out,
  real_part,  ///< Of `a`.
  uint8,
  int32,
  float64,
  floats,
  rect,
  edge,    ///< Of a histogram: `int` for integers, and otherwise `a`.
  count,   ///< An integer of 32 or 64 bits.
  index,   ///< That, or a point.
  real,    ///< Where a deviation or norm of `a` can go.
  linear,  ///< Where a sum of `b` can go, which is complex if that is.
};

constexpr TypeSet types_for(TypeRule rule, const Key& key) {
  constexpr TypeSet counts = types::s32 | types::s64;
  const Type summed = rule == TypeRule::linear ? key.b : key.a;
  switch (rule) {  // clang-format off
    case TypeRule::a: return set_of(key.a);
    case TypeRule::b: return set_of(key.b);
    case TypeRule::out: return set_of(key.out);
    case TypeRule::real_part: return set_of(real_part_of(key.a));
    case TypeRule::uint8: return types::u8;
    case TypeRule::int32: return types::s32;
    case TypeRule::float64: return types::f64;
    case TypeRule::floats: return types::floats;
    case TypeRule::rect: return set_of(Type::rect);
    case TypeRule::edge: return contains(types::integers, key.a) ? types::s32 : set_of(key.a);
    case TypeRule::count: return counts;
    case TypeRule::index: return counts | set_of(Type::point);
    default: break;
  }  // clang-format on
  if (rule == TypeRule::linear && contains(types::complexes, summed)) {
    return contains(types::complex_floats, summed) ? types::complex_floats : types::complexes;
  }
  return types::floats | (contains(types::integers | types::s64, summed) ? types::s16 | counts : 0);
}

/// How much memory an operand has for each item.
enum class ShapeRule : std::uint8_t {
  job,   ///< All such views of a job have one shape; a result has a value for each channel.
  own,   ///< A view has a width and height of its own, each of at most 2^31 - 1.
  bins,  ///< A result has as many values for each channel as the job's option says.
  item,  ///< A result has one value, whatever the channels.
};

/// One operand or parameter of an operation.
struct Slot {
  const char* name = nullptr;
  Role role = Role::unused;
  TypeRule type = TypeRule::a;
  ShapeRule shape = ShapeRule::job;
  bool optional = false;
  /// A result that can be as large as its item is long, and so must be wide enough for that.
  bool counts_elements = false;
};

/// The one integer parameter that all the jobs of a form share.
struct OptionRule {
  const char* name = nullptr;  ///< Null if the operation has none.
  std::int32_t least = 0, most = 0;
  Fault fault = Fault::none;  ///< Of a value outside those.
};

/// Two scalars of which the first must not be the greater, as positions among the scalars.
struct OrderRule {
  int lower = 0, upper = 0;
  bool strict = false;
};

/// What else is true of an operation, as bits.
enum Trait : std::uint8_t {
  takes_scale = 1,
  takes_only_signals = 2,
  moves_bytes = 4,  ///< And no more, so CUDA can do it to or from any host memory.
  takes_labels = 8,
  takes_only_labels = 16,
  takes_fraction = 32,     ///< Its one scalar is from 0 to 1.
  never_gathers = 64,      ///< It has no `gathered` Variant.
  skips_non_finite = 128,  ///< Even unasked.
};

/// All that an operation takes. The slots are in the order of Role, which is that of a job's words.
struct Operands {
  static constexpr int capacity = 6;

  Slot slots[capacity]{};
  int count = 0;
  OptionRule option{};
  OrderRule order{};
  int traits = 0;

  constexpr const Slot* begin() const { return slots; }
  constexpr const Slot* end() const { return slots + count; }

  constexpr int count_of(Role role) const {
    int found = 0;
    for (int i = 0; i < count; ++i) found += slots[i].role == role ? 1 : 0;
    return found;
  }

  constexpr bool has(Trait trait) const { return (traits & trait) != 0; }

  constexpr bool has(ShapeRule shape) const {
    for (int i = 0; i < count; ++i) {
      if (slots[i].shape == shape) return true;
    }
    return false;
  }

  /// Whether each element of the output comes from the elements in its place, so that all channels
  /// are alike and the output may be exactly an input.
  constexpr bool pointwise() const { return count_of(Role::result) == 0 && !has(ShapeRule::own); }

  constexpr Operands operator+(const Operands& more) const {
    Operands both = *this;
    for (int i = 0; i < more.count; ++i) both.slots[both.count++] = more.slots[i];
    if (more.option.name != nullptr) both.option = more.option;
    if (more.order.upper != 0) both.order = more.order;
    both.traits |= more.traits;
    return both;
  }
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

/// The keys that an operation has kernels for.
struct Support {
  Clause clauses[12];
  int count;

  constexpr Support operator+(const Support& other) const {
    Support both = *this;
    for (int i = 0; i < other.count; ++i) both.clauses[both.count++] = other.clauses[i];
    return both;
  }

  constexpr bool admits(const Key& key) const {
    for (int i = 0; i < count; ++i) {
      if (clauses[i].admits(key)) return true;
    }
    return false;
  }
};

enum class Family : std::uint8_t;

struct Schema {
  Op op;
  const char* name;
  Family family;  ///< Its kernels are in the folder of that name.
  Operands operands;
  Support support;
};

}  // namespace nppbatch::detail
