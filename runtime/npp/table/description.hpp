#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include <nppbatch/detail/call/signature.hpp>
#include <nppbatch/detail/job/catalogue.hpp>
#include <nppbatch/footprint.hpp>

#include "runtime/jobs/npp_function.hpp"
#include "runtime/npp/table/areas.hpp"
#include "runtime/npp/table/recipe.hpp"

// The table of NPP's functions. scripts/npp_table writes its rows, in table.inc, from NPP's
// headers, the rules in families.toml and what the survey found on a GPU, in surveyed.txt.
namespace nppbatch::detail::npp {

/// Constant entries of the table.
template <class T>
class Entries {
 public:
  constexpr Entries() = default;
  template <std::size_t count>
  constexpr Entries(const T (&entries)[count]) : first_(entries), count_(count) {}

  constexpr const T* begin() const { return first_; }
  constexpr const T* end() const { return first_ + count_; }
  constexpr int size() const { return count_; }
  constexpr bool empty() const { return count_ == 0; }
  constexpr const T& operator[](int i) const { return first_[i]; }

 private:
  const T* first_ = nullptr;
  int count_ = 0;
};

inline constexpr int no_parameter = -1;

/// The part that a parameter plays.
enum class Part : std::uint8_t {
  memory,      ///< A pointer to memory that is used on the device.
  host_array,  ///< Read on the host during the call. It may hold such pointers.
  buffer,      ///< Scratch.
  step,
  size,    ///< The length, or the size of the region.
  shape,   ///< The size of a template.
  window,  ///< The size of a filter's.
  value,   ///< A number with none of the other parts.
  scale,
  mode,  ///< A rounding mode, comparison or kind of zero crossing.
  level_count,
  interpolation,
  other,
};

struct ParameterFacts {
  const char* name;
  Part part;
  std::uint8_t entries = 0;  ///< Of a host array.
  Type type = Type::none;    ///< Of those entries, where the array is nested.
};

/// The type of a number, or of the elements behind a pointer.
inline Type element_type(const ParameterFacts& facts, const Parameter& declared) {
  return facts.type != Type::none ? facts.type : declared.type;
}

/// Of a parameter that is a host array.
inline std::size_t host_array_bytes(const ParameterFacts& facts, const Parameter& declared) {
  const Type type = element_type(facts, declared);
  return facts.entries * (declared.holds_pointers ? sizeof(void*) : facts_of(type).bytes);
}

/// The arguments of one call, as an operand sees them.
class Values {
 public:
  /// `entry` is the operand's plane or channel. Host arrays must be readable.
  Values(const Signature& signature, const std::uint64_t* words, int entry)
      : signature_(signature), words_(words), entry_(entry) {}

  /// Of a host array, the operand's own entry.
  template <class T>
  T get(int parameter) const {
    const Parameter& declared = signature_[parameter];
    const std::uint64_t& word = words_[declared.word];
    return declared.is_pointer() ? read_as<const T*>(word)[entry_] : read_as<T>(word);
  }

  /// An `int`, a length or an enumerator.
  std::int64_t integer(int parameter) const {
    return signature_[parameter].kind == Kind::length ? get<std::int64_t>(parameter)
                                                      : get<int>(parameter);
  }

  std::uint64_t address(int parameter) const {
    return signature_[parameter].holds_pointers ? get<std::uint64_t>(parameter)
                                                : words_[signature_[parameter].word];
  }

 private:
  const Signature& signature_;
  const std::uint64_t* words_;
  int entry_;
};

enum class Memory : std::uint8_t {
  signal,
  image,
  mask,    ///< An image of bytes that selects pixels.
  array,   ///< Any other input: taps, levels, constants.
  result,  ///< Any other output.
};

/// The device memory behind one pointer, or behind one entry of a host array of pointers.
struct OperandFacts {
  Area (*area)(const Values& values);
  std::int8_t pointer;
  std::int8_t entry;  ///< Or -1.
  std::int8_t step;   ///< Or `no_parameter`.
  Memory memory;
  Effect effect;             ///< An area that is only a bound is never more than updated.
  std::uint8_t channels;     ///< Elements from one pixel to the next.
  bool one_channel = false;  ///< The pointer is to the only channel that is used.
  bool optional = false;     ///< A null pointer turns it off.
};

/// The operation of the catalogue that computes a function, if it has the function's types.
struct Meaning {
  Op op;  ///< Of a function that takes a comparison, that for NPP_CMP_LESS.
  std::int32_t option;
  bool reversed;                 ///< The function's second input is the operation's first.
  Recipe recipe = Recipe::none;  ///< For the types and channels that the operation lacks.
};

/// Whether a function's outputs must not overlap its first input.
enum class Apart : std::uint8_t {
  no,
  always,
  with_margin,  ///< Unless its window is one pixel, so that the input's area is exact.
};

/// What functions that differ only in their types have in common.
struct Interface {
  Entries<ParameterFacts> parameters;  ///< Without the context, which comes last.
  Entries<OperandFacts> operands;      ///< None if the footprint is unknown.
  Apart apart;
  Meaning meaning;
};

struct Description {
  const char* name;
  const Interface* interface;
  jobs::Concurrency concurrency;
  /// A bit for each interpolation with which it is unsafe all the same.
  std::uint32_t unsafe_interpolations;
  const char* size_queries[2] = {};  ///< For a statistic's scratch buffers, by name.
};

/// Sorted by name. It has the functions of every NPP that the library can be built with.
Entries<Description> all_descriptions();

/// Null if the table lacks the function.
const Description* find_description(std::string_view name);

/// Also null if it has other parameters for it than `signature`.
const Description* find_description(std::string_view name, const Signature& signature);

}  // namespace nppbatch::detail::npp
