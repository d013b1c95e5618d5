// Each test turns on one mistake, and looks for its message among the compiler errors.
#include <complex>

#include <nppbatch/reductions.hpp>
#include <nppbatch/runtime.hpp>

nppbatch::Job mistake([[maybe_unused]] float* x, [[maybe_unused]] std::complex<float>* z,
                      [[maybe_unused]] int* number) {
#if defined(ELEMENT_TYPE)
  return nppbatch::max_value(nppbatch::signal(z, 8), z);
#elif defined(OUTPUT_TYPE)
  return nppbatch::sum(nppbatch::signal(x, 8), number);
#elif defined(BARE_DEVICE)
  static auto zeros = nppbatch::Runtime().allocate<float>(8, 0);
  return nppbatch::sum(nppbatch::signal(zeros), x);
#else
  return nppbatch::max_index(nppbatch::signal(x, 8), x + 8, number);
#endif
}
