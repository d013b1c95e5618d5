#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <nppbatch/detail/job/array.hpp>

#include "kernels/slice.hpp"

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
    Pair& pair = pairs_.append();
    pair.key = key;
    pair.value = static_cast<std::uint32_t>(value);
  }

  /// By key, then value.
  Slice<const Pair> sorted();

 private:
  void sort_by_digit(unsigned shift, unsigned bits);

  Array<Pair> pairs_, spare_;
  std::vector<std::uint32_t> places_;
};

}  // namespace nppbatch::detail::kernels
