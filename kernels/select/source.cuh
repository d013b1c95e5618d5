#pragma once

#include <cstdint>

#include <nppbatch/detail/device/access.cuh>
#include <nppbatch/detail/device/cursor.cuh>

#include "kernels/select/select.hpp"

namespace nppbatch::detail::select {

/// How many of the keys are above `limit`. From a comparison and a sum, ptxas would make three
/// instructions for each.
template <class Key, int K>
__device__ NPPBATCH_INLINE std::uint32_t count_above(const Key (&keys)[K], Key limit) {
  std::uint32_t count = 0;
  NPPBATCH_UNROLL
  for (int i = 0; i < K; ++i) {
    const Key key = keys[i];
    if constexpr (sizeof(Key) == 4) {
      asm("{.reg .u32 t; add.cc.u32 t, %1, %2; addc.u32 %0, %0, 0;}"
          : "+r"(count)
          : "r"(key), "r"(~limit));
    } else {
      asm("{.reg .u64 t; add.cc.u64 t, %1, %2; addc.u32 %0, %0, 0;}"
          : "+r"(count)
          : "l"(key), "l"(~limit));
    }
  }
  return count;
}

/// Loads the keys of one channel of one tile.
template <int bytes>
class Source {
  using Raw = typename Keys<bytes>::Raw;

 public:
  using Key = typename Keys<bytes>::Key;

  /// The keys that a thread has in flight while it streams.
  static constexpr int round_keys = bytes == 8 ? 8 : 16;

  Source() = default;

  __device__ Source(const Item& item, const Tile& tile) : keys(item.form) {
    const Strided views = strided_of(item, tile);
    address_ = views.address[0], step_ = views.step[0], pitch_ = views.pitch[0];
    mask_ = has_mask<1>(item.form) ? views.address[1] : 0;
    mask_step_ = views.step[1], mask_pitch_ = views.pitch[1];
    width_ = views.width, height_ = views.height;
  }

  __device__ std::uint32_t size() const { return width_ * height_; }

  /// Fills `to` with every `step`th key from position `first` on, and returns how many of them
  /// count.
  template <int K>
  __device__ NPPBATCH_INLINE std::uint32_t load(Key (&to)[K], std::uint32_t first,
                                                std::uint32_t step) const {
    std::uint32_t present = 0;  // A bit for each.
    if (height_ == 1 && mask_ == 0) {
      std::uint64_t address = address_ + first * step_;
      const std::uint32_t count =
          first < width_ ? lesser<std::uint32_t>(ceil_div(width_ - first, step), K) : 0;
      NPPBATCH_UNROLL
      for (int i = 0; i < K; ++i, address += step * step_)
        to[i] = i < count ? element_at<const Raw>(address) : Raw{0};
      present = static_cast<std::uint32_t>((1ULL << count) - 1);
    } else {
      gpu::Cursor cursor({first, step}, width_, height_), again = cursor;
      NPPBATCH_UNROLL
      for (int i = 0; i < K; ++i, cursor.advance()) {
        to[i] = cursor.inside() ? raw_at(cursor.column, cursor.row) : Raw{0};
        present |= cursor.inside() ? 1U << i : 0;
      }
#pragma unroll 8
      for (int i = 0; i < K && mask_ != 0; ++i, again.advance()) {
        if ((again.inside() ? mask_at(again.column, again.row) : 0) == 0) present &= ~(1U << i);
      }
    }
    gpu::keep_loads_together();
    NPPBATCH_UNROLL
    for (int i = 0; i < K; ++i)
      to[i] = (present >> i & 1U) != 0 ? keys.of(static_cast<Raw>(to[i])) : Keys<bytes>::absent;
    return keys.skips_none() ? __popc(present) : K - count_above(to, keys.last());
  }

  /// Fills `to` with the keys at `position_of(0)`, `position_of(1)` and so on, which must be
  /// inside.
  template <int K, class PositionOf>
  __device__ NPPBATCH_INLINE void sample(Key (&to)[K], PositionOf position_of) const {
    std::uint8_t flags[K];
    if (height_ == 1 && mask_ == 0) {
      NPPBATCH_UNROLL
      for (int i = 0; i < K; ++i) to[i] = raw_at(position_of(i), 0), flags[i] = 1;
    } else {
      NPPBATCH_UNROLL
      for (int i = 0; i < K; ++i) {
        const std::uint32_t y = position_of(i) / width_, x = position_of(i) - y * width_;
        to[i] = raw_at(x, y);
        flags[i] = mask_ != 0 ? mask_at(x, y) : 1;
      }
    }
    gpu::keep_loads_together();
    NPPBATCH_UNROLL
    for (int i = 0; i < K; ++i)
      to[i] = flags[i] != 0 ? keys.of(static_cast<Raw>(to[i])) : Keys<bytes>::absent;
  }

  /// Has the whole block call `visit(keys)` for its keys, a round at a time. Returns how many of
  /// this thread's count.
  template <class Visit>
  __device__ NPPBATCH_INLINE std::uint32_t for_each_round(Visit visit) const {
    constexpr std::uint32_t threads = tuning::block_threads, stretch = round_keys * threads;
    std::uint32_t count = 0, first = 0;
    Key round[round_keys];
    if (height_ == 1 && mask_ == 0 && step_ == bytes && size() >= stretch) {
      // With no gaps, each round is on its way while the one before is used.
      const Keys<bytes> own = keys;
      const std::uint32_t end = size() / stretch * stretch;
      std::uint64_t next = address_ + threadIdx.x * bytes;  // As a pointer, it hangs nvcc 13.0.
      Raw raws[round_keys];
      const auto fetch = [&] {
        NPPBATCH_UNROLL
        for (int i = 0; i < round_keys; ++i)
          raws[i] = element_at<const Raw>(next + i * threads * bytes);
        next += stretch * bytes;
      };
      fetch();
#pragma unroll 1
      while (first != end) {
        NPPBATCH_UNROLL
        for (int i = 0; i < round_keys; ++i) round[i] = own.of(raws[i]);
        if ((first += stretch) != end) fetch();
        count += round_keys - count_above(round, own.last());
        visit(round);
      }
    }
#pragma unroll 1
    for (; first < size(); first += stretch) {
      count += load(round, first + threadIdx.x, threads);
      visit(round);
    }
    return count;
  }

  Keys<bytes> keys;

 private:
  __device__ Raw raw_at(std::uint32_t x, std::uint32_t y) const {
    return element_at<const Raw>(address_ + y * pitch_ + x * step_);
  }

  __device__ std::uint8_t mask_at(std::uint32_t x, std::uint32_t y) const {
    return element_at<const std::uint8_t>(mask_ + y * mask_pitch_ + x * mask_step_);
  }

  std::uint64_t address_, step_, pitch_;
  std::uint64_t mask_, mask_step_, mask_pitch_;  ///< The first is 0 if there is none.
  std::uint32_t width_, height_;
};

}  // namespace nppbatch::detail::select
