#pragma once

#include <cstdint>
#include <type_traits>

namespace nppbatch::detail {

template <class T, class... Candidates>
inline constexpr bool is_one_of = (std::is_same_v<T, Candidates> || ...);

/// Of an integer type. Device code cannot call std::numeric_limits without a compiler flag that
/// users may not set.
template <class T>
inline constexpr T highest = static_cast<T>(~std::uint64_t{0} >>
                                            (64 - 8 * sizeof(T) + (std::is_signed_v<T> ? 1 : 0)));
template <class T>
inline constexpr T lowest = std::is_signed_v<T> ? static_cast<T>(-highest<T> - 1) : 0;

/// The element and result types, as run-time data. `cs` is a complex integer, `cf` a complex float.
enum class Type : std::uint8_t {
  // clang-format off
  none,
  u8, s8, u16, s16, u32, s32, s64, f16, bf16, f32, f64,
  cs16, cs32, cs64, cf32, cf64,
  point, rect,
  // clang-format on
};

inline constexpr int type_count = static_cast<int>(Type::rect) + 1;

struct TypeFacts {
  const char* name;
  std::uint8_t bytes;
  std::uint8_t alignment;  ///< Of one component: all that std::complex promises.
};

inline constexpr TypeFacts type_facts[type_count] = {
    {"none", 0, 1},          {"uint8", 1, 1},           {"int8", 1, 1},
    {"uint16", 2, 2},        {"int16", 2, 2},           {"uint32", 4, 4},
    {"int32", 4, 4},         {"int64", 8, 8},           {"half", 2, 2},
    {"bfloat16", 2, 2},      {"float", 4, 4},           {"double", 8, 8},
    {"complex int16", 4, 2}, {"complex int32", 8, 4},   {"complex int64", 16, 8},
    {"complex float", 8, 4}, {"complex double", 16, 8}, {"point", 8, 4},
    {"rectangle", 16, 4}};

constexpr TypeFacts facts_of(Type type) { return type_facts[static_cast<int>(type)]; }

/// Of a complex float; any other type is its own.
constexpr Type real_part_of(Type type) {
  return type == Type::cf32 ? Type::f32 : type == Type::cf64 ? Type::f64 : type;
}

/// One bit for each Type.
using TypeSet = std::uint32_t;

template <class... Types>
constexpr TypeSet set_of(Types... types) {
  return ((TypeSet{1} << static_cast<int>(types)) | ...);
}

constexpr bool contains(TypeSet set, Type type) { return (set & set_of(type)) != 0; }

namespace types {
inline constexpr TypeSet u8 = set_of(Type::u8), s8 = set_of(Type::s8), u16 = set_of(Type::u16),
                         s16 = set_of(Type::s16), u32 = set_of(Type::u32), s32 = set_of(Type::s32),
                         s64 = set_of(Type::s64), f32 = set_of(Type::f32), f64 = set_of(Type::f64),
                         cs16 = set_of(Type::cs16), cs32 = set_of(Type::cs32),
                         cs64 = set_of(Type::cs64), cf32 = set_of(Type::cf32),
                         cf64 = set_of(Type::cf64);
inline constexpr TypeSet narrow = u8 | s8 | u16 | s16;
inline constexpr TypeSet integers = narrow | u32 | s32;
inline constexpr TypeSet halves = set_of(Type::f16, Type::bf16);
inline constexpr TypeSet floats = f32 | f64;
inline constexpr TypeSet reals = integers | halves | floats;
inline constexpr TypeSet complex_integers = cs16 | cs32 | cs64;
inline constexpr TypeSet complex_floats = cf32 | cf64;
inline constexpr TypeSet complexes = complex_integers | complex_floats;
inline constexpr TypeSet fields = floats | complex_floats;
inline constexpr TypeSet ordered = reals | s64;
inline constexpr TypeSet all = ordered | complexes;
/// Those that have values which are not finite.
inline constexpr TypeSet floating = halves | fields;
/// The types of NPP's masked, and of its three- and four-channel, image statistics.
inline constexpr TypeSet maskable = u8 | s8 | u16 | f32, pixels = u8 | u16 | s16 | f32;
}  // namespace types

}  // namespace nppbatch::detail
