// Every function that needs shapes on the host, given shapes on the device. A function that lacked
// the refusal would add an error of the compiler's own.
#include <complex>

#if defined(TRANSFORM)
#include <nppbatch/custom.cuh>
#elif defined(FOOTPRINT)
#include <nppbatch/call.hpp>
#else
#include <nppbatch/elementwise.hpp>
#endif

namespace npb = nppbatch;

void mistakes(float* data, [[maybe_unused]] std::complex<float>* z, const npb::Rect* rects,
              const int* starts) {
  const auto signal = npb::signal(data, 64);
  const auto regions = npb::regions(npb::image(data, 32, 8, 8), rects, 4);
  const auto segments = npb::segments(signal, starts, 4);
  const auto windows = npb::windows(signal, starts, 8, 4);
#if defined(TRANSFORM)
  struct Operation {};
  npb::transform(regions, Operation{}, regions);
  npb::transform(signal, segments, Operation{}, windows);
#elif defined(FOOTPRINT)
  npb::reads(regions).writes(segments);
  npb::writes(windows);
  npb::Call().reads(regions).writes(windows);
#elif defined(ELEMENTWISE)
  npb::add(regions, regions, regions);
  npb::add(segments, 1, signal);
  npb::subtract(1, signal, windows);
  npb::multiply(npb::segments(npb::signal(z, 64), starts, 4), {0, 1}, npb::signal(z, 64));
  npb::divide(signal, segments, signal);
  npb::add_product(regions, 2, regions);
  npb::multiply_conjugate(regions, regions, regions);
  npb::minimum(regions, regions, regions);
  npb::maximum(regions, regions, regions);
  npb::abs(regions, regions);
  npb::square(regions, regions);
  npb::sqrt(regions, regions);
  npb::exp(regions, regions);
  npb::log(regions, regions);
  npb::power(regions, regions);
  npb::magnitude(regions, regions);
  npb::normalize(regions, 1, 2, regions);
  npb::clamp_below(regions, 0, regions);
  npb::clamp_above(regions, 0, regions);
  npb::replace_below(regions, 0, 1, regions);
  npb::replace_above(regions, 0, 1, regions);
  npb::replace_outside(signal, 0, 1, 2, 3, windows);
  npb::fill({}, regions);
  npb::copy(windows, signal);
  npb::convert(regions, regions, npb::Rounding::nearest_even, {});
#endif
}
