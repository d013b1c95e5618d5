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
    typename Inner::template ChunkOf<N> inputs{chunk.a, {}, {}};
    Pack<std::uint8_t, N> flags;
    if constexpr (is_present<C>) {
      inputs.b = chunk.b;
      flags = chunk.c;
    } else {
      flags = chunk.b;
    }
    const std::uint32_t kept = normalize(flags);
    partial.count += kept;

    if constexpr (Inner::ignores_zeros && N > 1) {
      blank(inputs.a, flags);
      if constexpr (is_present<C>) blank(inputs.b, flags);
      inner_.absorb(partial.inner, inputs, first);
    } else if (kept == N) {
      inner_.absorb(partial.inner, inputs, first);
    } else if constexpr (N > 1) {
      NPPBATCH_UNROLL
      for (int i = 0; i < N; ++i) {
        if (flags[i] == 0) continue;
        typename Inner::template ChunkOf<1> one{};
        one.a.put(0, inputs.a[i]);
        if constexpr (is_present<C>) one.b.put(0, inputs.b[i]);
        inner_.absorb(partial.inner, one, first + i);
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
  /// Turns each byte that is not 0 into 1, and counts them.
  template <int N>
  NPPBATCH_HOST_DEVICE static std::uint32_t normalize(Pack<std::uint8_t, N>& flags) {
    std::uint32_t sums = 0;
    NPPBATCH_UNROLL
    for (std::uint32_t& word : flags.word) {
      word = (((word & 0x7f7f7f7fU) + 0x7f7f7f7fU) | word) >> 7U & 0x01010101U;
      sums += word;
    }
    return sums * 0x01010101U >> 24U;
  }

  template <class T, int N>
  NPPBATCH_HOST_DEVICE static void blank(Pack<T, N>& values, const Pack<std::uint8_t, N>& flags) {
    Pack<T, N> kept{};
    if constexpr (sizeof(T) == 1) {
      NPPBATCH_UNROLL
      for (int i = 0; i < N / 4; ++i) kept.word[i] = values.word[i] & flags.word[i] * 0xffU;
    } else {
      NPPBATCH_UNROLL
      for (int i = 0; i < N; ++i) kept.put(i, flags[i] != 0 ? values[i] : T{});
    }
    values = kept;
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
