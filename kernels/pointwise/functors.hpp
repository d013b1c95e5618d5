#pragma once

#include <nppbatch/detail/device/gather.hpp>
#include <nppbatch/detail/device/host_agents.hpp>
#include <nppbatch/detail/device/ops/variants.hpp>

#include "kernels/family.hpp"
#include "kernels/pointwise/arithmetic.hpp"
#include "kernels/pointwise/moves.hpp"

namespace nppbatch::detail::kernels {

NPPBATCH_FUNCTOR(add, Add<A>);
NPPBATCH_FUNCTOR(subtract, Subtract<A>);
NPPBATCH_FUNCTOR(multiply, Multiply<A, B>);
NPPBATCH_FUNCTOR(divide, Divide<A>);
NPPBATCH_FUNCTOR(add_scalar, ScalarSecond<Add<A>>);
NPPBATCH_FUNCTOR(subtract_scalar, ScalarSecond<Subtract<A>>);
NPPBATCH_FUNCTOR(multiply_scalar, ScalarSecond<Multiply<A, A>>);
NPPBATCH_FUNCTOR(divide_scalar, ScalarSecond<Divide<A>>);
NPPBATCH_FUNCTOR(scalar_subtract, ScalarFirst<Subtract<A>>);
NPPBATCH_FUNCTOR(scalar_divide, ScalarFirst<Divide<A>>);
NPPBATCH_FUNCTOR(add_product, AddProduct<A>);
NPPBATCH_FUNCTOR(add_product_scalar, AddScaled<A>);
NPPBATCH_FUNCTOR(multiply_conjugate, MultiplyConjugate<A>);
NPPBATCH_FUNCTOR(minimum, Pick<A, Side::min>);
NPPBATCH_FUNCTOR(maximum, Pick<A, Side::max>);
NPPBATCH_FUNCTOR(abs, Abs<A>);
NPPBATCH_FUNCTOR(square, Square<A>);
NPPBATCH_FUNCTOR(sqrt, Sqrt<A>);
NPPBATCH_FUNCTOR(exp, Exp<A, Out>);
NPPBATCH_FUNCTOR(log, Log<A, Out>);
NPPBATCH_FUNCTOR(power, Power<A>);
NPPBATCH_FUNCTOR(magnitude, Magnitude<A>);
NPPBATCH_FUNCTOR(normalize, Normalize<A>);
NPPBATCH_FUNCTOR(clamp_below, Threshold<A>);
NPPBATCH_FUNCTOR(clamp_above, Threshold<A>);
NPPBATCH_FUNCTOR(replace_below, Threshold<A>);
NPPBATCH_FUNCTOR(replace_above, Threshold<A>);
NPPBATCH_FUNCTOR(replace_outside, ReplaceOutside<A>);
NPPBATCH_FUNCTOR(fill, Fill<Bits<A>>);
NPPBATCH_FUNCTOR(copy, Copy<Bits<A>>);
NPPBATCH_FUNCTOR(convert, Convert<A, Out>);

template <>
struct HostForm<Family::pointwise> {
  template <class F>
  static constexpr Kernel of() {
    if constexpr (is_gathered<F>) {
      return host::gather_map_kernel_of<typename F::Functor>();
    } else {
      return host::kernel_of<F>();
    }
  }
};

}  // namespace nppbatch::detail::kernels
