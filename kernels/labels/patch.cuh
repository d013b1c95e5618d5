#pragma once

#include <cstdint>

#include <nppbatch/detail/device/threads.cuh>

#include "kernels/labels/launch.hpp"

// How a warp goes through the labels of a patch. Each thread takes those of its column in rising
// order, and the threads that are on the same label work together.
namespace nppbatch::detail::labels {

using gpu::warp_threads, gpu::whole_warp;
static_assert(patch_width == warp_threads);

inline constexpr std::uint32_t block_warps = tuning::block_threads / warp_threads;

__device__ NPPBATCH_INLINE std::uint32_t thread_in_warp() { return threadIdx.x % warp_threads; }

/// The patches of one warp.
struct Patches {
  std::uint32_t first, end;

  __device__ explicit Patches(const LabelLaunch& launch) {
    const std::uint32_t warps = gridDim.x * block_warps, each = launch.patches / warps;
    const std::uint32_t more = launch.patches - each * warps;
    // Those with one more patch are dealt evenly to the blocks.
    // The shuffle tells the compiler that all a warp's threads have one value.
    const std::uint32_t warp =
        __shfl_sync(whole_warp, threadIdx.x / warp_threads, 0) * gridDim.x + blockIdx.x;
    first = warp * each + lesser(warp, more);
    end = first + each + (warp < more ? 1 : 0);
  }
};

/// One thread's column of a patch.
class Column {
 public:
  /// Loads its labels. The place of a pixel that is outside the image has the nearest that is
  /// inside, until `clear_outside`.
  __device__ NPPBATCH_INLINE Column(const LabelLaunch& launch, std::uint32_t patch)
      : launch_(launch) {
    if (launch.entries_per_label > 1) {
      channel = patch % launch.entries_per_label;
      patch /= launch.entries_per_label;
    }
    const std::uint32_t down = patch / launch.across;
    x_ = (patch - down * launch.across) * patch_width + thread_in_warp();
    y_ = down * patch_height;
    rows_ = lesser(patch_height, launch.record.height - y_);
    with_type<false>(launch.form.word[1].type, [&](auto tag) {
      typename decltype(tag)::type stored[patch_height];
      load(stored, 1, 0);
      NPPBATCH_UNROLL
      for (std::uint32_t i = 0; i < patch_height; ++i) labels[i] = label_of(stored[i]);
    });
  }

  /// Apart from the loads, so that it does not wait for them before others are issued.
  __device__ NPPBATCH_INLINE void clear_outside() {
    const std::uint32_t inside = x_ < launch_.width() ? rows_ : 0;
    if (inside == patch_height) return;
    NPPBATCH_UNROLL
    for (std::uint32_t i = 0; i < patch_height; ++i) labels[i] = i < inside ? labels[i] : 0;
  }

  /// The elements of that channel of the image (view 0), or the labels (view 1).
  template <class T>
  __device__ NPPBATCH_INLINE void load(T (&to)[patch_height], int view, std::uint32_t part) const {
    const std::uint64_t address =
        launch_.at(view, lesser(x_, launch_.width() - 1), y_) + part * sizeof(T);
    NPPBATCH_UNROLL
    for (std::uint32_t i = 0; i < patch_height; ++i)
      to[i] = element_at<const T>(address + lesser(i, rows_ - 1) * launch_.form.pitch[view]);
  }

  __device__ Place place(std::uint32_t row) const {
    return {x_, y_ + row, (y_ + row) * launch_.width() + x_};
  }

  /// The least of its labels above `label`, which is beyond the count if it is bad; 0 if there is
  /// none.
  __device__ NPPBATCH_INLINE std::uint32_t after(std::uint32_t label) const {
    std::uint32_t gap = UINT32_MAX;  // The others wrap round, past those that are above.
    NPPBATCH_UNROLL
    for (const std::uint32_t own : labels) gap = lesser(gap, own + ~label);
    return gap < ~label ? label + 1 + gap : 0;
  }

  std::uint32_t labels[patch_height];
  std::uint32_t channel = 0;

 private:
  const LabelLaunch& launch_;
  std::uint32_t x_, y_, rows_;
};

/// The threads of a warp that are on the same label as this one. Those on 0 are each alone.
class Peers {
 public:
  __device__ explicit Peers(std::uint32_t label) {
    const unsigned same = __match_any_sync(whole_warp, label);
    const unsigned later = label == 0 ? 0 : same & ~1U << thread_in_warp();
    threads = same;
    leader_ = __ffs(static_cast<int>(same)) - 1;
    next_ = __ffs(static_cast<int>(later)) - 1;
    leads = label != 0 && leader_ == static_cast<int>(thread_in_warp());
  }

  template <class T>
  __device__ NPPBATCH_INLINE T from_leader(T value) const {
    return __shfl_sync(whole_warp, value, leader_);
  }

  /// Combines this thread's value with those of its later peers, so that the leader has them all.
  /// Zeros must change nothing.
  template <class T, class Combine>
  __device__ NPPBATCH_INLINE T fold_later(T value, Combine combine) const {
#pragma unroll 1
    for (int next = next_; __any_sync(whole_warp, next >= 0);) {
      auto words = gpu::Words<T>::of(value);
      NPPBATCH_UNROLL
      for (std::uint32_t& word : words.word)
        word = __shfl_sync(whole_warp, word, next) & ~(next >> 31);
      next = __shfl_sync(whole_warp, next, next) | next >> 31;
      value = combine(value, words.partial());
    }
    return value;
  }

  unsigned threads;
  bool leads;

 private:
  int leader_, next_;  ///< As threads of the warp; -1 if there is no next.
};

}  // namespace nppbatch::detail::labels
