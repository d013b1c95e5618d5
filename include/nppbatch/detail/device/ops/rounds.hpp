#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

#include <nppbatch/detail/device/ops/pack.hpp>

// A GPU thread loads several chunks before it uses the first. A functor that can do better with
// them together than one by one adds:
//
//     void take(State&, const Round&);
//
// and, if what it carries from round to round is not its Partial:
//
//     template <int N> State start();
//     Partial seal(State, std::int64_t first_index);
namespace nppbatch::detail {

template <class Loaded, int K>
struct Round {
  static constexpr int size = K;

  Loaded chunk[K];
  std::uint32_t offset[K];  ///< Of each chunk's first element from `first_index`; they rise.
  bool valid[K];            ///< A chunk that is not holds zeros.
  std::int64_t first_index;
};

/// Which elements of a round a mask keeps: a byte of 1 or 0 for each.
template <int N, int K>
struct Keeps {
  Pack<std::uint8_t, N> flags[K];

  NPPBATCH_HOST_DEVICE bool operator()(int chunk, int element) const {
    return flags[chunk][element] != 0;
  }

  template <int>
  NPPBATCH_HOST_DEVICE std::uint32_t count(int chunk) const {
    std::uint32_t sums = 0;
    NPPBATCH_UNROLL
    for (const std::uint32_t word : flags[chunk].word) sums += word;
    return sums * 0x01010101U >> 24U;
  }
};

/// The same where there is no mask.
struct KeepsAll {
  NPPBATCH_HOST_DEVICE bool operator()(int /*chunk*/, int /*element*/) const { return true; }

  template <int N>
  NPPBATCH_HOST_DEVICE std::uint32_t count(int /*chunk*/) const {
    return N;
  }
};

template <class Kept>
inline constexpr bool keeps_all = std::is_same_v<Kept, KeepsAll>;

template <class F, class = void>
inline constexpr bool has_own_state = false;
template <class F>
inline constexpr bool has_own_state<F, std::void_t<decltype(&F::template start<1>)>> = true;

template <class F, class State, class R, class = void>
inline constexpr bool takes_rounds = false;
template <class F, class State, class R>
inline constexpr bool takes_rounds<F, State, R,
                                   std::void_t<decltype(std::declval<const F&>().take(
                                       std::declval<State&>(), std::declval<const R&>()))>> = true;

template <class F, class Partial, class R>
NPPBATCH_HOST_DEVICE void absorb_each(const F& functor, Partial& partial, const R& round) {
  NPPBATCH_UNROLL
  for (int i = 0; i < R::size; ++i) {
    if (round.valid[i])
      functor.absorb(partial, round.chunk[i], round.first_index + round.offset[i]);
  }
}

template <int N, class F>
NPPBATCH_HOST_DEVICE auto start_rounds(const F& functor) {
  if constexpr (has_own_state<F>) {
    return functor.template start<N>();
  } else {
    return functor.identity();
  }
}

template <class F, class State, class R>
NPPBATCH_HOST_DEVICE void take_round(const F& functor, State& state, const R& round) {
  if constexpr (takes_rounds<F, State, R>) {
    functor.take(state, round);
  } else {
    absorb_each(functor, state, round);
  }
}

template <class F, class State>
NPPBATCH_HOST_DEVICE typename F::Partial seal_rounds(const F& functor, const State& state,
                                                     std::int64_t first_index) {
  if constexpr (has_own_state<F>) {
    return functor.seal(state, first_index);
  } else {
    return state;
  }
}

}  // namespace nppbatch::detail
