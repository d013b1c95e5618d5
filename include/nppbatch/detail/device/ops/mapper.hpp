#pragma once

#include <nppbatch/detail/device/ops/parameters.hpp>

namespace nppbatch::detail {

/// The base of an element-wise functor, which is made from an item's Parameters and adds
/// `Out operator()(inputs...)`, or replaces `apply` to work on whole packs.
template <class Output, class A, class B = Absent, class C = Absent>
struct Mapper : Reads<A, B, C> {
  using Out = Output;

  /// Whether the last view that is read is the output.
  static constexpr bool updates = false;
  /// Blocks that must fit on a multiprocessor, which caps a thread's registers. With 0 the compiler
  /// chooses, which is mostly better.
  static constexpr int resident_blocks = 0;

  Mapper() = default;
  NPPBATCH_HOST_DEVICE explicit Mapper(const Parameters& /*parameters*/) {}

  template <class Functor, int N>
  NPPBATCH_HOST_DEVICE static Pack<Out, N> apply(const Functor& functor,
                                                 const Chunk<N, A, B, C>& chunk) {
    Pack<Out, N> out{};
    NPPBATCH_UNROLL
    for (int i = 0; i < N; ++i) {
      if constexpr (is_present<C>) {
        out.template put<Out>(i, functor(chunk.a[i], chunk.b[i], chunk.c[i]));
      } else if constexpr (is_present<B>) {
        out.template put<Out>(i, functor(chunk.a[i], chunk.b[i]));
      } else {
        out.template put<Out>(i, functor(chunk.a[i]));
      }
    }
    return out;
  }
};

}  // namespace nppbatch::detail
