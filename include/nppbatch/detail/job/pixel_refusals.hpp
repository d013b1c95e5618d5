#pragma once

#include <nppbatch/detail/config.hpp>
#include <nppbatch/detail/job/catalogue.hpp>
#include <nppbatch/job.hpp>

// An overload of each reduction for a PixelView, which gives one error in the place of a list of
// candidates that did not match.
namespace nppbatch {

template <class T>
class PixelView;

#define NPPBATCH_REFUSE_reduce(name)                                                            \
  template <detail::Deduced..., class T, class... Rest>                                         \
  Job name(const PixelView<T>& /*input*/, const Rest&... /*rest*/) {                            \
    static_assert(sizeof(T) == 0,                                                               \
                  "nppbatch: only image operations take `bgr`, `planar`, `nv12` and `yuv420`; " \
                  "reduce the `image` itself, or its `planes`");                                \
    return {};                                                                                  \
  }
#define NPPBATCH_REFUSE_histogram NPPBATCH_REFUSE_reduce
#define NPPBATCH_REFUSE_select NPPBATCH_REFUSE_reduce
#define NPPBATCH_REFUSE_labels NPPBATCH_REFUSE_reduce
#define NPPBATCH_REFUSE_pointwise(name)
#define NPPBATCH_REFUSE(name, family, ...) NPPBATCH_REFUSE_##family(name)

NPPBATCH_CATALOGUE(NPPBATCH_REFUSE)

#undef NPPBATCH_REFUSE
#undef NPPBATCH_REFUSE_pointwise
#undef NPPBATCH_REFUSE_labels
#undef NPPBATCH_REFUSE_select
#undef NPPBATCH_REFUSE_histogram
#undef NPPBATCH_REFUSE_reduce

}  // namespace nppbatch
