// Every element-wise operation, and every C++ type that stands for an element type.

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <complex>
#include <cstdint>
#include <cstring>

#include "../check.hpp"

namespace {

using Complex = std::complex<float>;
using Floats = std::vector<float>;
using Complexes = std::vector<Complex>;

/// The two elements that a job writes to the signal `to`.
#define PAIR(Out, ...)                     \
  results<Out>(runtime, 2, [&](Out* out) { \
    const auto to = npb::signal(out, 2);   \
    return __VA_ARGS__;                    \
  })

void arithmetic(npb::Runtime& runtime) {
  const auto first = runtime.upload<float>({4, 16}), second = runtime.upload<float>({-2, 32});
  const auto a = npb::signal(first), b = npb::signal(second);
  CHECK(PAIR(float, npb::add(a, b, to)) == Floats{2, 48});
  CHECK(PAIR(float, npb::add(a, 1, to)) == Floats{5, 17});
  CHECK(PAIR(float, npb::subtract(a, b, to)) == Floats{6, -16});
  CHECK(PAIR(float, npb::subtract(a, 0.5, to)) == Floats{3.5, 15.5});
  CHECK(PAIR(float, npb::subtract(1, a, to)) == Floats{-3, -15});
  CHECK(PAIR(float, npb::multiply(a, b, to)) == Floats{-8, 512});
  CHECK(PAIR(float, npb::multiply(a, 2.0F, to)) == Floats{8, 32});
  CHECK(PAIR(float, npb::divide(a, b, to)) == Floats{-2, 0.5});
  CHECK(PAIR(float, npb::divide(a, 4, to)) == Floats{1, 4});
  CHECK(PAIR(float, npb::divide(8, a, to)) == Floats{2, 0.5});
  CHECK(PAIR(float, npb::minimum(a, b, to)) == Floats{-2, 16});
  CHECK(PAIR(float, npb::maximum(a, b, to)) == Floats{4, 32});
  CHECK(PAIR(float, npb::abs(b, to)) == Floats{2, 32});
  CHECK(PAIR(float, npb::square(b, to)) == Floats{4, 1024});
  CHECK(PAIR(float, npb::sqrt(a, to)) == Floats{2, 4});
  CHECK(near(PAIR(float, npb::exp(a, to))[0], std::exp(4.0)));
  CHECK(near(PAIR(double, npb::exp(a, to))[1], std::exp(16.0)));
  CHECK(near(PAIR(float, npb::log(a, to))[0], std::log(4.0)));
  CHECK(PAIR(float, npb::normalize(a, 8, 4, to)) == Floats{-1, 2});

  auto total = runtime.upload<float>({1, 1, 2, 2});
  const auto both = npb::rows(total.data(), 2, 2);
  run(runtime, npb::add_product(a, b, npb::signal(total.data(), 2)));
  run(runtime, npb::add_product(a, 2, npb::signal(total.data() + 2, 2)));
  run(runtime, npb::add(both, a, both));
  CHECK(holds(total, {-3, 529, 14, 50}));
}

void complex_arithmetic(npb::Runtime& runtime) {
  const auto samples = runtime.upload<Complex>({{3, 4}, {0, -1}});
  const auto gains = runtime.upload<float>({2, 3});
  const auto z = npb::signal(samples);
  CHECK(PAIR(Complex, npb::multiply(npb::signal(gains), z, to)) == Complexes{{6, 8}, {0, -3}});
  CHECK(PAIR(Complex, npb::multiply(z, {0, 1}, to)) == Complexes{{-4, 3}, {1, 0}});
  CHECK(PAIR(Complex, npb::add(z, 1.0F, to)) == Complexes{{4, 4}, {1, -1}});
  CHECK(PAIR(Complex, npb::multiply_conjugate(z, z, to)) == Complexes{{25, 0}, {1, 0}});
  CHECK(PAIR(float, npb::power(z, to)) == Floats{25, 1});
  CHECK(near(PAIR(float, npb::magnitude(z, to))[0], 5));
  CHECK(PAIR(Complex, npb::normalize(z, Complex(1, 1), 2, to)) == Complexes{{1, 1.5}, {-0.5, -1}});
  CHECK(near(PAIR(Complex, npb::clamp_above(z, 2.5, to))[0].imag(), 2));
  CHECK(PAIR(Complex, npb::replace_below(z, 2, {7, 7}, to)) == Complexes{{3, 4}, {7, 7}});
}

void thresholds_and_moves(npb::Runtime& runtime) {
  const auto data = runtime.upload<float>({-2.5, 3.5});
  const auto x = npb::signal(data);
  CHECK(PAIR(float, npb::clamp_below(x, 0, to)) == Floats{0, 3.5});
  CHECK(PAIR(float, npb::clamp_above(x, 0, to)) == Floats{-2.5, 0});
  CHECK(PAIR(float, npb::replace_below(x, 0, 9, to)) == Floats{9, 3.5});
  CHECK(PAIR(float, npb::replace_above(x, 0, 9, to)) == Floats{-2.5, 9});
  CHECK(PAIR(float, npb::replace_outside(x, -1, 8, 1, 9, to)) == Floats{8, 9});
  CHECK(PAIR(float, npb::fill(6, to)) == Floats{6, 6});
  CHECK(PAIR(float, npb::copy(x, to)) == Floats{-2.5, 3.5});

  using Ints = std::vector<int>;
  CHECK(PAIR(int, npb::convert(x, to)) == Ints{-2, 4});
  CHECK(PAIR(int, npb::convert(x, to, npb::Rounding::nearest_away)) == Ints{-3, 4});
  CHECK(PAIR(int, npb::convert(x, to, npb::Rounding::toward_zero)) == Ints{-2, 3});
  CHECK(PAIR(int, npb::convert(x, to, npb::Rounding::nearest_even, npb::Scale{-1})) == Ints{-5, 7});
  CHECK(PAIR(Npp8u, npb::convert(x, to)) == std::vector<Npp8u>{0, 4});
}

void transfers(npb::Runtime& runtime) {
  const Floats in{1, 2, 3};
  Floats out(3);
  auto buffer = runtime.allocate<float>(3);
  npb::Batch batch;
  batch.add(npb::copy(npb::signal(in.data(), 3), npb::signal(buffer)));
  batch.add(npb::square(npb::signal(buffer), npb::signal(buffer)));
  batch.add(npb::copy(npb::signal(buffer), npb::signal(out.data(), 3)));
  runtime.run(batch);
  CHECK(out == Floats{1, 4, 9});
}

template <class T>
void expect_real(npb::Runtime& runtime) {
  const auto data = runtime.upload<float>({3, 100});
  auto converted = runtime.allocate<T>(2);
  run(runtime, npb::convert(npb::signal(data), npb::signal(converted)));
  CHECK(RESULT(float, npb::sum(npb::signal(converted), out)) == 103);
}

template <class T, class Component>
void expect_complex(npb::Runtime& runtime) {
  const Component parts[2] = {3, -4};
  T value;
  std::memcpy(static_cast<void*>(&value), parts, sizeof value);
  auto filled = runtime.allocate<T>(2);
  const auto zeros = runtime.upload(std::vector<T>(2));
  run(runtime, npb::fill(value, npb::signal(filled)));
  CHECK(near(RESULT(double, npb::max_error(npb::signal(filled), npb::signal(zeros), out)), 5));
}

template <class T, class Real>
void expect_complex_float(npb::Runtime& runtime) {
  expect_complex<T, Real>(runtime);
  auto z = runtime.upload<T>({{3, -4}, {0, 0}});
  run(runtime, npb::replace_below(npb::signal(z), Real{1}, T{1, 1}, npb::signal(z)));
  CHECK(PAIR(Real, npb::power(npb::signal(z), to)) == std::vector<Real>{25, 2});
}

template <class T>
void expect_long(npb::Runtime& runtime) {
  const auto data = runtime.upload<T>({5, T{1} << 40});
  CHECK(PAIR(double, npb::convert(npb::signal(data), to)) == std::vector<double>{5, 0x1p40});
}

void element_types(npb::Runtime& runtime) {
  expect_real<char>(runtime);
  expect_real<std::int8_t>(runtime);
  expect_real<std::uint8_t>(runtime);
  expect_real<std::int16_t>(runtime);
  expect_real<std::uint16_t>(runtime);
  expect_real<std::int32_t>(runtime);
  expect_real<std::uint32_t>(runtime);
  expect_real<__half>(runtime);
  expect_real<Npp16f>(runtime);
  expect_real<__nv_bfloat16>(runtime);
  expect_real<double>(runtime);
  expect_long<long>(runtime);
  expect_long<long long>(runtime);
  expect_complex<short2, short>(runtime);
  expect_complex<Npp16sc, short>(runtime);
  expect_complex<int2, int>(runtime);
  expect_complex<Npp32sc, int>(runtime);
  expect_complex<Npp64sc, Npp64s>(runtime);
  expect_complex_float<std::complex<float>, float>(runtime);
  expect_complex_float<float2, float>(runtime);
  expect_complex_float<Npp32fc, float>(runtime);
  expect_complex_float<std::complex<double>, double>(runtime);
  expect_complex_float<double2, double>(runtime);
  expect_complex_float<Npp64fc, double>(runtime);
}

}  // namespace

int main() {
  return run_parts(
      {arithmetic, complex_arithmetic, thresholds_and_moves, transfers, element_types});
}
