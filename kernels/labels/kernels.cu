// Statistics of labels on the GPU.
#include <cub/block/block_scan.cuh>

#include <nppbatch/detail/device/agents.cuh>

#include "kernels/labels/patch.cuh"

namespace nppbatch::detail::labels {
namespace {

using tuning::block_threads;

/// Holds a block's totals for the first labels that it meets. Without it, the pieces of a huge
/// label would queue up at one address.
template <class Sums>
class TotalsCache {
  static constexpr std::uint32_t slots = 64, vacant = UINT32_MAX;

 public:
  __device__ void clear() {
    if (threadIdx.x < slots) {
      entries_[threadIdx.x] = vacant;
      totals_[threadIdx.x] = {};
    }
    __syncthreads();
  }

  /// False if another entry has its slot.
  __device__ bool add(std::uint32_t entry, const Sums& totals) {
    const std::uint32_t slot = entry % slots, owner = atomicCAS(&entries_[slot], vacant, entry);
    if (owner != vacant && owner != entry) return false;
    totals.merge_into(totals_[slot]);
    return true;
  }

  template <class TotalsOf>
  __device__ void flush(TotalsOf totals_of) {
    __syncthreads();
    if (threadIdx.x < slots && entries_[threadIdx.x] != vacant)
      totals_[threadIdx.x].merge_into(totals_of(entries_[threadIdx.x]));
  }

 private:
  std::uint32_t entries_[slots];
  Sums totals_[slots];
};

/// A piece in memory, which is moved in whole vectors, padding and all.
template <class Tally>
struct Stored {
  uint4 vectors[sizeof(Piece<Tally>) / sizeof(uint4)];

  __device__ void store(const Piece<Tally>& piece) { *this = from_bits<Stored>(piece); }
  __device__ Piece<Tally> piece() const { return from_bits<Piece<Tally>>(Stored(*this)); }
};

/// Loads the values that the tally wants, and takes their labels from the pixels that do not count.
template <class Tally>
__device__ NPPBATCH_INLINE void load_values(const LabelLaunch& launch, Column& column,
                                            std::uint32_t count,
                                            typename Tally::Value (&values)[patch_height]) {
  constexpr bool wanted = is_present<typename Tally::Value>;
  const bool finite = launch.form.has(finite_only);
  if (!wanted && !finite) return;
  const std::uint32_t parts = wanted ? 1 : launch.form.channels / launch.entries_per_label;
#pragma unroll 1
  for (std::uint32_t part = 0; part < parts; ++part) {
    with_type(launch.form.word[0].type, [&](auto tag) {
      using T = typename decltype(tag)::type;
      T stored[patch_height];
      column.load(stored, 0, column.channel + part);
      if constexpr (wanted) {
        NPPBATCH_UNROLL
        for (std::uint32_t i = 0; i < patch_height; ++i) values[i] = Tally::value_of(stored[i]);
      }
      if (!finite) return;
      NPPBATCH_UNROLL
      for (std::uint32_t i = 0; i < patch_height; ++i) {
        if (!is_finite(stored[i]) && column.labels[i] <= count) column.labels[i] = 0;
      }
    });
  }
}

/// The piece of this thread's label, which is whole in the leader.
template <class Tally>
__device__ NPPBATCH_INLINE Piece<Tally> fold_piece(
    const Tally& tally, const Column& column, const typename Tally::Value (&values)[patch_height],
    std::uint32_t label, const Peers& peers) {
  Piece<Tally> piece{};
  if constexpr (Tally::pivots) {
    // The search for a pivot also finds which rows count, and how many.
    std::uint32_t rows = 0;
    NPPBATCH_UNROLL
    for (std::uint32_t i = 0; i < patch_height; ++i) {
      if (column.labels[i] == label) piece.pivot = values[i], rows |= 1U << i;
    }
    piece.pivot = peers.from_leader(pivot_from(piece.pivot));
    piece.partial.count = __popc(rows);
    NPPBATCH_UNROLL
    for (std::uint32_t i = 0; i < patch_height; ++i)
      Tally::add_uncounted(piece.partial, values[i], piece.pivot, (rows >> i & 1U) != 0);
  } else {
    // With no branch: ptxas would move every word of the partial at each pixel.
    NPPBATCH_UNROLL
    for (std::uint32_t i = 0; i < patch_height; ++i) {
      const auto own = tally.of(values[i], piece.pivot, column.place(i), column.labels[i] == label);
      piece.partial = i == 0 ? own : Tally::combine(piece.partial, own);
    }
  }
  piece.partial = peers.fold_later(piece.partial, Tally::combine);
  return piece;
}

/// A thread's pixels whose labels are beyond the count.
struct BadPixels {
  std::uint32_t count = 0, first = UINT32_MAX;

  __device__ NPPBATCH_INLINE void find(const Column& column, std::uint32_t labels) {
    std::uint32_t rows = 0;  // A bit for each.
    NPPBATCH_UNROLL
    for (std::uint32_t i = 0; i < patch_height; ++i)
      rows |= column.labels[i] > labels ? 1U << i : 0;
    count += __popc(rows);
    if (rows != 0) first = lesser(first, column.place(__ffs(static_cast<int>(rows)) - 1).index);
  }

  /// For the whole warp.
  __device__ void note(Counters& counters) {
    if (__any_sync(whole_warp, count != 0) == 0) return;
    for (int half = warp_threads / 2; half != 0; half /= 2) {
      count += __shfl_xor_sync(whole_warp, count, half);
      first = lesser(first, __shfl_xor_sync(whole_warp, first, half));
    }
    if (thread_in_warp() == 0) note_bad_pixels(counters, count, first);
  }
};

/// Folds the pieces of a warp's patches. They wait in a queue until nearly every thread can have
/// one, and then each is given to `take(piece, number)`. Returns how many there were.
template <class Tally, class Take>
__device__ NPPBATCH_INLINE std::uint32_t for_each_piece(const LabelLaunch& launch,
                                                        const Patches& patches, BadPixels& bad,
                                                        Take take) {
  __shared__ Stored<Tally> queues[block_threads];
  Stored<Tally>* const queue = queues + (threadIdx.x - thread_in_warp());
  std::uint32_t taken = 0, queued = 0;
  const auto drain = [&] {
    __syncwarp();
    if (thread_in_warp() < queued) take(queue[thread_in_warp()].piece(), taken + thread_in_warp());
    __syncwarp();
    taken += queued;
    queued = 0;
  };

  const Tally tally(launch.form);
  const std::uint32_t count = count_of(launch.form).items;
#pragma unroll 1
  for (std::uint32_t patch = patches.first; patch < patches.end; ++patch) {
    Column column(launch, patch);
    typename Tally::Value values[patch_height];
    load_values<Tally>(launch, column, count, values);
    column.clear_outside();
    bool has_bad = false;
#pragma unroll 1
    for (std::uint32_t label = column.after(0);; label = label == 0 ? 0 : column.after(label)) {
      if (label > count) has_bad = true, label = 0;
      if (__any_sync(whole_warp, label != 0) == 0) break;
      const Peers peers(label);
      const unsigned leaders = __ballot_sync(whole_warp, peers.leads);
      if (queued + __popc(leaders) > warp_threads) drain();
      Piece<Tally> piece = fold_piece(tally, column, values, label, peers);
      piece.entry = (label - 1) * launch.entries_per_label + column.channel;
      if (peers.leads)
        queue[queued + __popc(leaders & ((1U << thread_in_warp()) - 1))].store(piece);
      queued += __popc(leaders);
    }
    if (__any_sync(whole_warp, has_bad) != 0 && column.channel == 0) bad.find(column, count);
  }
  drain();
  return taken;
}

/// Blocks that must fit on a multiprocessor, which caps the registers of a thread.
template <class Tally>
constexpr int resident_blocks = sizeof(typename Tally::Value) == 8 ? 2 : 4;

template <class Tally>
__device__ NPPBATCH_INLINE Stored<Tally>* kept_pieces(const LabelLaunch& launch,
                                                      const Patches& patches) {
  return static_cast<Stored<Tally>*>(launch.pieces) +
         std::size_t{patches.first} * launch.pieces_per_patch;
}

__device__ NPPBATCH_INLINE std::uint32_t room_for_pieces(const LabelLaunch& launch,
                                                         const Patches& patches) {
  return (patches.end - patches.first) * launch.pieces_per_patch;
}

template <class Tally>
__global__ void __launch_bounds__(block_threads, resident_blocks<Tally>)
    first_pass(const __grid_constant__ LabelLaunch launch) {
  __shared__ TotalsCache<typename Tally::First> cache;
  cache.clear();
  const auto totals_of = [&](std::uint32_t entry) -> auto& {
    return launch.state<Tally>(entry).first;
  };
  const Patches patches(launch);
  BadPixels bad;
  const std::uint32_t pieces = for_each_piece<Tally>(
      launch, patches, bad, [&](const Piece<Tally>& piece, std::uint32_t number) {
        if (has_second_pass<Tally> && number < room_for_pieces(launch, patches))
          kept_pieces<Tally>(launch, patches)[number].store(piece);
        const auto totals = Tally::first(piece);
        if (!cache.add(piece.entry, totals)) totals.merge_into(totals_of(piece.entry));
      });
  if (has_second_pass<Tally> && thread_in_warp() == 0 && patches.first != patches.end)
    launch.piece_counts[patches.first] = pieces;
  bad.note(*launch.counters);
  cache.flush(totals_of);
}

template <class Tally>
__global__ void __launch_bounds__(block_threads, resident_blocks<Tally>)
    second_pass(const __grid_constant__ LabelLaunch launch) {
  __shared__ TotalsCache<typename Tally::Second> cache;
  const Patches patches(launch);
  const std::uint32_t pieces =
      patches.first != patches.end ? launch.piece_counts[patches.first] : 0;
  cache.clear();
  const auto totals_of = [&](std::uint32_t entry) -> auto& {
    return launch.state<Tally>(entry).second;
  };
  const auto take = [&](const Piece<Tally>& piece, std::uint32_t /*number*/) {
    const auto label = launch.state<Tally>(piece.entry).first;
    const auto totals = Tally(launch.form).second(piece, label);
    if (!Tally::may_be_huge(label) || !cache.add(piece.entry, totals))
      totals.merge_into(totals_of(piece.entry));
  };
  if (pieces <= room_for_pieces(launch, patches)) {
#pragma unroll 1
    for (std::uint32_t number = thread_in_warp(); number < pieces; number += warp_threads)
      take(kept_pieces<Tally>(launch, patches)[number].piece(), number);
  } else {
    BadPixels known;
    for_each_piece<Tally>(launch, patches, known, take);
  }
  cache.flush(totals_of);
}

template <class Tally>
__global__ void __launch_bounds__(block_threads)
    store_results(const __grid_constant__ LabelLaunch launch) {
  const std::uint32_t entry = blockIdx.x * block_threads + threadIdx.x;
  if (entry < count_of(launch.form).items * launch.entries_per_label)
    finish_entry<Tally>(launch, entry);
  if (entry == 0) write_report(launch);
}

/// Gives each label a place for its pixels.
__global__ void __launch_bounds__(block_threads)
    make_lists(const __grid_constant__ LabelLaunch launch) {
  using Scan = cub::BlockScan<std::uint32_t, block_threads>;
  __shared__ Scan::TempStorage storage;
  __shared__ std::uint32_t block_start;
  const std::uint32_t item = blockIdx.x * block_threads + threadIdx.x;
  const bool wanted = item < count_of(launch.form).items;
  const auto length =
      wanted ? static_cast<std::uint32_t>(launch.state<CountTally>(item).first.word[0]) : 0;
  std::uint32_t start = 0, total = 0;
  Scan(storage).ExclusiveSum(length, start, total);
  if (threadIdx.x == 0)
    block_start = static_cast<std::uint32_t>(atomicAdd(&launch.counters->grouped, total));
  __syncthreads();
  if (item == 0) write_report(launch);
  if (!wanted) return;
  launch.state<CountTally>(item) = {};
  launch.lists.starts[item] = launch.lists.ends[item] = block_start + start;
  launch.lists.lengths[item] = length;
}

/// Copies each pixel, whose elements have the size of `T`, to the end of its label's list.
template <class T>
__global__ void __launch_bounds__(block_threads, sizeof(T) == 8 ? 2 : 3)
    scatter(const __grid_constant__ LabelLaunch launch) {
  if (blockIdx.x == 0 && threadIdx.x == 0) launch.counters->grouped = 0;
  const Patches patches(launch);
  const std::uint32_t count = count_of(launch.form).items, channels = launch.form.channels;
#pragma unroll 1
  for (std::uint32_t patch = patches.first; patch < patches.end; ++patch) {
    Column column(launch, patch);
    T values[patch_height];
    column.load(values, 0, 0);
    column.clear_outside();
    std::uint32_t places[patch_height]{};
#pragma unroll 1
    for (std::uint32_t label = column.after(0);; label = label == 0 ? 0 : column.after(label)) {
      if (label > count) label = 0;
      if (__any_sync(whole_warp, label != 0) == 0) break;
      const Peers peers(label);
      // Row by row, so that neighbouring threads write neighbouring places.
      std::uint32_t total = 0;
      NPPBATCH_UNROLL
      for (std::uint32_t i = 0; i < patch_height; ++i) {
        const unsigned row = __ballot_sync(whole_warp, column.labels[i] == label) & peers.threads;
        if (column.labels[i] == label)
          places[i] = total + __popc(row & ((1U << thread_in_warp()) - 1));
        total += __popc(row);
      }
      const std::uint32_t start =
          peers.from_leader(peers.leads ? atomicAdd(&launch.lists.ends[label - 1], total) : 0);
      NPPBATCH_UNROLL
      for (std::uint32_t i = 0; i < patch_height; ++i)
        places[i] += column.labels[i] == label ? start : 0;
    }
#pragma unroll 1
    for (std::uint32_t channel = 0; channel < channels; ++channel) {
      if (channel != 0) column.load(values, 0, channel);
      NPPBATCH_UNROLL
      for (std::uint32_t i = 0; i < patch_height; ++i) {
        if (column.labels[i] - 1 < count)
          reinterpret_cast<T*>(launch.grouped)[std::size_t{places[i]} * channels + channel] =
              values[i];
      }
    }
  }
}

const void* scatter_for(std::uint32_t bytes) {
  if (bytes <= 2)
    return bytes == 1 ? gpu::entry_of(scatter<std::uint8_t>)
                      : gpu::entry_of(scatter<std::uint16_t>);
  return bytes == 4 ? gpu::entry_of(scatter<std::uint32_t>) : gpu::entry_of(scatter<std::uint64_t>);
}

}  // namespace

DeviceKernels device_kernels(const Form& form) {
  DeviceKernels kernels{};
  with_tally(form, [&](auto tag) {
    using Tally = typename decltype(tag)::type;
    kernels.first_pass = gpu::entry_of(first_pass<Tally>);
    if constexpr (has_second_pass<Tally>) kernels.second_pass = gpu::entry_of(second_pass<Tally>);
    kernels.per_entry = gpu::entry_of(store_results<Tally>);
  });
  if (is_grouped(form)) {
    kernels.per_entry = gpu::entry_of(make_lists);
    kernels.scatter = scatter_for(facts_of(form.word[0].type).bytes);
  }
  return kernels;
}

}  // namespace nppbatch::detail::labels
