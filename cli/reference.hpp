#pragma once

#include <complex>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "cli/problem.hpp"
#include "cli/row.hpp"

namespace nppbatch::cli {

/// The right answer for one item, from plain loops in long double. It shares no code with the
/// library, so that the two cannot share a mistake. It borrows the problem.
class Reference {
 public:
  Reference(const Problem& problem, std::size_t item);

  [[nodiscard]] const Row& row() const { return row_; }

  /// Whether `row` is this answer: extremes, indices and integers exactly, and the rest to within
  /// what adding in another order can change.
  [[nodiscard]] bool accepts(const Row& row) const;

  /// Whether the answer is a sum that passes int64, and so is held to its range.
  [[nodiscard]] bool saturates() const { return saturates_; }

  /// What in this item NPP is known to get wrong; empty if there is nothing.
  [[nodiscard]] std::string_view npp_hazard() const { return npp_hazard_; }

 private:
  using Number = long double;

  /// An index counts the elements that are reduced, and a place all those of the span.
  [[nodiscard]] std::size_t length() const { return places_ ? places_->size() : span_.length; }
  [[nodiscard]] std::size_t place_of(std::size_t index) const {
    return places_ ? (*places_)[index] : index;
  }
  [[nodiscard]] std::complex<Number> at_place(std::size_t place) const;
  [[nodiscard]] std::complex<Number> at(std::size_t index) const {
    return at_place(place_of(index));
  }
  [[nodiscard]] Number key_at(std::size_t index) const;
  [[nodiscard]] bool is_near_peak(const Row& row) const;

  void keep_finite();

  /// Finds `peak_`, and returns its key.
  Number find_extreme(bool greatest);

  /// Appends a column, which may be off by the rounding error of sums of the size `scale`.
  void push(Number value, Number scale = 0);
  /// The same for a few steps in double.
  void push_rounded(Number value, Number scale);
  void push_extreme(bool greatest);
  void push_sum(Number divisor);
  void push_integer_sum(Int128 sum);
  void push_stddev();
  void push_norm();
  void push_count_in_range();
  void push_crossings();
  void push_histogram();
  void push_quantile();
  void push_parabolic_peak();
  void push_bounding_box();
  void push_centroid();

  const Problem& problem_;
  const DtypeInfo& input_;
  Span span_;
  std::optional<std::vector<std::size_t>> places_;  ///< Unless the whole span is reduced.
  Number epsilon_ = 0;
  Number tolerance_ = 0;
  Row row_, slack_;
  std::size_t peak_ = 0;  ///< A place.
  bool saturates_ = false;
  std::string_view npp_hazard_;
};

}  // namespace nppbatch::cli
