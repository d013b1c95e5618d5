#pragma once

#include <cstddef>
#include <iterator>
#include <utility>

namespace nppbatch::detail {

/// Neighbouring elements of an array that something else owns.
template <class T>
class Slice {
 public:
  constexpr Slice() = default;
  constexpr Slice(T* first, std::size_t size) : first_(first), size_(size) {}

  /// All of an array or a vector.
  template <class Whole, class = decltype(std::data(std::declval<Whole&>()))>
  constexpr Slice(Whole& whole) : first_(std::data(whole)), size_(std::size(whole)) {}

  constexpr T* data() const { return first_; }
  constexpr T* begin() const { return first_; }
  constexpr T* end() const { return first_ + size_; }
  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr T& operator[](std::size_t i) const { return first_[i]; }

 private:
  T* first_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace nppbatch::detail
