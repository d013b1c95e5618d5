#pragma once

#include <cstdint>

#include <nppbatch/detail/device/cursor.cuh>

#include "kernels/select/select.hpp"

namespace nppbatch::detail::select {

/// Loads the keys of one channel of one tile.
template <int bytes>
class Source {
  using Raw = typename Keys<bytes>::Raw;

 public:
  using Key = typename Keys<bytes>::Key;

  __device__ Source(const Item& item, const Tile& tile)
      : keys(item.form), views_(strided_of(item, tile)), masked_(has_mask<1>(item.form)) {}

  __device__ std::uint32_t size() const { return views_.width * views_.height; }

  /// Fills `to` with every `step`th key from position `first` on, and returns how many of them
  /// count.
  template <int K>
  __device__ NPPBATCH_INLINE std::uint32_t load(Key (&to)[K], std::uint32_t first,
                                                std::uint32_t step) const {
    Raw raws[K];
    std::uint32_t present = 0;  // A bit for each.
    if (views_.height == 1 && !masked_) {
      std::uint64_t address = views_.at(0, first, 0);
      const std::uint64_t stride = step * views_.step[0];
      if (first + (K - 1) * step < views_.width) {
        NPPBATCH_UNROLL
        for (int i = 0; i < K; ++i, address += stride) raws[i] = element_at<const Raw>(address);
        return convert(raws, to, [](int /*i*/) { return true; });
      }
      NPPBATCH_UNROLL
      for (int i = 0; i < K; ++i, address += stride) {
        const bool inside = first + i * step < views_.width;
        raws[i] = inside ? element_at<const Raw>(address) : Raw{0};
        present |= inside ? 1U << i : 0;
      }
    } else {
      std::uint8_t flags[K];
      gpu::Cursor<true> cursor({first, step}, views_.width, views_.height);
      NPPBATCH_UNROLL
      for (int i = 0; i < K; ++i, cursor.advance()) {
        raws[i] = 0;
        flags[i] = cursor.inside() ? 1 : 0;
        if (!cursor.inside()) continue;
        raws[i] = element_at<const Raw>(views_.at(0, cursor.column, cursor.row));
        if (masked_)
          flags[i] = element_at<const std::uint8_t>(views_.at(1, cursor.column, cursor.row));
      }
      NPPBATCH_UNROLL
      for (int i = 0; i < K; ++i) present |= flags[i] != 0 ? 1U << i : 0;
    }
    return convert(raws, to, [&](int i) { return (present >> i & 1U) != 0; });
  }

  /// The key at that position, which must be inside.
  __device__ Key at(std::uint32_t position) const {
    const std::uint32_t y = views_.height == 1 ? 0 : position / views_.width;
    const std::uint32_t x = position - y * views_.width;
    const Key key = keys.of(element_at<const Raw>(views_.at(0, x, y)));
    return masked_ && element_at<const std::uint8_t>(views_.at(1, x, y)) == 0 ? Keys<bytes>::absent
                                                                              : key;
  }

  /// Has the whole block call `visit(keys)` for its keys, a round at a time. Returns how many of
  /// this thread's count.
  template <class Visit>
  __device__ NPPBATCH_INLINE std::uint32_t for_each_round(Visit visit) const {
    std::uint32_t count = 0;
#pragma unroll 1
    for (std::uint32_t first = 0; first < size(); first += thread_keys * tuning::block_threads) {
      Key round[thread_keys];
      count += load(round, first + threadIdx.x, tuning::block_threads);
      visit(round);
    }
    return count;
  }

  Keys<bytes> keys;

 private:
  template <int K, class Present>
  __device__ NPPBATCH_INLINE std::uint32_t convert(const Raw (&raws)[K], Key (&to)[K],
                                                   Present present) const {
    std::uint32_t count = 0;
    NPPBATCH_UNROLL
    for (int i = 0; i < K; ++i) {
      to[i] = present(i) ? keys.of(raws[i]) : Keys<bytes>::absent;
      count += present(i) && to[i] <= keys.last() ? 1 : 0;
    }
    return count;
  }

  Strided views_;
  bool masked_;
};

}  // namespace nppbatch::detail::select
