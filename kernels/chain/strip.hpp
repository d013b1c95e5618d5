#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "kernels/chain/interpreter.hpp"

namespace nppbatch::detail::kernels::chain {

/// Copies elements of type From into as many of type To, none of which need be aligned.
template <class From, class To>
void copy_elements(const void* from, void* to, std::int32_t count) {
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    From element;
    std::memcpy(&element, static_cast<const From*>(from) + i, sizeof element);
    const auto copy = static_cast<To>(element);
    std::memcpy(static_cast<To*>(to) + i, &copy, sizeof copy);
  }
}

/// How the CPU runs element-wise steps. It takes a piece of a row through each step before the
/// next, so that choosing a step costs little and the loops vectorise. The piece stays in the L1
/// cache.
class Strip {
 public:
  Strip(const Chain& chain, std::uint32_t item) : views_{chain, item} {}

  /// Runs the steps on up to `most` pixels from (x, y) of the rows that are walked, and returns on
  /// how many.
  std::int32_t run(std::int32_t x, std::int32_t y, std::int32_t most);

  /// Copies the elements that the steps left, or those of the first channel.
  template <class T>
  void copy_to(T* elements) const {
    if (!views_.chain.body.pixels)
      return copy_elements<std::uint32_t, std::conditional_t<sizeof(T) == 4, std::uint32_t, T>>(
          values_, elements, width_);
    for (std::int32_t i = 0; i < width_; ++i) elements[i] = from_bits<T>(values_[i / 4][i % 4 * 4]);
  }

 private:
  static constexpr int max_groups = 64;
  using Groups = Values[max_groups];  ///< A group is what one of the GPU's threads holds.

  std::int32_t pixels_per_group() const { return views_.chain.body.pixels ? 4 : 16; }
  Cells cells_of(int group) const;
  void* address_of(const Step& step) const;
  template <class Change>
  void change_floats(Change change);

  void compute(const Step& step);
  void make(const Step& step, Groups& made);
  void combine(const Step& step);
  void store(const Step& step) const;

  Views views_;
  std::int32_t x_ = 0, y_ = 0, width_ = 0;
  int groups_ = 0;
  Groups values_, operands_;
};

}  // namespace nppbatch::detail::kernels::chain
