#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <random>
#include <utility>
#include <vector>

namespace nppbatch::test {

/// Seeded draws that are the same with every standard library, as its distributions are not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// From 0 up to, but not including, `end`, which is at most 2^32.
  std::size_t below(std::size_t end) { return ((engine_() >> 32) * end) >> 32; }
  bool one_in(std::size_t n) { return below(n) == 0; }

  /// From `low` to `high`, both included.
  int integer(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }

  /// From `low` up to `high`, with 63 random bits.
  long double between(long double low, long double high) {
    return low + (high - low) * (static_cast<std::int64_t>(engine_() >> 1) * 0x1p-63L);
  }

  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }

  template <class T>
  void shuffle(std::vector<T>& values) {
    for (std::size_t i = values.size(); i > 1; --i) std::swap(values[i - 1], values[below(i)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace nppbatch::test
