#pragma once

#include <cstdint>

#include <nppbatch/detail/ops/parameters.hpp>
#include <nppbatch/detail/ops/rounds.hpp>

// Any reduction under a mask, or for each channel.
namespace nppbatch::detail {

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
        if (keeps.template count<N>(k) == 0) continue;
        absorb_kept(partial.inner, round.chunk[k], keeps.flags[k],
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
  /// With each byte that is not 0 turned into 1.
  template <int N>
  NPPBATCH_HOST_DEVICE static Pack<std::uint8_t, N> normalized(Pack<std::uint8_t, N> flags) {
    NPPBATCH_UNROLL
    for (std::uint32_t& word : flags.word) {
      word = (((word & 0x7f7f7f7fU) + 0x7f7f7f7fU) | word) >> 7U & 0x01010101U;
    }
    return flags;
  }

  /// Puts `filler` in the place of each element that is not kept.
  template <class T, int N>
  NPPBATCH_HOST_DEVICE static void blank(Pack<T, N>& values, const Pack<std::uint8_t, N>& flags,
                                         T filler = {}) {
    Pack<T, N> blanked{};
    if constexpr (is_narrow<T>) {
      const std::uint32_t fillers =
          static_cast<std::make_unsigned_t<T>>(filler) * (sizeof(T) == 1 ? 0x01010101U : 0x10001U);
      NPPBATCH_UNROLL
      for (int i = 0; i < blanked.words; ++i) {
        const std::uint32_t pair = flags.word[i / 2] >> i % 2 * 16 & 0xffffU;
        const std::uint32_t bits = sizeof(T) == 1 ? flags.word[i / sizeof(T)] * 0xffU
                                                  : (pair * 0x101U & 0x10001U) * 0xffffU;
        blanked.word[i] = (values.word[i] & bits) | (fillers & ~bits);
      }
    } else {
      NPPBATCH_UNROLL
      for (int i = 0; i < N; ++i) blanked.put(i, flags[i] != 0 ? values[i] : filler);
    }
    values = blanked;
  }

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

  /// For a chunk of which something is kept.
  template <int N, class A, class B>
  NPPBATCH_HOST_DEVICE void absorb_kept(typename Inner::Partial& partial, Chunk<N, A, B> chunk,
                                        const Pack<std::uint8_t, N>& flags,
                                        std::int64_t first) const {
    if constexpr (N == 1) {
      inner_.absorb(partial, chunk, first);
    } else if constexpr (Inner::ignores_repeats) {
      const auto [at, value] = first_kept(chunk.a, flags);
      blank(chunk.a, flags, value);
      inner_.absorb(partial, chunk, first, at);
    } else {
      NPPBATCH_UNROLL
      for (int i = 0; i < N; ++i) {
        if (flags[i] == 0) continue;
        Chunk<1, A, B> one{};
        one.a.put(0, chunk.a[i]);
        if constexpr (is_present<B>) one.b.put(0, chunk.b[i]);
        inner_.absorb(partial, one, first + i);
      }
    }
  }

  template <class T>
  struct Placed {
    int at;
    T value;
  };

  template <class T, int N>
  NPPBATCH_HOST_DEVICE static Placed<T> first_kept(const Pack<T, N>& values,
                                                   const Pack<std::uint8_t, N>& flags) {
    // Bytes are searched a word at a time.
    constexpr int step = sizeof(T) == 1 ? 4 : 1;
    using Part = std::conditional_t<step == 1, T, std::uint32_t>;
    using Flags = std::conditional_t<step == 1, std::uint8_t, std::uint32_t>;
    int at = 0;
    Part part{};
    [[maybe_unused]] std::uint32_t found = 0;
    NPPBATCH_UNROLL
    for (int i = N / step - 1; i >= 0; --i) {
      if (flags.template get<Flags>(i) == 0) continue;
      at = i * step;
      part = values.template get<Part>(i);
      found = flags.template get<Flags>(i);
    }
    if constexpr (step == 1) {
      return {at, part};
    } else {
      const std::uint32_t skipped_bits = count_ones(~found & (found - 1));
      return {at + static_cast<int>(skipped_bits / 8), static_cast<T>(part >> skipped_bits)};
    }
  }

  Inner inner_;
};

template <class Inner, int channels>
class PerChannel : public Reducer<Pixel<typename Inner::A, channels>> {
  using T = typename Inner::A;

 public:
  struct Partial {
    typename Inner::Partial channel[channels];
  };

  NPPBATCH_HOST_DEVICE explicit PerChannel(const Parameters& parameters) : inner_(parameters) {}

  NPPBATCH_HOST_DEVICE Partial identity() const {
    Partial partial;
    NPPBATCH_UNROLL
    for (auto& channel : partial.channel) channel = inner_.identity();
    return partial;
  }

  template <int N>
  NPPBATCH_HOST_DEVICE void absorb(Partial& partial, const Chunk<N, Pixel<T, channels>>& pixels,
                                   std::int64_t first) const {
    take(partial, Round<Chunk<N, Pixel<T, channels>>, 1>{{pixels}, {0}, {true}, first});
  }

  template <int N, int K>
  NPPBATCH_HOST_DEVICE void take(Partial& partial,
                                 const Round<Chunk<N, Pixel<T, channels>>, K>& pixels) const {
    NPPBATCH_UNROLL
    for (int c = 0; c < channels; ++c) {
      Round<Chunk<N, T>, K> plane{};
      plane.first_index = pixels.first_index;
      NPPBATCH_UNROLL
      for (int k = 0; k < K; ++k) {
        plane.offset[k] = pixels.offset[k];
        plane.valid[k] = pixels.valid[k];
        NPPBATCH_UNROLL
        for (int i = 0; i < N; ++i)
          plane.chunk[k].a.put(i, pixels.chunk[k].a.template get<T>(i * channels + c));
      }
      if constexpr (has_own_state<Inner>) {
        absorb_each(inner_, partial.channel[c], plane);
      } else {
        take_round(inner_, partial.channel[c], plane);
      }
    }
  }

  NPPBATCH_HOST_DEVICE Partial combine(Partial a, const Partial& b) const {
    NPPBATCH_UNROLL
    for (int c = 0; c < channels; ++c) a.channel[c] = inner_.combine(a.channel[c], b.channel[c]);
    return a;
  }

  NPPBATCH_HOST_DEVICE void finish(const Partial& partial, Parameters out) const {
    NPPBATCH_UNROLL
    for (int c = 0; c < channels; ++c) {
      out.channel = c;
      inner_.finish(partial.channel[c], out);
    }
  }

 private:
  Inner inner_;
};

template <class Inner, Variant variant>
struct InVariant {
  using type = PerChannel<Inner, variant == Variant::three_channels ? 3 : 4>;
};
template <class Inner>
struct InVariant<Inner, Variant::plain> {
  using type = Inner;
};
template <class Inner>
struct InVariant<Inner, Variant::masked> {
  using type = Masked<Inner>;
};

}  // namespace nppbatch::detail
