// Each test turns on one mistake, and looks for its message among the compiler errors.
#include <complex>

#include <nppbatch/reductions.hpp>

nppbatch::Job mistake([[maybe_unused]] float* x, [[maybe_unused]] std::complex<float>* z,
                      [[maybe_unused]] int* number) {
#if defined(ELEMENT_TYPE)
  return nppbatch::max_value(nppbatch::signal(z, 8), z);
#elif defined(OUTPUT_TYPE)
  return nppbatch::sum(nppbatch::signal(x, 8), number);
#else
  return nppbatch::max_index(nppbatch::signal(x, 8), x + 8, number);
#endif
}
