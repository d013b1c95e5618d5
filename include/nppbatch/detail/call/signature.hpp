#pragma once

#include <nppdefs.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>
#include <utility>

#include <nppbatch/detail/job/type_of.hpp>

// An NPP function as run-time data. Its arguments are packed into 64-bit words, and one thunk for
// each C signature unpacks them, so all that is known of single functions stays in the library.
namespace nppbatch::detail {

/// The most words that the arguments of one function fill.
inline constexpr int max_call_words = 48;

/// One bit for each parameter of a function.
using ParameterSet = std::uint32_t;

constexpr ParameterSet only(int parameter) { return ParameterSet{1} << parameter; }
constexpr bool has(ParameterSet set, int parameter) { return (set & only(parameter)) != 0; }

enum class Kind : std::uint8_t {
  const_pointer,
  pointer,
  number,  ///< Real or complex.
  length,  ///< A size_t.
  size,
  rect,
  rounding,
  comparison,
  crossing,
  enumeration,  ///< Any other.
  context,
  other,
};

struct Parameter {
  Kind kind;
  Type type;            ///< Of a number, or of what a pointer points to.
  bool holds_pointers;  ///< Whether that is an array of pointers, one a plane or channel.
  std::uint8_t word;    ///< Where its argument begins.

  constexpr bool is_pointer() const { return kind == Kind::const_pointer || kind == Kind::pointer; }
};

using AnyFunction = void (*)();

struct Signature {
  int (*thunk)(AnyFunction function, const std::uint64_t* words, const NppStreamContext& context);
  const Parameter* parameters;
  int count;
  int words;

  constexpr const Parameter& operator[](int parameter) const { return parameters[parameter]; }
};

struct Callee {
  std::string_view name;
  AnyFunction function;
  const Signature* signature;

  /// Returns the NppStatus.
  int operator()(const std::uint64_t* words, const NppStreamContext& context) const {
    return signature->thunk(function, words, context);
  }
};

template <class T>
constexpr Parameter describe() {
  using Pointee = std::remove_pointer_t<T>;
  Kind kind = Kind::other;
  if (std::is_enum_v<T>) kind = Kind::enumeration;
  if (contains(types::all, type_of<T>)) kind = Kind::number;
  if (std::is_pointer_v<T>) kind = std::is_const_v<Pointee> ? Kind::const_pointer : Kind::pointer;
  if (std::is_same_v<T, std::size_t>) kind = Kind::length;
  if (std::is_same_v<T, NppiSize>) kind = Kind::size;
  if (std::is_same_v<T, NppiRect>) kind = Kind::rect;
  if (std::is_same_v<T, NppRoundMode>) kind = Kind::rounding;
  if (std::is_same_v<T, NppCmpOp>) kind = Kind::comparison;
  if (std::is_same_v<T, NppsZCType>) kind = Kind::crossing;
  if (std::is_same_v<T, NppStreamContext>) kind = Kind::context;
  constexpr Type element = type_of<std::remove_pointer_t<Pointee>>;
  return {kind, element == Type::rect ? Type::none : element, std::is_pointer_v<Pointee>, 0};
}

template <class T>
inline constexpr int words_for = std::is_same_v<T, NppStreamContext>
                                     ? 0
                                     : static_cast<int>((sizeof(T) + 7) / 8);

template <class... T>
constexpr std::array<Parameter, sizeof...(T)> describe_all() {
  std::array<Parameter, sizeof...(T)> parameters{describe<T>()...};
  std::size_t next = 0;
  int word = 0;
  ((parameters[next++].word = static_cast<std::uint8_t>(word), word += words_for<T>), ...);
  return parameters;
}

/// The argument that begins at `word`.
template <class T>
T read_as(const std::uint64_t& word) {
  T value;
  std::memcpy(&value, &word, sizeof(T));
  return value;
}

template <class T>
decltype(auto) unpack(const std::uint64_t* word, const NppStreamContext& context) {
  if constexpr (std::is_same_v<T, NppStreamContext>) {
    return context;
  } else {
    return read_as<T>(*word);
  }
}

template <class Function>
struct Prototype {
  static_assert(!std::is_same_v<Function, Function>,
                "nppbatch: the template argument must be an NPP function that returns NppStatus");
};

template <class... T>
struct Prototype<NppStatus (*)(T...)> {
  static constexpr std::array<Parameter, sizeof...(T)> parameters = describe_all<T...>();

  template <std::size_t... i>
  static int spread(AnyFunction function, const std::uint64_t* words,
                    const NppStreamContext& context, std::index_sequence<i...> /*parameters*/) {
    return reinterpret_cast<NppStatus (*)(T...)>(function)(
        unpack<T>(words + std::integral_constant<int, parameters[i].word>(), context)...);
  }

  static int thunk(AnyFunction function, const std::uint64_t* words,
                   const NppStreamContext& context) {
    return spread(function, words, context, std::index_sequence_for<T...>());
  }

  static constexpr Signature signature{thunk, parameters.data(), static_cast<int>(sizeof...(T)),
                                       (words_for<T> + ...)};
  static_assert(sizeof...(T) < 32 && signature.words <= max_call_words,
                "nppbatch: this function has more parameters than any of NPP's");
};

template <class Function>
Callee make_callee(std::string_view name, Function function) {
  return {name, reinterpret_cast<AnyFunction>(function), &Prototype<Function>::signature};
}

/// The parameters of one kind.
constexpr ParameterSet parameters_of(const Signature& signature, Kind kind) {
  ParameterSet set = 0;
  for (int i = 0; i < signature.count; ++i) set |= signature[i].kind == kind ? only(i) : 0;
  return set;
}

/// Where a size query writes its answer; -1 if it has no such parameter.
constexpr int answer_parameter(const Signature& query) {
  int parameter = query.count - 1;
  while (parameter >= 0 && query[parameter].kind != Kind::pointer) --parameter;
  return parameter;
}

}  // namespace nppbatch::detail
