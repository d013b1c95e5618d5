#include "tests/operations/reduction_references.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace nppbatch::test {
namespace {

__extension__ using Wide = __int128;
using Answer = std::vector<Expected>;
using Terms = std::vector<Real>;

const Expected not_a_number = exactly({NAN, NAN});

Real modulus(Number x) {
  return x.imag() == 0 ? std::fabs(x.real()) : std::sqrt(x.real() * x.real() + x.imag() * x.imag());
}

Real squared_modulus(Number x) { return x.real() * x.real() + x.imag() * x.imag(); }
Real real_part(Number x) { return x.real(); }

/// The documented error bounds, relative to the sum of the terms' magnitudes.
Real sum_bound(const Question& q) {
  if (q.npp_accuracy) return 0x1p-14L;
  return component_of(q.settings.number) == Type::f32 ? 0x1p-21L : 0x1p-42L;
}

Real deviation_bound(const Question& q) {
  if (q.npp_accuracy) return 0x1p-12L;
  return q.settings.number == Type::f32 ? 0x1p-19L : 0x1p-36L;
}

Real scaled(const Question& q, Real x) { return std::ldexp(x, -q.settings.scale); }

Expected relative(const Question& q, Real value, Real bound) {
  return within(scaled(q, value), scaled(q, value) * bound);
}

/// numerator / denominator * 2^-scale, rounded half to even.
Real rounded_ratio(Wide numerator, Wide denominator, int scale) {
  (scale < 0 ? numerator : denominator) *= Wide{1} << std::abs(scale);
  const Wide magnitude = numerator < 0 ? -numerator : numerator;
  Wide quotient = magnitude / denominator;
  const Wide twice_rest = 2 * (magnitude % denominator);
  if (twice_rest > denominator || (twice_rest == denominator && quotient % 2 == 1)) ++quotient;
  return static_cast<Real>(numerator < 0 ? -quotient : quotient);
}

/// A sum of products, which is exact where it goes to an integer.
class Total {
 public:
  explicit Total(const Question& q) : q_(q), exact_(is_integer(q.settings.number)) {}

  void add(Real x, Real y = 1) {
    if (exact_) {
      integer_ += Wide{static_cast<std::int64_t>(x)} * static_cast<std::int64_t>(y);
    } else {
      sum_ += x * y;
      magnitudes_ += std::fabs(x * y);
    }
  }

  Expected over(std::size_t count) const {
    if (count == 0) return not_a_number;
    if (exact_) return exactly(rounded_ratio(integer_, count, q_.settings.scale));
    return within(scaled(q_, sum_ / count), scaled(q_, magnitudes_ / count) * sum_bound(q_));
  }

 private:
  const Question& q_;
  bool exact_;
  Wide integer_ = 0;
  Real sum_ = 0, magnitudes_ = 0;
};

Expected complex_of(const Expected& re, const Expected& im) {
  return {{re.value.real(), im.value.real()}, {re.tolerance.real(), im.tolerance.real()}};
}

Answer operator+(Answer first, const Answer& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::size_t position_of(const Samples& samples, std::size_t sample) {
  return samples.positions.empty() ? sample : samples.positions[sample];
}

Answer index_answer(const Question& q, std::size_t sample) {
  const Samples& samples = q.samples;
  if (q.settings.index == Type::none) return {};
  Number point{-1, -1};
  Real flat = -1;
  if (!samples.a.empty()) {
    const std::size_t position = position_of(samples, sample);
    const std::size_t row = position / samples.width;
    point = Number(position % samples.width, row);
    flat = position;
  }
  if (q.settings.x_and_y) return {exactly(point.real()), exactly(point.imag())};
  return {exactly(q.settings.index == Type::point ? point : flat)};
}

enum Side { least = -1, greatest = 1 };

template <Side side, Real (*measure)(Number)>
Answer extreme(const Question& q) {
  const std::vector<Number>& a = q.samples.a;
  if (a.empty()) return Answer{not_a_number} + index_answer(q, 0);
  // The magnitude of an integer saturates before it is compared.
  const auto rank = [&](Number x) { return std::min(measure(x), top(q.key.a)); };
  std::size_t where = 0;
  Real best = rank(a[0]);
  for (std::size_t i = 1; i < a.size(); ++i) {
    const Real x = rank(a[i]);
    if (std::isnan(x)) continue;
    if (std::isnan(best) || (side == least ? x < best : x > best)) {
      best = x;
      where = i;
    }
  }
  const bool is_power = is_complex(q.key.a);
  const Expected value =
      is_power ? within(best, std::ldexp(best, 1 - digits(q.key.a))) : identical(best);
  return Answer{value} + index_answer(q, where);
}

Answer both_extremes(const Question& q) {
  return extreme<least, real_part>(q) + extreme<greatest, real_part>(q);
}

Answer sum_over(const Question& q, std::size_t count) {
  Total re(q), im(q);
  for (Number x : q.samples.a) re.add(x.real());
  if (is_complex(q.key.a)) {
    for (Number x : q.samples.a) im.add(x.imag());
  }
  return {complex_of(re.over(count), im.over(count))};
}

Answer sum(const Question& q) { return sum_over(q, 1); }
Answer mean(const Question& q) { return sum_over(q, q.samples.a.size()); }

Answer stddev(const Question& q) {
  const std::vector<Number>& a = q.samples.a;
  const Real count = a.size(), freedom = count - q.settings.ddof;
  if (freedom <= 0) return {not_a_number};
  // Measured from a sample, so that even long double loses nothing to a large mean.
  const Real origin = a.back().real();
  Real centre = 0, squares = 0;
  for (Number x : a) centre += x.real() - origin;
  centre /= count;
  for (Number x : a) squares += (x.real() - origin - centre) * (x.real() - origin - centre);
  return {relative(q, std::sqrt(squares / freedom), deviation_bound(q))};
}

Answer mean_stddev(const Question& q) { return mean(q) + stddev(q); }

/// |a|, or |a - b| where there are two inputs.
Terms distances(const Question& q) {
  const Samples& samples = q.samples;
  Terms terms(samples.a.size());
  for (std::size_t i = 0; i < terms.size(); ++i) {
    terms[i] = modulus(samples.b.empty() ? samples.a[i] : samples.a[i] - samples.b[i]);
  }
  return terms;
}

Terms relative_distances(const Question& q) {
  Terms terms = distances(q);
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (terms[i] != 0) terms[i] /= std::max(modulus(q.samples.a[i]), modulus(q.samples.b[i]));
  }
  return terms;
}

Answer largest(const Question& q, const Terms& terms, bool exact) {
  Real best = 0;
  for (Real term : terms) {
    if (std::isnan(term)) return {not_a_number};
    best = std::max(best, term);
  }
  return {relative(q, best, exact ? 0 : sum_bound(q))};
}

Answer total_over(const Question& q, const Terms& terms, std::size_t count) {
  Total total(q);
  for (Real term : terms) total.add(term);
  return {total.over(count)};
}

Answer norm_inf(const Question& q) {
  const bool of_elements = inputs_of(q.key) == 1 && !is_complex(q.key.a);
  return largest(q, distances(q), of_elements || is_integer(q.settings.number));
}

Answer norm_l1(const Question& q) { return total_over(q, distances(q), 1); }

Answer norm_l2_squared(const Question& q) {
  Total total(q);
  for (Real term : distances(q)) total.add(term, term);
  return {total.over(1)};
}

Answer norm_l2(const Question& q) {
  Real squares = 0;
  for (Real term : distances(q)) squares += term * term;
  return {relative(q, std::sqrt(squares), sum_bound(q))};
}

template <Terms (*errors)(const Question&)>
Answer max_of(const Question& q) {
  return q.samples.a.empty() ? Answer{not_a_number} : largest(q, errors(q), false);
}

template <Terms (*errors)(const Question&)>
Answer mean_of(const Question& q) {
  return total_over(q, errors(q), q.samples.a.size());
}

Answer dot(const Question& q) {
  const bool complex_a = is_complex(q.key.a), complex_b = is_complex(q.key.b);
  Total re(q), im(q);
  for (std::size_t i = 0; i < q.samples.a.size(); ++i) {
    const Number a = q.samples.a[i], b = q.samples.b[i];
    re.add(a.real(), b.real());
    if (complex_b) im.add(a.real(), b.imag());
    if (complex_a) {
      re.add(-a.imag(), b.imag());
      im.add(a.imag(), b.real());
    }
  }
  return {complex_of(re.over(1), im.over(1))};
}

Answer count_in_range(const Question& q) {
  Real count = 0;
  for (Number x : q.samples.a)
    count += x.real() >= q.settings.lower && x.real() <= q.settings.upper;
  return {exactly(count)};
}

/// What Crossing::sign_change takes as negative: -0 is not.
bool counts_as_negative(Real x) { return x < 0; }

Real crossing_between(Real x, Real y, Crossing crossing) {
  const auto sign = [](Real value) { return (value > 0) - (value < 0); };
  if (crossing == Crossing::opposite_signs) return sign(x) * sign(y) < 0;
  if (crossing == Crossing::sign_change) return counts_as_negative(x) != counts_as_negative(y);
  return std::abs(sign(x) - sign(y)) / 2.0L;
}

Answer zero_crossings(const Question& q) {
  const std::vector<Number>& a = q.samples.a;
  Real count = 0;
  for (std::size_t i = 1; i < a.size(); ++i) {
    count += crossing_between(a[i - 1].real(), a[i].real(), q.settings.crossing);
  }
  return {exactly(count)};
}

Answer integer_histogram(const Question& q) {
  const auto lower = static_cast<std::int64_t>(q.settings.lower);
  const auto upper = static_cast<std::int64_t>(q.settings.upper);
  Answer counts(q.settings.bins, exactly(0));
  for (Number sample : q.samples.a) {
    const auto x = static_cast<std::int64_t>(sample.real());
    if (x < lower || x >= upper) continue;
    counts[(x - lower) * q.settings.bins / (upper - lower)].value += 1;
  }
  return counts;
}

Answer histogram(const Question& q) {
  if (is_integer(q.key.a)) return integer_histogram(q);
  const Real lower = q.settings.lower, upper = q.settings.upper;
  Answer counts(q.settings.bins, exactly(0));
  if (std::isinf(lower) || std::isinf(upper)) return counts;
  for (Number sample : q.samples.a) {
    const Real x = sample.real();
    if (!(x >= lower && x < upper)) continue;
    const auto bin = static_cast<int>((x - lower) * q.settings.bins / (upper - lower));
    counts[std::min(bin, q.settings.bins - 1)].value += 1;
  }
  return counts;
}

Answer count(const Question& q) { return {exactly(q.samples.a.size())}; }

Answer parabolic_peak(const Question& q) {
  const std::vector<Number>& a = q.samples.a;
  if (a.empty()) return {not_a_number, not_a_number};
  std::size_t peak = 0;
  for (std::size_t i = 1; i < a.size(); ++i) {
    const Real x = a[i].real(), best = a[peak].real();
    if (x > best || (std::isnan(best) && !std::isnan(x))) peak = i;
  }
  const Real y = a[peak].real(), place = position_of(q.samples, peak);
  const bool has_neighbours =
      peak > 0 && peak + 1 < a.size() &&
      position_of(q.samples, peak + 1) - position_of(q.samples, peak - 1) == 2;
  if (!has_neighbours || !std::isfinite(a[peak - 1].real() + y + a[peak + 1].real()))
    return {exactly(y), exactly(place)};
  // The parabola is y + slope * t + bend * t^2.
  const Real left = a[peak - 1].real() - y, right = a[peak + 1].real() - y;
  const Real slope = (right - left) / 2, bend = (right + left) / 2, t = -slope / (2 * bend);
  return {within(y + slope * t + bend * t * t, (std::fabs(y) - bend) * 0x1p-50L),
          within(place + t, place * 0x1p-50L)};
}

Answer quantile(const Question& q) {
  Terms sorted;
  for (Number x : q.samples.a) {
    if (!std::isnan(x.real())) sorted.push_back(x.real());
  }
  if (sorted.empty() || !(q.settings.q >= 0 && q.settings.q <= 1)) return {not_a_number};
  std::sort(sorted.begin(), sorted.end());
  // NumPy finds the position in double, where 0.3 of 10 is 3.
  const double position = q.settings.q * static_cast<double>(sorted.size() - 1);
  const Real part = position - std::floor(position);
  const Real low = sorted[static_cast<std::size_t>(position)];
  const Real high = sorted[static_cast<std::size_t>(std::ceil(position))];
  if (low == high && q.key.a != Type::s64) return {exactly(low)};
  return {within(low * (1 - part) + high * part, (std::fabs(low) + std::fabs(high)) * 0x1p-51L)};
}

/// The x and the y of each sample.
std::pair<Terms, Terms> places(const Question& q) {
  Terms xs, ys;
  for (std::size_t position : q.samples.positions) {
    const std::size_t row = position / q.samples.width;
    xs.push_back(position % q.samples.width);
    ys.push_back(row);
  }
  return {xs, ys};
}

Answer bounding_box(const Question& q) {
  const auto [xs, ys] = places(q);
  if (xs.empty()) return Answer(4, exactly(0));
  const auto [left, right] = std::minmax_element(xs.begin(), xs.end());
  return {exactly(*left), exactly(ys.front()), exactly(*right - *left + 1),
          exactly(ys.back() - ys.front() + 1)};
}

Answer centroid(const Question& q) {
  const auto [xs, ys] = places(q);
  return total_over(q, xs, xs.size()) + total_over(q, ys, ys.size());
}

struct Reference {
  Signature signature;
  Answer (*answer)(const Question&);
};

const std::map<Op, Reference>& references() {
  using S = Signature;
  static const std::map<Op, Reference> table{
      {Op::min_value, {S::value, extreme<least, real_part>}},
      {Op::max_value, {S::value, extreme<greatest, real_part>}},
      {Op::min_max, {S::two_values, both_extremes}},
      {Op::min_index, {S::value_index, extreme<least, real_part>}},
      {Op::max_index, {S::value_index, extreme<greatest, real_part>}},
      {Op::min_max_index, {S::two_values_indices, both_extremes}},
      {Op::min_abs, {S::value, extreme<least, modulus>}},
      {Op::max_abs, {S::value, extreme<greatest, modulus>}},
      {Op::min_abs_index, {S::value_index, extreme<least, modulus>}},
      {Op::max_abs_index, {S::value_index, extreme<greatest, modulus>}},
      {Op::max_power_index, {S::value_index, extreme<greatest, squared_modulus>}},
      {Op::sum, {S::linear, sum}},
      {Op::mean, {S::linear, mean}},
      {Op::stddev, {S::deviation, stddev}},
      {Op::mean_stddev, {S::two_deviations, mean_stddev}},
      {Op::norm_inf, {S::real, norm_inf}},
      {Op::norm_l1, {S::real, norm_l1}},
      {Op::norm_l2, {S::real, norm_l2}},
      {Op::norm_l2_squared, {S::real, norm_l2_squared}},
      {Op::norm_diff_inf, {S::real, norm_inf}},
      {Op::norm_diff_l1, {S::real, norm_l1}},
      {Op::norm_diff_l2, {S::real, norm_l2}},
      {Op::norm_diff_l2_squared, {S::real, norm_l2_squared}},
      {Op::max_error, {S::error, max_of<distances>}},
      {Op::mean_error, {S::error, mean_of<distances>}},
      {Op::max_relative_error, {S::error, max_of<relative_distances>}},
      {Op::mean_relative_error, {S::error, mean_of<relative_distances>}},
      {Op::dot, {S::linear, dot}},
      {Op::count_in_range, {S::count, count_in_range}},
      {Op::zero_crossings, {S::crossings, zero_crossings}},
      {Op::histogram, {S::bins, histogram}},
      {Op::count, {S::size, count}},
      {Op::parabolic_peak, {S::two_floats, parabolic_peak}},
      {Op::median, {S::error, quantile}},
      {Op::quantile, {S::fraction, quantile}},
      {Op::bounding_box, {S::box, bounding_box}},
      {Op::centroid, {S::two_floats, centroid}},
  };
  return table;
}

}  // namespace

Signature signature_of(Op op) { return references().at(op).signature; }

bool has_reduction_reference(Op op) { return references().count(op) != 0; }

Answer reduce(const Question& question) {
  return references().at(question.key.op).answer(question);
}

}  // namespace nppbatch::test
