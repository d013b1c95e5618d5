#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/masks.hpp>
#include <nppbatch/detail/device/ops/parameters.hpp>
#include <nppbatch/detail/device/ops/rounds.hpp>

// Any reduction for each channel, and the functor of each Variant.
namespace nppbatch::detail {

template <class Inner, int channels>
class EachChannel : public Reducer<Pixel<typename Inner::A, channels>> {
  using T = typename Inner::A;

 public:
  struct Partial {
    typename Inner::Partial channel[channels];
  };

  NPPBATCH_HOST_DEVICE explicit EachChannel(const Parameters& parameters) : inner_(parameters) {}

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
      take_round(inner_, partial.channel[c], plane);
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
  using type = EachChannel<Inner, variant == Variant::three_channels ? 3 : 4>;
};
template <class Inner>
struct InVariant<Inner, Variant::plain> {
  using type = Inner;
};
template <class Inner>
struct InVariant<Inner, Variant::masked> {
  using type = Masked<Inner>;
};

/// Marks a functor for the kernels that gather.
template <class Inner>
struct Gathered {
  using Functor = Inner;
};
template <class F>
inline constexpr bool is_gathered = false;
template <class Inner>
inline constexpr bool is_gathered<Gathered<Inner>> = true;

template <class Inner>
struct InVariant<Inner, Variant::gathered> {
  using type = std::conditional_t<is_gathered<Inner>, Inner, Gathered<Inner>>;
};

}  // namespace nppbatch::detail
