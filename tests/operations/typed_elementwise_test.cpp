// Each typed element-wise operation as a user spells it, with answers worked out by hand.
#include <complex>

#include "tests/operations/typed_fixture.hpp"

namespace nppbatch::test {
namespace {

using Complex = std::complex<float>;
using Complexes = std::vector<Complex>;
using Floats = std::vector<float>;

class TypedElementwise : public TypedTest {
 protected:
  /// Runs a job that writes `out`, and compares within a few units in the last place.
  void expect(const Job& job, const float* out, const Floats& expected) {
    const Floats got = results(job, out);
    for (std::size_t i = 0; i < expected.size(); ++i) {
      EXPECT_FLOAT_EQ(got.at(i), expected[i])
          << detail::schema_of(job.detail.form.op).name << ", element " << i;
    }
  }
};

TEST_P(TypedElementwise, Arithmetic) {
  const auto a = signal_of<float>({10, -6}), b = signal_of<float>({4, 2});
  auto* y = output<float>(2);
  const auto out = signal(y, 2);
  expect(add(a, b, out), y, {14, -4});
  expect(subtract(a, b, out), y, {6, -8});
  expect(multiply(a, b, out), y, {40, -12});
  expect(divide(a, b, out), y, {2.5, -3});
  expect(add(a, 2, out), y, {12, -4});
  expect(subtract(a, 2, out), y, {8, -8});
  expect(subtract(2, a, out), y, {-8, 8});
  expect(multiply(a, 2, out), y, {20, -12});
  expect(divide(a, 2, out), y, {5, -3});
  expect(divide(2, b, out), y, {0.5, 1});
  expect(add_product(a, b, out), y, {40.5, -11});
  expect(add_product(a, 2, out), y, {60.5, -23});
  expect(minimum(a, b, out), y, {4, -6});
  expect(maximum(a, b, out), y, {10, 2});
  expect(subtract(out, b, out), y, {6, 0});
  expect(subtract(a, out, out), y, {4, -6});
}

TEST_P(TypedElementwise, Functions) {
  const auto x = signal_of<float>({-3, 1}), positive = signal_of<float>({1, 16});
  auto* y = output<float>(2);
  const auto out = signal(y, 2);
  expect(abs(x, out), y, {3, 1});
  expect(square(x, out), y, {9, 1});
  expect(sqrt(positive, out), y, {1, 4});
  expect(exp(x, out), y, {0.049787068F, 2.7182818F});
  expect(log(positive, out), y, {0, 2.7725887F});
  expect(normalize(x, 1, 8, out), y, {-0.5, 0});
}

TEST_P(TypedElementwise, ComplexSamples) {
  const auto z = signal_of<Complex>({{3, 4}, {0, -2}}), w = signal_of<Complex>({{1, 2}, {0, 1}});
  auto* product = output<Complex>(2);
  const auto out = signal(product, 2);
  EXPECT_EQ(results(multiply(z, w, out), product), (Complexes{{-5, 10}, {2, 0}}));
  EXPECT_EQ(results(multiply_conjugate(z, w, out), product), (Complexes{{11, -2}, {-2, 0}}));
  EXPECT_EQ(results(multiply(signal_of<float>({2, 3}), z, out), product),
            (Complexes{{6, 8}, {0, -6}}));
  EXPECT_EQ(results(replace_above(z, 4, {7, 8}, out), product), (Complexes{{7, 8}, {0, -2}}));

  auto* y = output<float>(2);
  expect(power(z, signal(y, 2)), y, {25, 4});
  expect(magnitude(z, signal(y, 2)), y, {5, 2});
}

TEST_P(TypedElementwise, Thresholds) {
  const auto x = signal_of<float>({1, 2, 3, 4});
  auto* y = output<float>(4);
  const auto out = signal(y, 4);
  expect(clamp_below(x, 2, out), y, {2, 2, 3, 4});
  expect(clamp_above(x, 2, out), y, {1, 2, 2, 2});
  expect(replace_below(x, 2, -9, out), y, {-9, 2, 3, 4});
  expect(replace_above(x, 2, -9, out), y, {1, 2, -9, -9});
  expect(replace_outside(x, 2, -8, 3, -9, out), y, {-8, 2, 3, -9});
}

TEST_P(TypedElementwise, FillCopyAndSharedOperands) {
  auto* y = data<float>({0, 0, 0, 0, 0, 0});
  expect(fill(7, image(y, 12, 3, 2).region({1, 0, 2, 2})), y, {0, 7, 7, 0, 7, 7});
  expect(copy(signal_of<float>({1, 2}), rows(y, 2, 2, 3)), y, {1, 2, 7, 1, 2, 7});
  expect(add(rows(y, 2, 3), signal_of<float>({10, 20, 30}), rows(y, 2, 3)), y,
         {11, 22, 37, 11, 22, 37});
}

TEST_P(TypedElementwise, ConvertRoundsAndSaturates) {
  const auto x = signal_of<float>({2.5, -3.5, 0.75, 1e6, -1e6});
  auto* y = output<std::int16_t>(5);
  const auto out = signal(y, 5);
  using Shorts = std::vector<std::int16_t>;
  EXPECT_EQ(results(convert(x, out), y), (Shorts{2, -4, 1, 32'767, -32'768}));
  EXPECT_EQ(results(convert(x, out, Rounding::nearest_away), y),
            (Shorts{3, -4, 1, 32'767, -32'768}));
  EXPECT_EQ(results(convert(x, out, Rounding::toward_zero, Scale{-1}), y),
            (Shorts{5, -7, 1, 32'767, -32'768}));
}

NPPBATCH_TEST_ON(TypedElementwise, all_targets());

}  // namespace
}  // namespace nppbatch::test
