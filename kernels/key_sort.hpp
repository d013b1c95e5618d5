#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace nppbatch::detail::kernels {

/// A list of numbered addresses that sorts in linear time. It keeps its storage when cleared.
class KeySort {
 public:
  struct Pair {
    std::uint64_t key;
    std::uint32_t value;
  };

  void clear() { pairs_.clear(); }

  /// Values must be added in rising order.
  void add(std::uint64_t key, std::size_t value) {
    Pair& pair = pairs_.emplace_back();
    pair.key = key;
    pair.value = static_cast<std::uint32_t>(value);
  }

  /// By key, then value.
  const std::vector<Pair>& sorted();

 private:
  void sort_by_digit(unsigned shift, unsigned bits);

  std::vector<Pair> pairs_, spare_;
  std::vector<std::uint32_t> places_;
};

}  // namespace nppbatch::detail::kernels
