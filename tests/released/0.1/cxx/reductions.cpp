// Every reduction, with each of its argument forms and kinds of result.

#include <complex>
#include <cstdint>

#include "../check.hpp"

namespace {

using Complex = std::complex<float>;
using std::int16_t, std::int32_t, std::int64_t, std::uint8_t;

void extremes(npb::Runtime& runtime) {
  const auto data = runtime.upload<float>({2, -7, 5, 1, 5, -3});
  const auto x = npb::signal(data);
  CHECK(RESULT(float, npb::min_value(x, out)) == -7);
  CHECK(RESULT(float, npb::max_value(x, out)) == 5);
  CHECK(RESULT(float, npb::min_abs(x, out)) == 1);
  CHECK(RESULT(float, npb::max_abs(x, out)) == 7);
  CHECK(RESULTS(float, 2, npb::min_max(x, out, out + 1)) == std::vector<float>{-7, 5});

  auto values = runtime.upload<float>({0, 0});
  float* const value = values.data();
  CHECK(RESULT(int, npb::min_index(x, value, out)) == 1 && holds(values, {-7, 0}));
  CHECK(RESULT(int, npb::max_index(x, value, out)) == 2 && holds(values, {5, 0}));
  CHECK(RESULT(int, npb::min_abs_index(x, value, out)) == 3 && holds(values, {1, 0}));
  CHECK(RESULT(int, npb::max_abs_index(x, value, out)) == 1 && holds(values, {7, 0}));
  CHECK(RESULT(int64_t, npb::min_index(x, value, out)) == 1);
  CHECK(RESULT(int64_t, npb::max_index(x, value, out)) == 2);
  CHECK(RESULT(int64_t, npb::min_abs_index(x, value, out)) == 3);
  CHECK(RESULT(int64_t, npb::max_abs_index(x, value, out)) == 1);
  CHECK(RESULTS(int, 2, npb::min_max_index(x, value, out, value + 1, out + 1)) ==
        std::vector<int>{1, 2});
  CHECK(RESULTS(int64_t, 2, npb::min_max_index(x, value, out, value + 1, out + 1)) ==
        std::vector<int64_t>{1, 2});
  CHECK(holds(values, {-7, 5}));
}

void places_in_images(npb::Runtime& runtime) {
  const auto data = runtime.upload<float>({2, -7, 5, 1, 5, -3});
  const auto x = npb::image(data.data(), 2 * sizeof(float), 2, 3);
  auto values = runtime.allocate<float>(2);
  float* const value = values.data();
  const auto is = [](npb::Point point, int px, int py) { return point.x == px && point.y == py; };
  using Ints = std::vector<int>;
  CHECK(RESULT(int, npb::max_index(x, value, out)) == 2);
  CHECK(is(RESULT(npb::Point, npb::min_index(x, value, out)), 1, 0));
  CHECK(is(RESULT(npb::Point, npb::max_index(x, value, out)), 0, 1));
  CHECK(is(RESULT(npb::Point, npb::min_abs_index(x, value, out)), 1, 1));
  CHECK(is(RESULT(NppiPoint, npb::max_abs_index(x, value, out)), 1, 0));
  CHECK(RESULTS(int, 2, npb::min_index(x, value, out, out + 1)) == Ints{1, 0});
  CHECK(RESULTS(int, 2, npb::max_index(x, value, out, out + 1)) == Ints{0, 1});
  CHECK(RESULTS(int, 2, npb::min_abs_index(x, value, out, out + 1)) == Ints{1, 1});
  CHECK(RESULTS(int, 2, npb::max_abs_index(x, value, out, out + 1)) == Ints{1, 0});
  const auto both = RESULTS(npb::Point, 2, npb::min_max_index(x, value, out, value + 1, out + 1));
  CHECK(is(both[0], 1, 0) && is(both[1], 0, 1));

  const auto samples = runtime.upload<Complex>({{1, 1}, {0, 2}, {3, -4}, {4, 0}});
  const auto z = npb::image(samples.data(), 2 * sizeof(Complex), 2, 2);
  CHECK(RESULT(int, npb::max_power_index(npb::signal(samples), value, out)) == 2);
  CHECK(RESULT(int64_t, npb::max_power_index(z, value, out)) == 2);
  CHECK(is(RESULT(npb::Point, npb::max_power_index(z, value, out)), 0, 1));
  CHECK(RESULTS(int, 2, npb::max_power_index(z, value, out, out + 1)) == Ints{0, 1});
  CHECK(values.download()[0] == 25);
}

void sums_and_norms(npb::Runtime& runtime) {
  const auto data = runtime.upload<int16_t>({2, 4, 4, 4, 5, 5, 7, 9});
  const auto x = npb::signal(data);
  npb::Scale half;
  CHECK(half.exponent == 0);
  half.exponent = 1;
  CHECK(RESULT(float, npb::sum(x, out)) == 40);
  CHECK(RESULT(double, npb::sum(x, out, half)) == 20);
  CHECK(RESULT(int16_t, npb::sum(x, out, npb::Scale{4})) == 2);
  CHECK(RESULT(int16_t, npb::sum(x, out, {-12})) == 32767);
  CHECK(RESULT(int32_t, npb::sum(x, out, {})) == 40);
  CHECK(RESULT(int64_t, npb::sum(x, out)) == 40);
  CHECK(RESULT(float, npb::mean(x, out)) == 5);
  CHECK(RESULT(double, npb::mean(x, out, half)) == 2.5);
  CHECK(near(RESULT(float, npb::stddev(x, out)), 2));
  CHECK(near(RESULT(double, npb::stddev(x, out, 1)), std::sqrt(32.0 / 7)));
  CHECK(RESULT(int32_t, npb::stddev(x, out, 0, half)) == 1);
  CHECK(RESULTS(int, 2, npb::mean_stddev(x, out, out + 1)) == std::vector<int>{5, 2});
  CHECK(near(RESULTS(float, 2, npb::mean_stddev(x, out, out + 1, 6))[1], 4));
  CHECK(near(RESULTS(double, 2, npb::mean_stddev(x, out, out + 1, 6, half))[1], 2));
  CHECK(RESULT(float, npb::norm_inf(x, out)) == 9);
  CHECK(RESULT(float, npb::norm_l1(x, out)) == 40);
  CHECK(near(RESULT(float, npb::norm_l2(x, out)), std::sqrt(232.0)));
  CHECK(RESULT(float, npb::norm_l2_squared(x, out)) == 232);
  CHECK(RESULT(double, npb::norm_inf(x, out, half)) == 4.5);
  CHECK(RESULT(int32_t, npb::norm_l1(x, out, half)) == 20);
  CHECK(RESULT(int16_t, npb::norm_l2(x, out, half)) == 8);
  CHECK(RESULT(int64_t, npb::norm_l2_squared(x, out, half)) == 116);
}

void pairs(npb::Runtime& runtime) {
  const auto first = runtime.upload<float>({1, 8, 4, 2});
  auto second = runtime.upload<float>({4, 4, 4, 2});
  const auto a = npb::signal(first);
  const auto b = npb::signal(second);
  CHECK(RESULT(float, npb::norm_diff_inf(a, b, out)) == 4);
  CHECK(RESULT(float, npb::norm_diff_l1(a, b, out)) == 7);
  CHECK(near(RESULT(float, npb::norm_diff_l2(a, b, out)), 5));
  CHECK(RESULT(float, npb::norm_diff_l2_squared(a, b, out)) == 25);
  CHECK(RESULT(double, npb::norm_diff_inf(a, b, out, {-1})) == 8);
  CHECK(RESULT(double, npb::norm_diff_l1(a, b, out, {-1})) == 14);
  CHECK(near(RESULT(double, npb::norm_diff_l2(a, b, out, {-1})), 10));
  CHECK(RESULT(double, npb::norm_diff_l2_squared(a, b, out, {-1})) == 50);
  CHECK(RESULT(float, npb::max_error(a, b, out)) == 4);
  CHECK(near(RESULT(double, npb::mean_error(a, b, out)), 1.75));
  CHECK(near(RESULT(double, npb::max_relative_error(a, b, out)), 0.75));
  CHECK(near(RESULT(float, npb::mean_relative_error(a, b, out)), 0.3125));
  CHECK(RESULT(float, npb::dot(a, b, out)) == 56);
  CHECK(RESULT(double, npb::dot(a, b, out, {3})) == 7);
  CHECK(RESULTS(float, 2,
                npb::dot(npb::rows(first.data(), 2, 2), npb::signal(second.data(), 2), out)) ==
        std::vector<float>{36, 24});

  const auto samples = runtime.upload<Complex>({{1, 1}, {0, 2}, {3, -4}, {4, 0}});
  const auto z = npb::signal(samples);
  CHECK(RESULT(Complex, npb::sum(z, out)) == Complex(8, -1));
  CHECK(RESULT(Complex, npb::dot(a, z, out)) == Complex(21, 1));
  CHECK(RESULT(Npp64fc, npb::dot(z, z, out)).im == -22);
}

void counts(npb::Runtime& runtime) {
  const auto data = runtime.upload<uint8_t>({0, 1, 2, 3, 9, 255});
  const auto x = npb::signal(data);
  CHECK(RESULT(int, npb::count_in_range(x, 1, 3, out)) == 3);
  CHECK(RESULT(int64_t, npb::count_in_range(x, 0.5, 256, out)) == 5);
  CHECK(RESULTS(int, 2, npb::histogram(x, 0, 10, 2, out)) == std::vector<int>{4, 1});

  const auto wave = runtime.upload<float>({1, -1, 0, -1, 0, 0, 2, -2, 0});
  const auto y = npb::signal(wave);
  CHECK(RESULT(int, npb::count_in_range(y, -1, 0.5, out)) == 6);
  CHECK(RESULT(float, npb::zero_crossings(y, out)) == 2);
  CHECK(RESULT(float, npb::zero_crossings(y, out, npb::Crossing::opposite_signs)) == 2);
  CHECK(RESULT(double, npb::zero_crossings(y, out, npb::Crossing::sign_change)) == 6);
  CHECK(RESULT(double, npb::zero_crossings(y, out, npb::Crossing::half_steps)) == 4.5);
}

void rules(npb::Runtime& runtime) {
  const auto data = runtime.upload<float>({NAN, 3, 3});
  auto value = runtime.allocate<float>(1);
  CHECK(RESULT(int, npb::max_index(npb::signal(data), value.data(), out)) == 1);
  CHECK(std::isnan(RESULT(float, npb::sum(npb::signal(data), out))));

  const auto nothing = npb::signal(static_cast<const float*>(nullptr), 0);
  CHECK(RESULT(int, npb::max_index(nothing, value.data(), out)) == -1);
  CHECK(RESULT(float, npb::sum(nothing, out)) == 0);
  CHECK(std::isnan(RESULT(float, npb::mean(nothing, out))));
}

}  // namespace

int main() { return run_parts({extremes, places_in_images, sums_and_norms, pairs, counts, rules}); }
