#include "cli/reference.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdint>

namespace nppbatch::cli {
namespace {

long double power_of(std::complex<long double> x) {
  return x.real() * x.real() + x.imag() * x.imag();
}

int sign_of(long double x) { return static_cast<int>(x > 0) - static_cast<int>(x < 0); }

}  // namespace

Reference::Reference(const Problem& problem, std::size_t item)
    : problem_(problem),
      input_(info_of(problem.samples.array.dtype)),
      span_(problem.samples.span(item)) {
  const auto length = static_cast<Number>(span_.length);
  // NPP may add float samples in float even where it stores a double.
  const bool single = input_.dtype == Dtype::float32 || input_.dtype == Dtype::complex64;
  epsilon_ = single ? FLT_EPSILON : DBL_EPSILON;
  tolerance_ = epsilon_ * (16 + std::sqrt(length));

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
      push_sum(length);
      break;
    case Op::mean_stddev:
      push_sum(length);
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
      push_count();
      break;
    case Op::zero_crossings:
      push_crossings();
      break;
    case Op::histogram:
      push_histogram();
      break;
    default:
      push_extreme(true);
  }
  for (std::size_t i = 0; i < span_.length; ++i) {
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
  const auto index = static_cast<std::size_t>(position);
  const Number slack = 4 * epsilon_ * row_[0];
  return at(index) != at(peak_) && std::fabs(key_at(index) - row_[0]) <= slack &&
         std::fabs(row[0] - row_[0]) <= slack;
}

std::complex<long double> Reference::at(std::size_t index) const {
  const Array& array = problem_.samples.array;
  const std::size_t element = span_.first + index;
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

void Reference::push(Number value, Number scale) {
  row_.push_back(value);
  slack_.push_back(tolerance_ * scale);
}

void Reference::push_extreme(bool greatest) {
  Number best = NAN;
  bool tied = false;
  peak_ = 0;
  for (std::size_t i = 0; i < span_.length; ++i) {
    const Number key = key_at(i);
    if (std::isnan(key)) continue;
    if (std::isnan(best) || (greatest ? key > best : key < best)) {
      best = key;
      peak_ = i;
      tied = false;
    } else if (key == best) {
      tied = true;
    }
  }
  const bool empty = span_.length == 0;
  push(empty && input_.is_integer() ? 0 : best, input_.is_complex() ? best : 0);

  const Signature signature = problem_.operation.signature;
  if (signature != Signature::located && signature != Signature::both_located) return;
  const auto push_index = [&](std::size_t index) { push(empty ? -1 : static_cast<Number>(index)); };
  if (problem_.samples.image) {
    const std::size_t width = std::max<std::size_t>(problem_.samples.width, 1);
    push_index(peak_ % width);
    push_index(peak_ / width);
    if (tied) npp_hazard_ = "equal extremes in an image";
  } else {
    push_index(peak_);
  }
}

void Reference::push_sum(Number divisor) {
  std::complex<Number> sum = 0;
  Number magnitudes = 0;
  for (std::size_t i = 0; i < span_.length; ++i) {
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
  const auto length = static_cast<Number>(span_.length);
  if (length <= problem_.ddof) return push(NAN);
  Number sum = 0, squares = 0;
  for (std::size_t i = 0; i < span_.length; ++i) sum += at(i).real();
  const Number mean = sum / length;
  for (std::size_t i = 0; i < span_.length; ++i) squares += power_of(at(i) - mean);
  const Number stddev = std::sqrt(squares / (length - problem_.ddof));
  // Rounding the mean itself moves every deviation by as much.
  push(stddev, stddev + std::fabs(mean) * epsilon_ / tolerance_);
  if (std::fabs(mean) > 4 * stddev) npp_hazard_ = "a mean far above the spread";
}

void Reference::push_norm() {
  Number greatest = 0, sum = 0, squares = 0;
  for (std::size_t i = 0; i < span_.length; ++i) {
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

void Reference::push_count() {
  Number count = 0;
  for (std::size_t i = 0; i < span_.length; ++i) {
    if (at(i).real() >= problem_.lower && at(i).real() <= problem_.upper) ++count;
  }
  push(count);
}

void Reference::push_crossings() {
  Number count = 0;
  for (std::size_t i = 1; i < span_.length; ++i) {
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
  for (std::size_t i = 0; i < span_.length; ++i) {
    const Number x = at(i).real();
    if (x < problem_.lower || x >= problem_.upper) continue;
    ++row_[static_cast<std::size_t>((x - problem_.lower) * problem_.bins /
                                    (problem_.upper - problem_.lower))];
  }
}

}  // namespace nppbatch::cli
