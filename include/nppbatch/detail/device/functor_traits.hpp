#pragma once

#include <cstdint>
#include <type_traits>

#include <nppbatch/detail/device/launch.hpp>
#include <nppbatch/detail/device/ops/parameters.hpp>

// What the agents of both backends need to know of a functor.
namespace nppbatch::detail {

template <class T>
class SharedPass;

template <class F, class = void>
inline constexpr bool is_reducer = false;
template <class F>
inline constexpr bool is_reducer<F, std::void_t<typename F::Partial>> = true;

template <class F, class = void>
inline constexpr bool is_mapper = false;
template <class F>
inline constexpr bool is_mapper<F, std::void_t<typename F::Out>> = true;

template <class F>
inline constexpr bool is_shared_pass = std::is_same_v<F, SharedPass<typename F::A>>;

template <class F>
struct Packing {
  static constexpr bool adjacent = [] {
    if constexpr (is_reducer<F>) return F::adjacent;
    return false;
  }();

  /// The word of the first output.
  static constexpr int output = [] {
    if constexpr (is_mapper<F>) return F::reads - (F::updates ? 1 : 0);
    return F::reads - (adjacent ? 1 : 0);
  }();

  template <class G, class = void>
  struct Written {
    using type = Absent;
  };
  template <class G>
  struct Written<G, std::void_t<typename G::Out>> {
    using type = typename G::Out;
  };
  using Out = typename Written<F>::type;

  /// The view whose packs are aligned vectors: the widest, and of equals the one written.
  static constexpr bool anchored_on_output = is_mapper<F> && sizeof(Out) >= sizeof(typename F::A);
  static constexpr int anchor =
      anchored_on_output ? output : (sizeof(typename F::B) > sizeof(typename F::A) ? 1 : 0);
  using Anchor = std::conditional_t<anchored_on_output, Out,
                                    std::conditional_t<anchor == 1, typename F::B, typename F::A>>;
  static constexpr int pack = pack_length<Anchor>;
};

/// Of an item whose first output is that word.
template <int output>
NPPBATCH_HOST_DEVICE Parameters parameters_from(const Item& item) {
  Parameters parameters{};
  NPPBATCH_UNROLL
  for (int i = 0; i < Parameters::words && output + i < max_words; ++i) {
    parameters.word[i] = item.record.word[output + i];
    parameters.type[i] = item.form.word[output + i].type;
    if (item.form.word[output + i].role == Role::argument) parameters.per_item |= 1U << i;
  }
  parameters.result_bytes = item.form.word[output].bytes;
  parameters.width = item.record.width;
  parameters.length = parameters.count = item.record.width * item.record.height;
  parameters.option = item.form.option;
  parameters.scale = item.form.scale;
  parameters.op = item.form.op;
  parameters.input = item.record.word[0];
  parameters.input_step = item.record.height > 1 ? item.form.pitch[0] : item.form.word[0].bytes;
  return parameters;
}

template <class F>
NPPBATCH_HOST_DEVICE Parameters parameters_of(const Item& item) {
  return parameters_from<Packing<F>::output>(item);
}

/// The views of one tile.
struct Window {
  std::uint64_t address[max_views];
  /// 0 where there is one row, so that a place past it keeps its alignment. Even a copy of nothing
  /// needs that.
  std::uint64_t pitch[max_views];
  std::uint32_t width, height;
  std::int64_t first_index;
  std::uint64_t cache_policy;  ///< Of the GPU's read-only vector loads.

  template <class T>
  NPPBATCH_HOST_DEVICE std::uint64_t at(int view, std::uint32_t x, std::uint32_t y) const {
    return address[view] + y * pitch[view] + std::uint64_t{x} * sizeof(T);
  }

  /// A tile of several rows is as wide as its item, so this is small.
  NPPBATCH_HOST_DEVICE std::uint32_t offset(std::uint32_t x, std::uint32_t y) const {
    return y * width + x;
  }

  NPPBATCH_HOST_DEVICE std::int64_t index(std::uint32_t x, std::uint32_t y) const {
    return first_index + offset(x, y);
  }
};

/// Of one element of that view.
template <class F>
NPPBATCH_HOST_DEVICE std::uint64_t view_bytes(int view) {
  using L = Packing<F>;
  const std::uint64_t sizes[max_views] = {
      L::output == 0 ? sizeof(typename L::Out) : sizeof(typename F::A),
      L::output == 1 && is_mapper<F> ? sizeof(typename L::Out) : sizeof(typename F::B),
      is_mapper<F> ? sizeof(typename L::Out) : sizeof(typename F::C)};
  return sizes[view];
}

template <class F>
NPPBATCH_HOST_DEVICE Window window_of(const Item& item, const Tile& tile) {
  Window window{};
  NPPBATCH_UNROLL
  for (int i = 0; i < max_views; ++i) {
    window.address[i] =
        item.record.word[i] + tile.y * item.form.pitch[i] + tile.x * view_bytes<F>(i);
    window.pitch[i] = tile.height > 1 ? item.form.pitch[i] : 0;
  }
  window.width = tile.width;
  window.height = tile.height;
  window.first_index = static_cast<std::int64_t>(tile.y * item.record.width + tile.x);
  if constexpr (Packing<F>::adjacent) {
    const bool column = item.record.height > 1;
    window.address[1] = window.address[0] + (column ? item.form.pitch[0] : sizeof(typename F::A));
    window.pitch[1] = window.pitch[0];
    // The last element has no neighbour.
    if (column) {
      if (tile.y + tile.height == item.record.height) --window.height;
    } else if (tile.width != 0 && tile.x + tile.width == item.record.width) {
      --window.width;
    }
  }
  return window;
}

}  // namespace nppbatch::detail
