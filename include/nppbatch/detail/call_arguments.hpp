#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <tuple>
#include <type_traits>
#include <utility>

#include <nppbatch/detail/call_signature.hpp>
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

template <class Pointee>
struct PointerTo : PointerArgument {
  template <class T, std::enable_if_t<std::is_convertible_v<T, Pointee*>, bool> = true>
  PointerTo(T&& argument) : PointerArgument{static_cast<Pointee*>(argument), 0, Origin::pointer} {
    if constexpr (std::extent_v < std::remove_reference_t < T >>> 0) {
      bytes = sizeof argument;
      origin = Origin::array;
    }
  }

  PointerTo(std::nullptr_t) : PointerArgument{nullptr, 0, Origin::pointer} {}

  template <class T>
  PointerTo(const HostArray<T>& array)
      : PointerArgument{array.data, array.count * sizeof(T), Origin::host} {
    static_assert(copy_serves<T, Pointee>, "nppbatch: this parameter takes another element type");
  }

  PointerTo(const Scratch& scratch) : PointerArgument{&scratch, 0, Origin::scratch} {}
};

struct NoArgument {
  NoArgument() = default;

  template <class T>
  NoArgument(const T& /*extra*/) {
    static_assert(!std::is_same_v<T, T>,
                  "nppbatch: too many arguments; leave out the context, the scratch buffer of a "
                  "statistics function, and the answer of a size query");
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

template <class Function, ParameterSet supplied>
class Spelling;

/// A function's parameters as its caller sees them: without those that are `supplied`.
template <ParameterSet supplied, class... T>
class Spelling<NppStatus (*)(T...), supplied> {
  using Described = Prototype<NppStatus (*)(T...)>;
  static constexpr int count = sizeof...(T);

  template <class U>
  using Taken = std::conditional_t<std::is_pointer_v<U>, PointerTo<std::remove_pointer_t<U>>, U>;

 public:
  template <int position>
  using At = std::tuple_element_t<parameter_at(position, count, supplied),
                                  std::tuple<Taken<T>..., NoArgument>>;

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
  static_assert(std::is_same_v<ArgumentAt<Spelled, position>, NoArgument>,
                "nppbatch: too few arguments for this NPP function");
  return NoArgument();
}

}  // namespace nppbatch::detail

// clang-format off
#define NPPBATCH_PARAMETER(Spelled, i) \
  ::nppbatch::detail::ArgumentAt<Spelled, i> a##i = ::nppbatch::detail::left_out<Spelled, i>()

/// Enough for every size query, and with the next for every function.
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
  NPPBATCH_PARAMETER(S, 18), NPPBATCH_PARAMETER(S, 19), NPPBATCH_PARAMETER(S, 20)
#define NPPBATCH_CALL_ARGUMENTS                                                       \
  NPPBATCH_FIRST_ARGUMENTS, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20
// clang-format on
