#include "kernels/key_sort.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace nppbatch::detail::kernels {
namespace {

/// Fewer pairs than this do not pay for the counters of a digit, or for those of a wide one.
constexpr std::size_t min_for_digits = 96, min_for_wide_digits = 4096;

}  // namespace

Slice<const KeySort::Pair> KeySort::sorted() {
  const auto less = [](const Pair& a, const Pair& b) {
    return std::tie(a.key, a.value) < std::tie(b.key, b.value);
  };
  if (std::is_sorted(pairs_.begin(), pairs_.end(), less)) return pairs_;
  if (pairs_.size() < min_for_digits) {
    std::sort(pairs_.begin(), pairs_.end(), less);
    return pairs_;
  }

  // Addresses in one batch have most bits in common, and only the others need sorting by.
  std::uint64_t varying = 0;
  for (const Pair& pair : pairs_) varying |= pair.key ^ pairs_[0].key;
  const unsigned bits = pairs_.size() < min_for_wide_digits ? 8 : 11;
  while (varying != 0) {
    const auto shift = static_cast<unsigned>(__builtin_ctzll(varying));
    sort_by_digit(shift, bits);
    varying &= ~(((std::uint64_t{1} << bits) - 1) << shift);
  }
  return pairs_;
}

void KeySort::sort_by_digit(unsigned shift, unsigned bits) {
  const std::uint64_t mask = (std::uint64_t{1} << bits) - 1;
  places_.assign(mask + 1, 0);
  for (const Pair& pair : pairs_) ++places_[pair.key >> shift & mask];
  std::exclusive_scan(places_.begin(), places_.end(), places_.begin(), std::uint32_t{0});
  // The two change places, so both must be able to hold whatever one has held.
  spare_.reserve(pairs_.capacity());
  spare_.resize(pairs_.size());
  for (const Pair& pair : pairs_) spare_[places_[pair.key >> shift & mask]++] = pair;
  pairs_.swap(spare_);
}

}  // namespace nppbatch::detail::kernels
