// Views and values given where they do not fit. Each mistake must be the compiler's only error.
#include <nppbatch/call.hpp>
#include <nppbatch/elementwise.hpp>
#include <nppbatch/pixels.hpp>
#include <nppbatch/reductions.hpp>

namespace npb = nppbatch;

void mistakes(float* data, const npb::Rect* rects, const int* starts) {
  const auto signal = npb::signal(data, 64);
  const auto image = npb::image(data, 32, 8, 8);
  [[maybe_unused]] const auto regions = npb::regions(image, rects, 4);
  [[maybe_unused]] const auto segments = npb::segments(signal, starts, 4);
  [[maybe_unused]] const auto windows = npb::windows(signal, starts, 8, 4);
#if defined(FOOTPRINT)
  npb::reads(regions).writes(segments);
  npb::writes(windows);
  npb::Call().reads(regions).writes(windows);
#elif defined(PER_ITEM)
  npb::subtract(segments, npb::per_item(starts), segments);
#elif defined(LABELS)
  npb::labels(image, image, 4);
#elif defined(REDUCED_PIXELS)
  npb::mean(npb::regions(npb::bgr(image), rects, 4), data);
#endif
}
