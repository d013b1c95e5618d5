#pragma once

#include <cstdint>

#include <nppbatch/detail/device/ops/mapper.hpp>

// Fill, copy and convert.
namespace nppbatch::detail {

template <std::size_t bytes>
using UnsignedOf = typename NthType<(bytes > 1) + (bytes > 2) + (bytes > 4), std::uint8_t,
                                    std::uint16_t, std::uint32_t, std::uint64_t>::type;

/// A type with the size and alignment of `T`, so that types alike in those share a kernel.
template <class T>
using Bits = std::conditional_t<is_complex<T>, Complex<UnsignedOf<sizeof(Component<T>)>>,
                                UnsignedOf<sizeof(T)>>;

template <class T>
struct Fill : Mapper<T, Absent> {
  NPPBATCH_HOST_DEVICE explicit Fill(const Parameters& parameters)
      : value(parameters.scalar<T>(1)) {}
  NPPBATCH_HOST_DEVICE T operator()(Absent /*input*/) const { return value; }

  T value;
};

template <class T>
struct Copy : Mapper<T, T> {
  using Mapper<T, T>::Mapper;

  template <int N>
  NPPBATCH_HOST_DEVICE static Pack<T, N> apply(const Copy& /*functor*/, const Chunk<N, T>& chunk) {
    return chunk.a;
  }
};

template <class T, class Out>
class Convert : public Mapper<Out, T> {
  /// Holds every input exactly, or rounds it once, as the output would.
  using Real = std::conditional_t<(sizeof(T) > 4 || sizeof(Out) > 4 ||
                                   (sizeof(T) == 4 && is_integer<T> && is_integer<Out>)),
                                  double, float>;

 public:
  NPPBATCH_HOST_DEVICE explicit Convert(const Parameters& parameters)
      : factor_(static_cast<Real>(power_of_two(-parameters.scale))),
        scale_(parameters.scale),
        rounding_(static_cast<Rounding>(parameters.option)) {}

  NPPBATCH_HOST_DEVICE Out operator()(T x) const {
    if constexpr (!is_integer<Out>) {
      return static_cast<Out>(as<Real>(x) * factor_);
    } else if constexpr (std::is_same_v<T, std::int64_t>) {
      return saturate<Out>(Parameters::scale_integer(x, scale_, rounding_));
    } else {
      return saturate<Out>(round(as<Real>(x) * factor_));
    }
  }

  template <int N>
  NPPBATCH_HOST_DEVICE static Pack<Out, N> apply(const Convert& functor, const Chunk<N, T>& chunk) {
    if constexpr (is_integer<T> && is_integer<Out>) {
      if (functor.scale_ == 0) return Mapper<Out, T>::apply(Unscaled(), chunk);
    }
    return Mapper<Out, T>::apply(functor, chunk);
  }

 private:
  struct Unscaled {
    NPPBATCH_HOST_DEVICE Out operator()(T x) const {
      constexpr bool fits_int = sizeof(T) <= 4 && !std::is_same_v<T, std::uint32_t> &&
                                !std::is_same_v<Out, std::uint32_t>;
      return saturate<Out>(static_cast<std::conditional_t<fits_int, int, std::int64_t>>(x));
    }
  };

  NPPBATCH_HOST_DEVICE Real round(Real x) const {
    if (rounding_ == Rounding::nearest_even) return std::rint(x);
    return rounding_ == Rounding::nearest_away ? std::round(x) : std::trunc(x);
  }

  Real factor_;
  int scale_;
  Rounding rounding_;
};

}  // namespace nppbatch::detail
