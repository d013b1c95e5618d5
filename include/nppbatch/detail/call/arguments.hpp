#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <tuple>
#include <type_traits>
#include <utility>

#include <nppbatch/detail/call/signature.hpp>
#include <nppbatch/detail/config.hpp>

// How the arguments of Batch::call and of `scratch` are taken. A parameter pack would deduce their
// types and so refuse `{128, 128}`; instead there is a fixed list of parameters whose types come
// from the function, and those past its last have defaults.
namespace nppbatch {

class Scratch;

/// A host array, as an argument of Batch::call; see `host`.
template <class T>
struct HostArray {
  const T* data;
  std::size_t count;
};

}  // namespace nppbatch

namespace nppbatch::detail {

enum class Origin : std::uint8_t {
  pointer,
  array,  ///< A C array, which may be anywhere.
  host,
  scratch,
};

/// An argument in a pointer's position.
struct PointerArgument {
  const void* address;  ///< Of the Scratch, where it is one.
  std::size_t bytes;    ///< Of an array.
  Origin origin;
};

template <class T>
struct Innermost {
  using type = std::remove_cv_t<std::remove_all_extents_t<T>>;
};
template <class T, std::size_t count>
struct Innermost<std::array<T, count>> : Innermost<T> {};

/// Whether a copy of an array of `T` can stand for an array of `Pointee`, however each is nested.
template <class T, class Pointee, class From = typename Innermost<T>::type,
          class To = typename Innermost<Pointee>::type>
inline constexpr bool copy_serves = std::is_same_v<From, To> || std::is_void_v<To> ||
                                    (std::is_pointer_v<To> && std::is_convertible_v<From, To>);

/// What is wrong with a list of arguments.
enum class Mistake : std::uint8_t { none, too_few, too_many, context, scratch, answer };

/// A template is instantiated once, so a mistake that spoils several arguments gives one error.
template <Mistake mistake>
void refuse() {
  static_assert(mistake != Mistake::too_few, "nppbatch: too few arguments for this NPP function");
  static_assert(mistake != Mistake::too_many, "nppbatch: too many arguments for this NPP function");
  static_assert(mistake != Mistake::context,
                "nppbatch: leave out the NppStreamContext; the library supplies it");
  static_assert(
      mistake != Mistake::scratch,
      "nppbatch: leave out the scratch buffer and the context; the library supplies both");
  static_assert(mistake != Mistake::answer,
                "nppbatch: leave out the pointer to the size query's answer, and the context");
}

/// Puts off a refusal until the template that takes `T` is used.
template <Mistake mistake, class T>
inline constexpr Mistake dependent = mistake;

/// `Displaced` is what lands in this position if an earlier scratch buffer is left in.
template <class Pointee, class Displaced = Pointee*>
struct PointerTo : PointerArgument {
  template <class T, std::enable_if_t<std::is_convertible_v<T, Pointee*>, bool> = true>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): a PointerTo is no pointer.
  PointerTo(T&& argument) : PointerArgument{static_cast<Pointee*>(argument), 0, Origin::pointer} {
    if constexpr (std::extent_v<std::remove_reference_t<T>> != 0) {
      bytes = sizeof argument;
      origin = Origin::array;
    }
  }

  template <class T, std::enable_if_t<!std::is_convertible_v<T, Pointee*> &&
                                          std::is_convertible_v<T, Displaced>,
                                      int> = 0>
  PointerTo(const T& /*displaced*/) : PointerArgument{} {
    refuse<dependent<Mistake::scratch, T>>();
  }

  PointerTo(std::nullptr_t) : PointerArgument{nullptr, 0, Origin::pointer} {}

  template <class T>
  PointerTo(const HostArray<T>& array)
      : PointerArgument{array.data, array.count * sizeof(T), Origin::host} {
    static_assert(copy_serves<T, Pointee>, "nppbatch: this parameter takes another element type");
  }

  PointerTo(const Scratch& scratch) : PointerArgument{&scratch, 0, Origin::scratch} {}
};

/// A position past the last argument. `mistake` is what an argument there most likely means.
template <Mistake mistake>
struct NoArgument {
  NoArgument() = default;

  template <class T>
  NoArgument(const T& /*extra*/) {
    constexpr bool context = mistake != Mistake::none && std::is_same_v<T, NppStreamContext>;
    refuse<context ? Mistake::context : mistake>();
  }
};

/// An argument that is more than its word: an array or a Scratch.
struct Attachment {
  int parameter;
  PointerArgument argument;
};

/// The arguments of one call, while it is recorded.
struct Arguments {
  const std::uint64_t* words;
  const Attachment* attachments;
  int attachment_count;
};

/// The parameter that the caller's argument at `position` goes to; `count` if there is none.
constexpr int parameter_at(int position, int count, ParameterSet supplied) {
  for (int parameter = 0; parameter < count; ++parameter) {
    if (!has(supplied, parameter) && position-- == 0) return parameter;
  }
  return count;
}

/// Why a caller would pass one argument too many.
constexpr Mistake surplus(const Signature& signature, ParameterSet supplied) {
  for (int i = 0; i < signature.count; ++i) {
    if (has(supplied, i) && signature[i].is_pointer()) {
      return signature[i].type == Type::u8 ? Mistake::scratch : Mistake::answer;
    }
  }
  return Mistake::too_many;
}

template <class Function, ParameterSet supplied>
class Spelling;

/// A function's parameters as its caller sees them: without those that are `supplied`.
template <ParameterSet supplied, class... T>
class Spelling<NppStatus (*)(T...), supplied> {
  using Described = Prototype<NppStatus (*)(T...)>;
  static constexpr int count = sizeof...(T);
  static constexpr int arity = count - __builtin_popcount(supplied);

  template <int parameter>
  using Declared = std::tuple_element_t<(parameter < count ? parameter : 0), std::tuple<T...>>;

  template <class U, class Displaced>
  using Taken =
      std::conditional_t<std::is_pointer_v<U>, PointerTo<std::remove_pointer_t<U>, Displaced>, U>;

  // Only the first surplus argument is reported.
  template <int position>
  using Surplus =
      NoArgument<position == arity ? surplus(Described::signature, supplied) : Mistake::none>;

 public:
  template <int position>
  static constexpr bool takes = position < arity;

  template <int position>
  using At = std::conditional_t<
      takes<position>, Taken<Declared<parameter_at(position, count, supplied)>, Declared<position>>,
      Surplus<position>>;

  template <class... Given>
  NPPBATCH_INLINE explicit Spelling(const Given&... given) {
    take(std::make_integer_sequence<int, sizeof...(Given)>(), given...);
  }

  Arguments arguments() const { return {words_, attachments_, attached_}; }

 private:
  template <int... position, class... Given>
  NPPBATCH_INLINE void take(std::integer_sequence<int, position...> /*positions*/,
                            const Given&... given) {
    (store<parameter_at(position, count, supplied)>(given), ...);
  }

  template <int parameter, class Given>
  NPPBATCH_INLINE void store([[maybe_unused]] const Given& given) {
    if constexpr (parameter < count) {
      constexpr Parameter described = Described::parameters[parameter];
      if constexpr (described.is_pointer()) {
        words_[described.word] = reinterpret_cast<std::uintptr_t>(given.address);
        if (given.origin != Origin::pointer) attachments_[attached_++] = {parameter, given};
      } else {
        std::memcpy(&words_[described.word], &given, sizeof given);
      }
    }
  }

  std::uint64_t words_[Described::signature.words + 1]{};
  Attachment attachments_[count];
  int attached_ = 0;
};

template <class Spelled, int position>
using ArgumentAt = typename Spelled::template At<position>;

template <class Spelled, int position>
ArgumentAt<Spelled, position> left_out() {
  if constexpr (Spelled::template takes<position>) {
    refuse<dependent<Mistake::too_few, Spelled>>();
    __builtin_unreachable();
  } else {
    return {};
  }
}

}  // namespace nppbatch::detail

// clang-format off
#define NPPBATCH_PARAMETER(Spelled, i) \
  ::nppbatch::detail::ArgumentAt<Spelled, i> a##i = ::nppbatch::detail::left_out<Spelled, i>()

/// Enough for every size query, and with the next for every function and one argument too many.
#define NPPBATCH_FIRST_PARAMETERS(S)                                                  \
  NPPBATCH_PARAMETER(S, 0), NPPBATCH_PARAMETER(S, 1), NPPBATCH_PARAMETER(S, 2),       \
  NPPBATCH_PARAMETER(S, 3), NPPBATCH_PARAMETER(S, 4), NPPBATCH_PARAMETER(S, 5)
#define NPPBATCH_FIRST_ARGUMENTS a0, a1, a2, a3, a4, a5

#define NPPBATCH_ALL_PARAMETERS(S)                                                    \
  NPPBATCH_FIRST_PARAMETERS(S),                                                       \
  NPPBATCH_PARAMETER(S, 6), NPPBATCH_PARAMETER(S, 7), NPPBATCH_PARAMETER(S, 8),       \
  NPPBATCH_PARAMETER(S, 9), NPPBATCH_PARAMETER(S, 10), NPPBATCH_PARAMETER(S, 11),     \
  NPPBATCH_PARAMETER(S, 12), NPPBATCH_PARAMETER(S, 13), NPPBATCH_PARAMETER(S, 14),    \
  NPPBATCH_PARAMETER(S, 15), NPPBATCH_PARAMETER(S, 16), NPPBATCH_PARAMETER(S, 17),    \
  NPPBATCH_PARAMETER(S, 18), NPPBATCH_PARAMETER(S, 19), NPPBATCH_PARAMETER(S, 20),    \
  NPPBATCH_PARAMETER(S, 21)
#define NPPBATCH_CALL_ARGUMENTS                                                       \
  NPPBATCH_FIRST_ARGUMENTS, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19,     \
  a20, a21
// clang-format on
