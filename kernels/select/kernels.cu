// Quantiles on the GPU, in one of three ways by the size of an item.
#include <nppbatch/detail/device/gather.cuh>

#include "kernels/select/search.cuh"
#include "kernels/select/source.cuh"

namespace nppbatch::detail::select {
namespace {

template <class Key>
struct Selected {
  std::uint32_t count;
  Neighbours<Key> keys;
};

/// An item whose threads can hold all its keys, `K` each.
template <int K, int bytes, class Key = typename Source<bytes>::Key>
__device__ NPPBATCH_INLINE Selected<Key> select_held(const Source<bytes>& source, double fraction,
                                                     gpu::Group group) {
  Key keys[K];
  const std::uint32_t count =
      joined<Join::sum>(source.load(keys, group.rank, group.size), group.size);
  const std::uint32_t rank = rank_of(fraction, count);
  const Key at = bisect(keys, rank, group.size), above = least_from(keys, at + 1, group.size);
  return {count, {at, count_up_to(keys, at, group.size) > rank + 1 ? at : above}};
}

/// Stores a key to shared memory at `next`, and moves that on. Written in C++, this takes twice the
/// instructions.
__device__ NPPBATCH_INLINE void append_if(bool wanted, std::uint32_t key, std::uint32_t& next) {
  asm volatile(
      "{.reg .pred p; setp.ne.u32 p, %1, 0; @p st.shared.u32 [%0], %2; @p add.u32 %0, %0, 4;}"
      : "+r"(next)
      : "r"(wanted ? 1U : 0U), "r"(key)
      : "memory");
}

__device__ NPPBATCH_INLINE void append_if(bool wanted, std::uint64_t key, std::uint32_t& next) {
  append_if(wanted, static_cast<std::uint32_t>(key), next);
  append_if(wanted, static_cast<std::uint32_t>(key >> 32U), next);
}

/// An item of any size, by one block. A sample gives a bracket that nearly always holds the
/// quantile and few enough keys to list, so the item is read once. If not, each further pass
/// narrows it.
template <int bytes>
class StreamedSearch {
  using Key = typename Source<bytes>::Key;
  static constexpr std::uint32_t capacity = (32 << 10) / sizeof(Key);
  static constexpr std::uint32_t samples = 1024;

 public:
  /// Not inlined, and with its source in shared memory, since its passes need all the registers.
  __device__ __attribute__((noinline)) static Selected<Key> run(double fraction) {
    return bytes == 1 ? count_bytes(fraction) : StreamedSearch().search(fraction);
  }

  __device__ static Source<bytes>& source() {
    __shared__ Source<bytes> own;
    return own;
  }

 private:
  struct Storage {
    Histogram histogram;
    Key list[capacity];
    Bracket<Key> guess;
    std::uint32_t listed;
  };

  __device__ static Storage& storage() {
    __shared__ Storage own;
    return own;
  }

  __device__ NPPBATCH_INLINE Selected<Key> search(double fraction) {
    bracket_ = guess(fraction);
    std::uint32_t count = 0, rank = 0;
#pragma unroll 1
    while (true) {
      count = collect();
      rank = rank_of(fraction, count);
      if (count == 0) return {};
      if (rank - below_ < inside_ && (inside_ <= capacity || bracket_.low == bracket_.high)) break;
      if (rank < below_) {
        bracket_ = {0, bracket_.low - 1};
        inside_ = below_;
        below_ = 0;
      } else if (rank - below_ >= inside_) {
        bracket_ = {bracket_.high + 1, source().keys.last()};
        below_ += inside_;
        inside_ = count - below_;
      }
#pragma unroll 1
      while (inside_ > capacity && bracket_.low != bracket_.high) {
        narrow(rank, [&](auto add) {
          source().for_each_round([&](const auto& round) {
            NPPBATCH_UNROLL
            for (const Key key : round) add(key);
          });
        });
      }
    }

    const std::uint32_t listed = bracket_.low == bracket_.high ? 0 : inside_;
    const auto for_each_listed = [&](auto visit) {
#pragma unroll 4
      for (std::uint32_t i = threadIdx.x; i < listed; i += block_threads) visit(storage().list[i]);
    };
#pragma unroll 1
    while (bracket_.low != bracket_.high) narrow(rank, for_each_listed);
    const Key at = bracket_.low;
    if (rank + 1 - below_ < inside_) return {count, {at, at}};
    for_each_listed([&](Key key) { above_ = key > at ? lesser(above_, key) : above_; });
    return {count, {at, joined<Join::least>(above_, block_threads)}};
  }

  /// Each key has a bin of its own.
  __device__ static Selected<Key> count_bytes(double fraction) {
    Histogram& histogram = storage().histogram;
    histogram.clear();
    const std::uint32_t own = source().for_each_round([&](const auto& round) {
      NPPBATCH_UNROLL
      for (const Key key : round) atomicAdd(&histogram.counts[lesser<Key>(key, UINT8_MAX + 1)], 1);
    });
    const std::uint32_t count = joined<Join::sum>(own, block_threads),
                        rank = rank_of(fraction, count);
    return {count, {histogram.find(rank).bin, histogram.find(rank + 1).bin}};
  }

  /// Each half of the block takes the same sample, and finds one end: four deviations of a sample's
  /// rank to one side.
  __device__ Bracket<Key> guess(double fraction) const {
    constexpr std::uint32_t half = block_threads / 2;
    const std::uint32_t size = source().size();
    Key keys[samples / half];
    source().sample(keys, [&](std::uint32_t i) {
      // From anywhere in its share of the item, lest it keep in step with a periodic signal. Memory
      // gives two that are close for the price of one.
      constexpr std::uint32_t pairs = samples / 2;
      const std::uint32_t pair = i / 2 * half + threadIdx.x % half;
      const std::uint32_t noise = (pair * pair + pair) * 0x9e3779b1U;
      const std::uint32_t position =
          high_product(pair * (UINT32_MAX / pairs + 1) + noise / pairs, size);
      return lesser(position ^ (i % 2 * 9), size - 1);
    });
    const std::uint32_t count = count_up_to(keys, lesser<Key>(source().keys.last(), ~Key{1}), half);

    const bool upper = threadIdx.x >= half;
    const auto q = static_cast<float>(fraction), n = static_cast<float>(count);
    const float margin = 4 * std::sqrt(n * q * (1 - q)) + 2,
                rank = n * q + (upper ? margin : -margin);
    constexpr std::uint32_t slack = 4;
    const std::uint32_t wanted = static_cast<std::uint32_t>(rank) + (upper ? slack : 0);
    const bool inside = rank >= 0 && wanted < count;
    const Key end = bisect(keys, inside ? wanted : 0, half, slack);
    if (threadIdx.x == 0) storage().guess.low = inside ? end : 0;
    if (threadIdx.x == half) storage().guess.high = inside ? end : source().keys.last();
    __syncthreads();
    return storage().guess;
  }

  /// Counts the keys below the bracket and in it, lists the latter if they fit, and finds this
  /// thread's least above it. Returns how many keys count.
  __device__ std::uint32_t collect() {
    if (threadIdx.x == 0) storage().listed = 0;
    __syncthreads();
    std::uint32_t below = 0;
    Key gap = ~Key{0};  // Keys that are not above wrap round, past those that are.
    const std::uint32_t count = source().for_each_round([&](const auto& round) {
      constexpr int keys = Source<bytes>::round_keys;
      const std::uint32_t from_low =
          bracket_.low == 0 ? keys : count_above(round, bracket_.low - 1);
      const std::uint32_t inside = from_low - count_above(round, bracket_.high);
      below += keys - from_low;
      NPPBATCH_UNROLL
      for (int i = 0; i < keys; ++i) gap = lesser<Key>(gap, round[i] + ~bracket_.high);
      const std::uint32_t place = atomicAdd(&storage().listed, inside);
      if (place + inside > capacity) return;
      std::uint32_t next = gpu::shared_address(storage().list + place);
      NPPBATCH_UNROLL
      for (int i = 0; i < keys; ++i) append_if(bracket_.holds(round[i]), round[i], next);
    });
    above_ = gap < ~bracket_.high ? bracket_.high + 1 + gap : ~Key{0};
    below_ = joined<Join::sum>(below, block_threads);
    inside_ = storage().listed;
    return joined<Join::sum>(count, block_threads);
  }

  /// Moves on to the bin that holds the rank. `for_each(add)` gives all the keys of the bracket.
  template <class ForEach>
  __device__ NPPBATCH_INLINE void narrow(std::uint32_t rank, ForEach for_each) {
    Histogram& histogram = storage().histogram;
    histogram.clear();
    for_each([&, shift = bracket_.shift()](Key key) { histogram.add(key, bracket_, shift); });
    const Histogram::Found found = histogram.find(rank - below_);
    bracket_ = bracket_.bin(found.bin);
    below_ += found.before;
    inside_ = found.inside;
  }

  Bracket<Key> bracket_;
  std::uint32_t below_, inside_;
  Key above_;
};

__device__ NPPBATCH_INLINE Item channel_of(const Launch& launch, ItemId id, std::uint32_t channel) {
  Item item = item_of(launch, id);
  move_to_channel(item, channel < item.form.channels ? channel : 0);
  return item;
}

/// Reads the item again, out of the compiler's sight, or its outputs would hold registers
/// throughout.
template <int bytes, class Key>
__device__ NPPBATCH_INLINE void answer(const Launch& launch, ItemId id, std::uint32_t channel,
                                       const Selected<Key>& selected) {
  id = {afresh(id.record), afresh(id.index)};
  const Item item = channel_of(launch, id, channel);
  if (channel < item.form.channels)
    Question(item).answer(Keys<bytes>(item.form), selected.count, selected.keys);
}

/// Items that are not split.
template <int bytes>
__global__ void __launch_bounds__(block_threads, 4)
    select_kernel(const __grid_constant__ Launch launch) {
  constexpr int most_keys = held_keys(bytes);
  // An item with too few threads to read a cache line has at most this many keys for each.
  constexpr int few_keys = ceil_div<int>(tuning::thread_bytes, key_cost(bytes));

  gpu::for_each_block<gpu::Reach::any>(launch, [&](const Span& span, std::uint32_t block) {
    if (span.tiling.tiles != 1) return;
    const gpu::Share share(launch, span, block);
#pragma unroll 1
    for (std::uint32_t channel = 0; channel < launch.channels; ++channel) {
      const Item item = channel_of(launch, share.id, channel);
      const Source<bytes> source(item, share.tile_in(item, span));
      const double fraction = Question(item).fraction();
      const gpu::Group group = share.group;
      Selected<typename Source<bytes>::Key> selected;
      if (group.size < warp_threads &&
          __all_sync(whole_warp, source.size() <= few_keys * group.size)) {
        selected = select_held<few_keys>(source, fraction, group);
      } else if (source.size() <= most_keys * block_threads) {
        selected = select_held<most_keys>(source, fraction, group);
      } else {
        __syncthreads();  // The last search may still be reading.
        if (threadIdx.x == 0) StreamedSearch<bytes>::source() = source;
        __syncthreads();
        selected = StreamedSearch<bytes>::run(fraction);
      }
      if (group.rank == 0 && !share.idle) answer<bytes>(launch, share.id, channel, selected);
    }
  });
}

/// A split item takes a launch for each digit of its keys. Every tile adds its histogram to the
/// item's, and the block with the last ticket narrows the bracket.
template <int bytes>
class SplitSearch {
  using Key = typename Source<bytes>::Key;
  static constexpr int digit = Bracket<Key>::bin_bits;

 public:
  static constexpr std::uint32_t passes = ceil_div(Keys<bytes>::bits, digit);

  __device__ SplitSearch(SplitState& state, Histogram& histogram)
      : state_(state), histogram_(histogram), pass_(state.pass) {
    const int open_bits = Keys<bytes>::bits - digit * static_cast<int>(pass_);
    const auto low = static_cast<Key>(state.low);
    bracket_ = {low, low + (~Key{0} >> (8 * sizeof(Key) - open_bits))};
  }

  __device__ void add_tile(const Source<bytes>& source) {
    histogram_.clear();
    Key gap = ~Key{0};
    std::uint32_t count = source.for_each_round([&, shift = bracket_.shift()](const auto& round) {
      NPPBATCH_UNROLL
      for (const Key key : round) {
        histogram_.add(key, bracket_, shift);
        gap = lesser<Key>(gap, key + ~bracket_.high);
      }
    });
    count = joined<Join::sum>(count, block_threads);
    gap = joined<Join::least>(gap, block_threads);
    if (threadIdx.x == 0 && pass_ == 0) atomicAdd(&state_.count, count);
    if (threadIdx.x == 0 && pass_ + 1 == passes && gap < ~bracket_.high)
      atomicMax(&state_.not_above, static_cast<Key>(~(bracket_.high + 1 + gap)));
    for (std::uint32_t bin = threadIdx.x; bin < Histogram::bins; bin += block_threads) {
      if (histogram_.counts[bin] != 0) atomicAdd(&state_.bins[bin], histogram_.counts[bin]);
    }
  }

  /// For the last block. True, in one thread, once the search has ended.
  __device__ bool narrow(double fraction, Selected<Key>& selected) {
    for (std::uint32_t bin = threadIdx.x; bin < Histogram::bins; bin += block_threads) {
      histogram_.counts[bin] = __ldcg(&state_.bins[bin]);
      state_.bins[bin] = 0;
    }
    const std::uint32_t count = __ldcg(&state_.count), below = state_.below;
    const std::uint32_t rank = rank_of(fraction, count) - below;
    const Histogram::Found found = histogram_.find(rank);
    const Key low = count == 0 ? 0 : bracket_.bin(found.bin).low;
    if (pass_ + 1 < passes) {
      if (threadIdx.x == 0) state_.low = low, state_.below = below + found.before, ++state_.pass;
      return false;
    }
    const std::uint32_t next = histogram_.find(rank + 1).bin;
    if (threadIdx.x != 0) return false;
    const auto above = static_cast<Key>(~__ldcg(&state_.not_above));
    selected = {count, {low, next < Histogram::bins ? bracket_.low + next : above}};
    state_.low = state_.not_above = state_.count = state_.below = state_.pass = 0;
    return true;
  }

 private:
  SplitState& state_;
  Histogram& histogram_;
  std::uint32_t pass_;
  Bracket<Key> bracket_;
};

template <int bytes>
__global__ void __launch_bounds__(block_threads, 4) select_split_kernel(const Launch launch) {
  __shared__ Histogram histogram;
  __shared__ Source<bytes> source;  // Clearing the histogram publishes it.
  const Grid grid = launch.found_grid != nullptr ? read_entry(launch.found_grid) : launch.grid;
  const std::uint32_t blocks = launch.found_grid != nullptr ? grid.split_blocks : grid.blocks;
#pragma unroll 1
  for (std::uint32_t block = blockIdx.x; block < blocks; block += gridDim.x) {
    const Span span = gpu::span_of(launch, grid.spans, block);
    if (span.tiling.tiles == 1) continue;
    const gpu::Share share(launch, span, block);
    // An item that was sorted on the device has at least two slots.
    const std::uint32_t ordinal =
        launch.items != nullptr ? share.first_slot / 2
                                : span.first_item + (block - span.first_block) / span.tiling.tiles;
    SplitState* const states =
        reinterpret_cast<SplitState*>(launch.tickets) + std::size_t{ordinal} * launch.channels;
#pragma unroll 1
    for (std::uint32_t channel = 0; channel < launch.channels; ++channel) {
      const Item item = channel_of(launch, share.id, channel);
      if (channel >= item.form.channels) break;
      SplitSearch<bytes> search(states[channel], histogram);
      if (threadIdx.x == 0) source = Source<bytes>(item, share.tile_in(item, span));
      search.add_tile(source);
      Selected<typename Source<bytes>::Key> selected;
      if (gpu::is_last(&states[channel].ticket, span.tiling.tiles) &&
          search.narrow(Question(item).fraction(), selected))
        answer<bytes>(launch, share.id, channel, selected);
    }
  }
}

template <int bytes>
Kernel::Device kernels_of() {
  Kernel::Device kernels{};
  kernels.any = gpu::entry_of(select_kernel<bytes>);
  kernels.prepare = gpu::entry_of(select_split_kernel<bytes>);
  kernels.more_preparations = SplitSearch<bytes>::passes - 1;
  return kernels;
}

}  // namespace

Kernel::Device device_kernels(std::uint32_t bytes) {
  if (bytes <= 2) return bytes == 1 ? kernels_of<1>() : kernels_of<2>();
  return bytes == 4 ? kernels_of<4>() : kernels_of<8>();
}

}  // namespace nppbatch::detail::select
