#pragma once

#include <cstdint>

#include "kernels/chain/interpreter.hpp"
#include "kernels/reduce/shared_pass.hpp"

// The parts of a chain that ends in reductions. Those take the elements in the order in which they
// would have read them from memory, so that sums of floats keep their bits.
namespace nppbatch::detail::kernels::chain {

/// For the GPU's general kernel: runs the steps on up to four quads, and leaves each enabled
/// element in `results`, `step` words after the one before. It takes several passes if the values
/// are pixels, or if a quad runs from one of the jobs' rows into the next.
NPPBATCH_OUT_OF_LINE void evaluate(const Chain& chain, std::uint32_t item, Cells cells,
                                   std::uint32_t* results, std::uint32_t step) {
  image::assume_shared(&chain, results);
  const Views views{chain, item};
  const std::int32_t wrap_at = chain.span.wraps != 0 ? chain.span.row_width : 0;
  const bool pixels = chain.body.pixels;
  NPPBATCH_UNROLL
  for (int q = 0; q < 4 && wrap_at != 0; ++q) {
    cells.y[q] = static_cast<std::int32_t>(static_cast<std::uint32_t>(cells.x[q]) / wrap_at);
    cells.x[q] -= cells.y[q] * wrap_at;
  }

  NPPBATCH_NO_UNROLL
  for (std::uint32_t left = cells.enabled; left != 0;) {
    std::uint32_t now = 0;
    NPPBATCH_UNROLL
    for (int q = 0; q < 4; ++q)
      now |= (wrap_at != 0 ? Cells::bits_for(wrap_at - cells.x[q]) : 15U) << 4 * q;
    now &= left & (pixels ? 15U : Cells::all);
    cells.enabled = pixels ? 0x1111 * now : now;
    Values values{};
    if (now != 0) Interpreter<Reach::any>(views, cells).run(values);
    NPPBATCH_UNROLL
    for (int i = 0; i < 16; ++i) {
      if ((now >> i & 1U) != 0) results[i * step] = pixels ? values[i % 4 * 4] : values[i];
    }
    left &= ~now;

    if (pixels && (left & 15U) == 0) {  // The next quad becomes the first.
      left >>= 4U, results += 4 * step;
      NPPBATCH_UNROLL
      for (int q = 0; q < 3; ++q) cells.x[q] = cells.x[q + 1], cells.y[q] = cells.y[q + 1];
      continue;
    }
    NPPBATCH_UNROLL
    for (int q = 0; q < 4; ++q) {
      if (q == 0 || !pixels) cells.x[q] -= wrap_at, ++cells.y[q];
    }
  }
}

/// Of the one functor that does all of a chain's reductions.
NPPBATCH_HOST_DEVICE Parameters parameters_of_all(const Body& body) {
  Parameters all{};
  all.option = body.needs;
  all.type[0] = (body.needs & needs_double) != 0 ? Type::f64 : Type::f32;
  return all;
}

/// Stores the results of an item's reductions.
template <class F>
NPPBATCH_HOST_DEVICE void finish_all(const F& functor, const typename F::Partial& partial,
                                     const Views& views) {
  const Span& span = views.chain.span;
  const Body& body = views.chain.body;
  NPPBATCH_NO_UNROLL
  for (int i = 0; i < body.reduction_count; ++i) {
    const Reduction reduction = body.reductions[i];
    Parameters own{};
    NPPBATCH_UNROLL
    for (int r = 0; r < Reduction::max_results; ++r) {
      if (r < reduction.results) own.word[r] = views[reduction.slot + r].address;
      own.type[r] = reduction.types[r];
    }
    own.width = span.row_width;
    own.count = span.pixels();
    own.option = reduction.option;
    own.scale = reduction.scale;
    own.op = reduction.op;
    functor.finish(partial, own);
  }
}

}  // namespace nppbatch::detail::kernels::chain
