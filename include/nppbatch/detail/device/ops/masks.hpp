#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/extremes.hpp>
#include <nppbatch/detail/device/ops/parameters.hpp>
#include <nppbatch/detail/device/ops/rounds.hpp>

// Any reduction under a mask.
namespace nppbatch::detail {

template <int N>
using Flags = Pack<std::uint8_t, N>;

template <int N>
NPPBATCH_HOST_DEVICE Flags<N> normalized(Flags<N> flags) {
  NPPBATCH_UNROLL
  for (std::uint32_t& word : flags.word) word = nonzero_bytes(word);
  return flags;
}

/// Puts `filler` in the place of each element whose normalized flag is 0.
template <class T, int N>
NPPBATCH_HOST_DEVICE void blank(Pack<T, N>& values, const Flags<N>& flags, T filler = {}) {
  Pack<T, N> blanked{};
#ifdef __CUDA_ARCH__
  if constexpr (is_narrow<T>) {
    const std::uint32_t fillers = Pack<T, N>::filled(filler).word[0];
    NPPBATCH_UNROLL
    for (int i = 0; i < blanked.words; ++i) {
      std::uint32_t bits = flags.word[i / sizeof(T)] * 0xffU;
      if (sizeof(T) == 2) bits = __byte_perm(bits, 0, i % 2 == 0 ? 0x1100 : 0x3322);
      blanked.word[i] = (values.word[i] & bits) | (fillers & ~bits);
    }
  } else
#endif
  {
    NPPBATCH_UNROLL
    for (int i = 0; i < N; ++i) blanked.put(i, flags[i] != 0 ? values[i] : filler);
  }
  values = blanked;
}

/// Gives `functor` the kept elements of `chunk` one by one.
template <class F, int N, class A, class B, class C>
NPPBATCH_HOST_DEVICE void absorb_kept(const F& functor, typename F::Partial& partial,
                                      const Chunk<N, A, B, C>& chunk, const Flags<N>& flags,
                                      std::int64_t first) {
  NPPBATCH_UNROLL
  for (int i = 0; i < N; ++i) {
    if (flags[i] == 0) continue;
    typename F::template ChunkOf<1> one{};
    one.a.put(0, chunk.a[i]);
    if constexpr (F::reads == 2) one.b.put(0, chunk.b[i]);
    functor.absorb(partial, one, first + i);
  }
}

template <class Inner>
using MaskedBase = std::conditional_t<Inner::reads == 1, Reducer<typename Inner::A, std::uint8_t>,
                                      Reducer<typename Inner::A, typename Inner::B, std::uint8_t>>;

template <class Inner>
class Masked : public MaskedBase<Inner> {
 public:
  struct Partial {
    typename Inner::Partial inner;
    std::uint64_t count;
  };

  NPPBATCH_HOST_DEVICE explicit Masked(const Parameters& parameters) : inner_(parameters) {}

  NPPBATCH_HOST_DEVICE Partial identity() const { return {inner_.identity(), 0}; }

  template <int N, class A, class B, class C>
  NPPBATCH_HOST_DEVICE void absorb(Partial& partial, const Chunk<N, A, B, C>& chunk,
                                   std::int64_t first) const {
    take(partial, Round<Chunk<N, A, B, C>, 1>{{chunk}, {0}, {true}, first});
  }

  template <int N, class A, class B, class C, int K>
  NPPBATCH_HOST_DEVICE void take(Partial& partial, const Round<Chunk<N, A, B, C>, K>& all) const {
    Round<typename Inner::template ChunkOf<N>, K> round{};
    round.first_index = all.first_index;
    Keeps<N, K> keeps;
    std::uint32_t kept = 0;
    NPPBATCH_UNROLL
    for (int k = 0; k < K; ++k) {
      round.chunk[k].a = all.chunk[k].a;
      if constexpr (is_present<C>) {
        round.chunk[k].b = all.chunk[k].b;
        keeps.flags[k] = normalized(all.chunk[k].c);
      } else {
        keeps.flags[k] = normalized(all.chunk[k].b);
      }
      round.offset[k] = all.offset[k];
      round.valid[k] = all.valid[k];
      kept += keeps.template count<N>(k);
    }
    partial.count += kept;
    if (kept == 0) return;

    if constexpr (N > 1 && (Inner::ignores_zeros || Inner::takes_masks)) {
      take_blanked(partial.inner, round, keeps);
    } else {
      NPPBATCH_UNROLL
      for (int k = 0; k < K; ++k) {
        absorb_kept(inner_, partial.inner, round.chunk[k], keeps.flags[k],
                    round.first_index + round.offset[k]);
      }
    }
  }

  NPPBATCH_HOST_DEVICE Partial combine(const Partial& a, const Partial& b) const {
    return {inner_.combine(a.inner, b.inner), a.count + b.count};
  }

  NPPBATCH_HOST_DEVICE void finish(const Partial& partial, Parameters out) const {
    out.count = partial.count;
    inner_.finish(partial.inner, out);
  }

 private:
  template <class R, int N, int K>
  NPPBATCH_HOST_DEVICE void take_blanked(typename Inner::Partial& partial, R& round,
                                         const Keeps<N, K>& keeps) const {
    NPPBATCH_UNROLL
    for (int k = 0; k < K; ++k) {
      blank(round.chunk[k].a, keeps.flags[k]);
      if constexpr (Inner::reads == 2) blank(round.chunk[k].b, keeps.flags[k]);
    }
    if constexpr (Inner::takes_masks) {
      inner_.take(partial, round, keeps);
    } else {
      inner_.take(partial, round);
    }
  }

  Inner inner_;
};

/// An element that is not kept becomes a repeat of an earlier one, which cannot win.
template <class T>
class Masked<Extremes<T>> : public Reducer<T, std::uint8_t> {
  using Inner = Extremes<T>;
  template <int N>
  using State = typename Inner::template State<N>;

 public:
  using Partial = typename Inner::Partial;

  NPPBATCH_HOST_DEVICE explicit Masked(const Parameters& /*parameters*/) {}

  NPPBATCH_HOST_DEVICE Partial identity() const { return Inner().identity(); }

  template <int N>
  NPPBATCH_HOST_DEVICE void absorb(Partial& both, const Chunk<N, T, std::uint8_t>& chunk,
                                   std::int64_t first) const {
    absorb_kept(Inner(), both, chunk, chunk.b, first);
  }

  template <int N>
  NPPBATCH_HOST_DEVICE State<N> start() const {
    return Inner().template start<N>();
  }

  template <int N, int K>
  NPPBATCH_HOST_DEVICE void take(State<N>& both,
                                 const Round<Chunk<N, T, std::uint8_t>, K>& all) const {
    if (both.min.empty() && !take_first_kept(both, all)) return;
    Round<Chunk<N, T>, K> round{};
    NPPBATCH_UNROLL
    for (int k = 0; k < K; ++k) {
      round.chunk[k].a = all.chunk[k].a;
      blank(round.chunk[k].a, normalized(all.chunk[k].b), ByValue<T>::result(both.min.rank));
      round.offset[k] = all.offset[k];
      round.valid[k] = true;  // One that was not has no flags, and is now all repeats.
    }
    Inner().take(both, round);
  }

  template <int N>
  NPPBATCH_HOST_DEVICE Partial seal(const State<N>& both, std::int64_t first_index) const {
    return Inner().seal(both, first_index);
  }

  NPPBATCH_HOST_DEVICE Partial combine(const Partial& a, const Partial& b) const {
    return Inner().combine(a, b);
  }

  NPPBATCH_HOST_DEVICE void finish(const Partial& both, const Parameters& out) const {
    Inner().finish(both, out);
  }

 private:
  /// Takes the round's first kept element alone. False if it keeps none.
  template <int N, int K>
  NPPBATCH_HOST_DEVICE static bool take_first_kept(State<N>& both,
                                                   const Round<Chunk<N, T, std::uint8_t>, K>& all) {
    Chunk<N, T, std::uint8_t> chunk{};
    std::uint32_t offset = 0;
    bool found = false;
    NPPBATCH_UNROLL
    for (int k = K - 1; k >= 0; --k) {
      std::uint32_t any = 0;
      NPPBATCH_UNROLL
      for (const std::uint32_t word : all.chunk[k].b.word) any |= word;
      if (any == 0) continue;
      chunk = all.chunk[k];
      offset = all.offset[k];
      found = true;
    }
    if (!found) return false;

    int at = 0;
    T value{};
    NPPBATCH_UNROLL
    for (int i = N - 1; i >= 0; --i) {
      if (chunk.b[i] == 0) continue;
      at = i;
      value = chunk.a[i];
    }
    const Chunk<N, T> repeats{Pack<T, N>::filled(value), {}, {}};
    Inner().take(both, Round<Chunk<N, T>, 1>{{repeats}, {offset + at}, {true}, 0});
    return true;
  }
};

}  // namespace nppbatch::detail
