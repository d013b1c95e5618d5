#pragma once

#include <cstdint>

#include <nppbatch/detail/device/functor_traits.hpp>

// What the kernels of Variant::gathered share on both backends. They take one channel of an item at
// a time, whose elements may lie any distance apart.
namespace nppbatch::detail {

/// Moves an item's views, results and values from its first channel to another.
NPPBATCH_HOST_DEVICE void move_to_channel(Item& item, std::uint32_t channel) {
  if (channel == 0) return;
  NPPBATCH_UNROLL
  for (int i = 0; i < max_words; ++i) {
    const Word& word = item.form.word[i];
    if (word.role != Role::mask && word.role != Role::scalar)
      item.record.word[i] += std::uint64_t{channel} * (word.bytes / item.form.channels);
  }
}

/// The views of one channel of one tile. A column is seen as a row.
struct Strided {
  std::uint64_t address[max_views], step[max_views], pitch[max_views];
  std::uint32_t width, height;
  std::int64_t first_index;

  NPPBATCH_HOST_DEVICE std::uint64_t at(int view, std::uint32_t x, std::uint32_t y) const {
    return address[view] + y * pitch[view] + x * step[view];
  }
};

NPPBATCH_HOST_DEVICE Strided strided_of(const Item& item, const Tile& tile) {
  const bool column = tile.width == 1;
  Strided views{};
  NPPBATCH_UNROLL
  for (int i = 0; i < max_views; ++i) {
    const std::uint64_t pixel = item.form.word[i].bytes, pitch = item.form.pitch[i];
    views.address[i] = item.record.word[i] + tile.y * pitch + tile.x * pixel;
    views.step[i] = column ? pitch : pixel;
    views.pitch[i] = pitch;
  }
  views.width = column ? tile.height : tile.width;
  views.height = column ? 1 : tile.height;
  views.first_index = static_cast<std::int64_t>(tile.y * item.record.width + tile.x);
  return views;
}

/// The element at that address.
template <class T>
NPPBATCH_HOST_DEVICE T& element_at(std::uint64_t address) {
#ifdef __CUDA_ARCH__
  return *static_cast<T*>(__cvta_global_to_generic(address));
#else
  return *reinterpret_cast<T*>(address);
#endif
}

/// Of a reduction with that many inputs, whose results follow its mask if it has one.
template <int inputs>
NPPBATCH_HOST_DEVICE bool has_mask(const Form& form) {
  return form.word[inputs].role == Role::mask;
}

template <int inputs>
NPPBATCH_HOST_DEVICE Parameters parameters_after(const Item& item) {
  return has_mask<inputs>(item.form) ? parameters_from<inputs + 1>(item)
                                     : parameters_from<inputs>(item);
}

/// How often an element-wise job goes over a tile: once, unless each channel has its own values.
NPPBATCH_HOST_DEVICE std::uint32_t passes_of_map(const Form& form) {
  return form.has(per_item_values) ? form.channels : 1;
}

/// The views of that pass. It moves the item to its channel.
template <class F>
NPPBATCH_HOST_DEVICE Strided strided_of_map(Item& item, const Tile& tile, std::uint32_t pass) {
  move_to_channel(item, pass);
  const std::uint32_t channels = item.form.channels;
  if (passes_of_map(item.form) == channels) return strided_of(item, tile);
  // Each channel is an element of its own.
  Item flat = item;
  NPPBATCH_UNROLL
  for (int i = 0; i < max_views; ++i) flat.form.word[i].bytes = view_bytes<F>(i);
  return strided_of(flat, {tile.x * channels, tile.y, tile.width * channels, tile.height});
}

/// The elements that an element-wise functor reads at one place.
template <class F>
NPPBATCH_HOST_DEVICE auto gather_inputs(const Strided& views, std::uint32_t x, std::uint32_t y) {
  typename F::template ChunkOf<1> chunk{};
  if constexpr (F::reads > 0) chunk.a.put(0, element_at<const typename F::A>(views.at(0, x, y)));
  if constexpr (F::reads > 1) chunk.b.put(0, element_at<const typename F::B>(views.at(1, x, y)));
  if constexpr (F::reads > 2) chunk.c.put(0, element_at<const typename F::C>(views.at(2, x, y)));
  return chunk;
}

template <class F, class Loaded>
NPPBATCH_HOST_DEVICE void map_element(const F& functor, const Loaded& inputs, const Strided& views,
                                      std::uint32_t x, std::uint32_t y) {
  element_at<typename F::Out>(views.at(Packing<F>::output, x, y)) = F::apply(functor, inputs)[0];
}

namespace host {

template <class F>
void gather_map_tile(const Item& whole, const Tile& tile, void* /*partial*/) {
  for (std::uint32_t pass = 0; pass < passes_of_map(whole.form); ++pass) {
    Item item = whole;
    const Strided views = strided_of_map<F>(item, tile, pass);
    const F functor(parameters_of<F>(item));
    for (std::uint32_t y = 0; y < views.height; ++y) {
      for (std::uint32_t x = 0; x < views.width; ++x)
        map_element(functor, gather_inputs<F>(views, x, y), views, x, y);
    }
  }
}

/// All of a gathering mapper's Kernel but its `device`.
template <class F>
constexpr Kernel gather_map_kernel_of() {
  return {{gather_map_tile<F>, nullptr},
          {},
          sizeof(typename Packing<F>::Anchor),
          0,
          {tuning::map_whole_bytes, tuning::map_tile_bytes},
          true};
}

}  // namespace host
}  // namespace nppbatch::detail
