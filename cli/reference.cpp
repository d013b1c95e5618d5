#include "cli/reference.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <utility>

namespace nppbatch::cli {
namespace {

long double power_of(std::complex<long double> x) {
  return x.real() * x.real() + x.imag() * x.imag();
}

int sign_of(long double x) { return static_cast<int>(x > 0) - static_cast<int>(x < 0); }

bool is_located(Signature signature) {
  return signature == Signature::located || signature == Signature::both_located;
}

/// The roundings of double decide on which side of an edge a float lies, unless it overflows.
std::size_t bin_of(double x, const Problem& problem) {
  const auto place_in = [&](auto lower, auto upper) {
    return (x - lower) * problem.bins / (upper - lower);
  };
  const long double lower = problem.lower, upper = problem.upper;
  const bool overflows = (upper - lower) * problem.bins > DBL_MAX;
  const long double place =
      overflows ? place_in(lower, upper) : place_in(problem.lower, problem.upper);
  return std::min(static_cast<int>(place), problem.bins - 1);
}

}  // namespace

Reference::Reference(const Problem& problem, std::size_t item)
    : problem_(problem),
      input_(info_of(problem.samples.array.dtype)),
      span_(problem.samples.span(item)),
      places_(problem.samples.places(item)) {
  if (problem.finite) keep_finite();
  const auto count = static_cast<Number>(length());
  // NPP may add float samples in float even where it stores a double.
  const bool single = input_.dtype == Dtype::float32 || input_.dtype == Dtype::complex64;
  epsilon_ = single ? FLT_EPSILON : DBL_EPSILON;
  tolerance_ = epsilon_ * (16 + std::sqrt(count));

  switch (problem.operation.op) {
    case Op::min_value:
    case Op::min_index:
    case Op::min_abs:
    case Op::min_abs_index:
      push_extreme(false);
      break;
    case Op::min_max:
    case Op::min_max_index:
      push_extreme(false);
      push_extreme(true);
      break;
    case Op::sum:
      if (input_.is_integer()) {
        push_integer_sum(problem.samples.integer_sum(item));
      } else {
        push_sum(1);
      }
      break;
    case Op::mean:
      push_sum(count);
      break;
    case Op::mean_stddev:
      push_sum(count);
      push_stddev();
      break;
    case Op::stddev:
      push_stddev();
      break;
    case Op::norm_inf:
    case Op::norm_l1:
    case Op::norm_l2:
    case Op::norm_l2_squared:
      push_norm();
      break;
    case Op::count_in_range:
      push_count_in_range();
      break;
    case Op::zero_crossings:
      push_crossings();
      break;
    case Op::histogram:
      push_histogram();
      break;
    case Op::count:
      push(count);
      break;
    case Op::median:
    case Op::quantile:
      push_quantile();
      break;
    case Op::parabolic_peak:
      push_parabolic_peak();
      break;
    case Op::bounding_box:
      push_bounding_box();
      break;
    case Op::centroid:
      push_centroid();
      break;
    default:
      push_extreme(true);
  }
  for (std::size_t i = 0; i < length(); ++i) {
    if (!std::isfinite(power_of(at(i)))) npp_hazard_ = "NaN or infinite samples";
  }
}

bool Reference::accepts(const Row& row) const {
  // A result past the range of its type is stored as an infinity.
  const Number largest = problem_.outputs[0].dtype == Dtype::float32 ? FLT_MAX : DBL_MAX;
  for (std::size_t i = 0; i < row_.size(); ++i) {
    const Number want = std::fabs(row_[i]) > largest ? row_[i] * INFINITY : row_[i];
    const bool close = std::isfinite(want) && std::fabs(row[i] - want) <= slack_[i];
    if (!close && row[i] != want && !(std::isnan(row[i]) && std::isnan(want))) {
      return is_near_peak(row);
    }
  }
  return true;
}

/// Powers are rounded before they are compared, so a different sample of almost the greatest power
/// may win.
bool Reference::is_near_peak(const Row& row) const {
  if (problem_.operation.op != Op::max_power_index) return false;
  const Number position =
      problem_.samples.image ? row[2] * problem_.samples.width + row[1] : row[1];
  if (position < 0 || position >= span_.length) return false;
  const std::complex<Number> sample = at_place(static_cast<std::size_t>(position));
  const Number slack = 4 * epsilon_ * row_[0];
  return sample != at_place(peak_) && std::fabs(power_of(sample) - row_[0]) <= slack &&
         std::fabs(row[0] - row_[0]) <= slack;
}

std::complex<long double> Reference::at_place(std::size_t place) const {
  const Array& array = problem_.samples.array;
  const std::size_t element = span_.first + place;
  if (!input_.is_complex()) return array.number(element);
  return {array.number(2 * element), array.number(2 * element + 1)};
}

long double Reference::key_at(std::size_t index) const {
  const Op op = problem_.operation.op;
  if (op == Op::max_power_index) return power_of(at(index));
  const Number x = at(index).real();
  if (op != Op::min_abs && op != Op::max_abs && op != Op::min_abs_index &&
      op != Op::max_abs_index) {
    return x;
  }
  if (!input_.is_integer()) return std::fabs(x);
  return std::min(std::fabs(x), std::ldexp(Number{1}, static_cast<int>(8 * input_.size - 1)) - 1);
}

void Reference::keep_finite() {
  std::vector<std::size_t> kept;
  for (std::size_t i = 0; i < length(); ++i) {
    if (std::isfinite(at(i).real()) && std::isfinite(at(i).imag())) kept.push_back(place_of(i));
  }
  places_ = std::move(kept);
}

void Reference::push(Number value, Number scale) {
  row_.push_back(value);
  slack_.push_back(tolerance_ * scale);
}

void Reference::push_rounded(Number value, Number scale) {
  row_.push_back(value);
  slack_.push_back(4 * DBL_EPSILON * scale);
}

long double Reference::find_extreme(bool greatest) {
  Number best = NAN;
  bool tied = false;
  peak_ = length() == 0 ? 0 : place_of(0);
  for (std::size_t i = 0; i < length(); ++i) {
    const Number key = key_at(i);
    if (std::isnan(key)) continue;
    if (std::isnan(best) || (greatest ? key > best : key < best)) {
      best = key;
      peak_ = place_of(i);
      tied = false;
    } else if (key == best) {
      tied = true;
    }
  }
  if (tied && problem_.samples.image && is_located(problem_.operation.signature)) {
    npp_hazard_ = "equal extremes in an image";
  }
  return best;
}

void Reference::push_extreme(bool greatest) {
  const Number best = find_extreme(greatest);
  const bool empty = length() == 0;
  push(empty && input_.is_integer() ? 0 : best, input_.is_complex() ? best : 0);

  if (!is_located(problem_.operation.signature)) return;
  const auto push_index = [&](std::size_t index) { push(empty ? -1 : static_cast<Number>(index)); };
  if (problem_.samples.image) {
    const std::size_t width = std::max<std::size_t>(problem_.samples.width, 1);
    push_index(peak_ % width);
    push_index(peak_ / width);
  } else {
    push_index(peak_);
  }
}

void Reference::push_sum(Number divisor) {
  std::complex<Number> sum = 0;
  Number magnitudes = 0;
  for (std::size_t i = 0; i < length(); ++i) {
    const std::complex<Number> x = at(i);
    sum += x;
    for (const Number part : {x.real(), x.imag()}) {
      if (std::isfinite(part)) magnitudes += std::fabs(part);
    }
  }
  const bool exact = input_.is_iq() && problem_.operation.op == Op::sum;
  const Number scale = exact ? 0 : magnitudes / divisor;
  push(sum.real() / divisor, scale);
  if (input_.is_complex()) push(sum.imag() / divisor, scale);
}

void Reference::push_integer_sum(Int128 sum) {
  const auto stored = static_cast<std::int64_t>(std::clamp<Int128>(sum, INT64_MIN, INT64_MAX));
  saturates_ = stored != sum;
  push(stored);
}

void Reference::push_stddev() {
  const auto count = static_cast<Number>(length());
  if (count <= problem_.ddof) return push(NAN);
  Number sum = 0, squares = 0;
  for (std::size_t i = 0; i < length(); ++i) sum += at(i).real();
  const Number mean = sum / count;
  for (std::size_t i = 0; i < length(); ++i) squares += power_of(at(i) - mean);
  const Number stddev = std::sqrt(squares / (count - problem_.ddof));
  // Rounding the mean itself moves every deviation by as much.
  push(stddev, stddev + std::fabs(mean) * epsilon_ / tolerance_);
  if (std::fabs(mean) > 4 * stddev) npp_hazard_ = "a mean far above the spread";
}

void Reference::push_norm() {
  Number greatest = 0, sum = 0, squares = 0;
  for (std::size_t i = 0; i < length(); ++i) {
    const Number power = power_of(at(i));
    const Number magnitude = input_.is_complex() ? std::sqrt(power) : std::fabs(at(i).real());
    if (magnitude > greatest || std::isnan(magnitude)) greatest = magnitude;
    sum += magnitude;
    squares += power;
  }
  const Op op = problem_.operation.op;
  Number norm = op == Op::norm_l2 ? std::sqrt(squares) : squares;
  if (op == Op::norm_inf) norm = greatest;
  if (op == Op::norm_l1) norm = sum;
  push(norm, norm);
}

void Reference::push_count_in_range() {
  Number count = 0;
  for (std::size_t i = 0; i < length(); ++i) {
    if (at(i).real() >= problem_.lower && at(i).real() <= problem_.upper) ++count;
  }
  push(count);
}

void Reference::push_crossings() {
  Number count = 0;
  for (std::size_t i = 1; i < length(); ++i) {
    const int before = sign_of(at(i - 1).real()), after = sign_of(at(i).real());
    if (problem_.crossing == Crossing::half_steps) {
      count += std::abs(after - before) / Number{2};
    } else if (problem_.crossing == Crossing::sign_change ? (before < 0) != (after < 0)
                                                          : before * after < 0) {
      ++count;
    }
  }
  push(count);
}

void Reference::push_histogram() {
  for (int bin = 0; bin < problem_.bins; ++bin) push(0);
  for (std::size_t i = 0; i < length(); ++i) {
    const Number x = at(i).real();
    if (x >= problem_.lower && x < problem_.upper) ++row_[bin_of(static_cast<double>(x), problem_)];
  }
}

void Reference::push_quantile() {
  std::vector<Number> sorted;
  for (std::size_t i = 0; i < length(); ++i) {
    if (!std::isnan(at(i).real())) sorted.push_back(at(i).real());
  }
  if (sorted.empty()) return push(NAN);
  std::sort(sorted.begin(), sorted.end());
  // In double, as in NumPy, so that 0.1 of ten steps is one step exactly.
  const double position = problem_.q * static_cast<double>(sorted.size() - 1);
  const Number below = sorted[static_cast<std::size_t>(std::floor(position))];
  const Number above = sorted[static_cast<std::size_t>(std::ceil(position))];
  if (below == above) return push(static_cast<double>(below));
  const Number part = position - std::floor(Number{position});
  push_rounded(below * (1 - part) + above * part, std::fabs(below) + std::fabs(above) + DBL_MIN);
}

void Reference::push_parabolic_peak() {
  const Number top = find_extreme(true);
  const bool inside = peak_ > 0 && peak_ + 1 < span_.length;
  const Number left = inside ? at_place(peak_ - 1).real() : NAN;
  const Number right = inside ? at_place(peak_ + 1).real() : NAN;
  // The parabola is top + slope * t + curve * t^2.
  const Number slope = (right - left) / 2, curve = ((left - top) + (right - top)) / 2;
  if (!std::isfinite(curve)) {
    push(top);
    return push(length() == 0 ? NAN : static_cast<Number>(peak_));
  }
  push_rounded(top - slope * slope / (4 * curve), std::fabs(top) - curve + DBL_MIN);
  push_rounded(peak_ - slope / (2 * curve), peak_ + 1);
}

void Reference::push_bounding_box() {
  const std::size_t width = problem_.samples.width;
  std::size_t left = SIZE_MAX, top = SIZE_MAX, right = 0, bottom = 0;
  for (std::size_t i = 0; i < length(); ++i) {
    const std::size_t x = place_of(i) % width, y = place_of(i) / width;
    left = std::min(left, x);
    top = std::min(top, y);
    right = std::max(right, x + 1);
    bottom = std::max(bottom, y + 1);
  }
  if (length() == 0) left = top = 0;
  for (const std::size_t value : {left, top, right - left, bottom - top}) push(value);
}

void Reference::push_centroid() {
  const std::size_t width = problem_.samples.width;
  std::size_t x = 0, y = 0;
  for (std::size_t i = 0; i < length(); ++i) {
    x += place_of(i) % width;
    y += place_of(i) / width;
  }
  for (const Number sum : {x, y}) push_rounded(sum / length(), sum / length());
}

}  // namespace nppbatch::cli
