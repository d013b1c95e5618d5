#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#include <nppbatch/detail/device/gather.hpp>
#include <nppbatch/detail/device/host_agents.hpp>
#include <nppbatch/detail/device/ops/masks.hpp>

// Any reduction as Variant::gathered. It is the masked form of its functor, given packs that are
// put together element by element, and flags that are worked out on the way.
namespace nppbatch::detail {

template <class Inner>
struct GatheredReduction {
  using Functor = Masked<Inner>;
  using Partial = typename Functor::Partial;
  using A = typename Inner::A;
  using B = typename Inner::B;

  static constexpr int inputs = Inner::reads;
  /// Longer packs would spread a warp's loads over more cache lines.
  static constexpr int pack = Packing<Inner>::pack < 4 ? Packing<Inner>::pack : 4;
  using Loaded = typename Functor::template ChunkOf<pack>;

  /// What a tile leaves.
  struct Partials {
    Partial channel[max_channels];
  };

  NPPBATCH_HOST_DEVICE static Flags<pack>& flags_of(Loaded& chunk) {
    if constexpr (inputs == 1) {
      return chunk.b;
    } else {
      return chunk.c;
    }
  }

  /// The elements of a pack, each in a register of its own until all of a round have been asked
  /// for.
  struct Elements {
    A a[pack];
    B b[pack];
    std::uint8_t mask[pack];

    /// Takes `count` from (x, y) on. The rest are zeros, which the mask leaves out.
    NPPBATCH_HOST_DEVICE void load(const Strided& views, std::uint32_t x, std::uint32_t y,
                                   std::uint32_t count) {
      load_view(a, views, 0, x, y, count);
      if constexpr (inputs == 2) load_view(b, views, 1, x, y, count);
      NPPBATCH_UNROLL
      for (std::uint32_t i = 0; i < pack; ++i) mask[i] = i < count ? 1 : 0;
    }

    NPPBATCH_HOST_DEVICE void load_mask(const Strided& views, std::uint32_t x, std::uint32_t y,
                                        std::uint32_t count) {
      load_view(mask, views, inputs, x, y, count);
    }

    NPPBATCH_HOST_DEVICE Loaded packed() const {
      Loaded chunk{};
      NPPBATCH_UNROLL
      for (int i = 0; i < pack; ++i) {
        chunk.a.put(i, a[i]);
        if constexpr (inputs == 2) chunk.b.put(i, b[i]);
        flags_of(chunk).put(i, mask[i]);
      }
      return chunk;
    }
  };

  NPPBATCH_HOST_DEVICE static void keep_finite(Loaded& chunk) {
    NPPBATCH_UNROLL
    for (int i = 0; i < pack; ++i) {
      bool finite = is_finite(chunk.a[i]);
      if constexpr (inputs == 2) finite = finite && is_finite(chunk.b[i]);
      if (!finite) flags_of(chunk).word[0] &= ~(0xffU << 8 * i);
    }
  }

 private:
  template <class T>
  NPPBATCH_HOST_DEVICE static void load_view(T (&to)[pack], const Strided& views, int view,
                                             std::uint32_t x, std::uint32_t y,
                                             std::uint32_t count) {
    std::uint64_t address = views.at(view, x, y);
    NPPBATCH_UNROLL
    for (std::uint32_t i = 0; i < pack; ++i, address += views.step[view])
      to[i] = i < count ? element_at<const T>(address) : T{};
  }
};

namespace host {

template <class Inner>
void gather_reduce_tile(const Item& whole, const Tile& tile, void* partials) {
  using G = GatheredReduction<Inner>;
  constexpr std::uint32_t chain = 256;  // About that of a GPU thread.
  for (std::uint32_t channel = 0; channel < whole.form.channels; ++channel) {
    Item item = whole;
    move_to_channel(item, channel);
    const typename G::Functor functor(parameters_after<G::inputs>(item));
    const Strided views = strided_of(item, tile);
    Cascade<typename G::Functor> parts(functor);
    for (std::uint32_t y = 0; y < views.height; ++y) {
      for (std::uint32_t start = 0; start < views.width; start += chain) {
        auto part = functor.identity();
        for (std::uint32_t x = start; x < std::min(views.width, start + chain); x += G::pack) {
          const std::uint32_t count = std::min<std::uint32_t>(G::pack, views.width - x);
          typename G::Elements elements;
          elements.load(views, x, y, count);
          if (has_mask<G::inputs>(item.form)) elements.load_mask(views, x, y, count);
          auto chunk = elements.packed();
          if (item.form.has(finite_only)) G::keep_finite(chunk);
          functor.absorb(part, chunk, views.first_index + std::int64_t{y} * views.width + x);
        }
        parts.add(part);
      }
    }
    static_cast<typename G::Partials*>(partials)->channel[channel] = parts.total();
  }
}

template <class Inner>
void finish_gathered(const Item& whole, const void* partials, std::uint32_t count,
                     const Item& /*member*/) {
  using G = GatheredReduction<Inner>;
  for (std::uint32_t channel = 0; channel < whole.form.channels; ++channel) {
    Item item = whole;
    move_to_channel(item, channel);
    const Parameters parameters = parameters_after<G::inputs>(item);
    const typename G::Functor functor(parameters);
    Cascade<typename G::Functor> parts(functor);
    for (std::uint32_t i = 0; i < count; ++i)
      parts.add(static_cast<const typename G::Partials*>(partials)[i].channel[channel]);
    functor.finish(parts.total(), parameters);
  }
}

/// All of a gathering reducer's Kernel but its `device`.
template <class Inner>
constexpr Kernel gather_reduce_kernel_of() {
  using Partials = typename GatheredReduction<Inner>::Partials;
  static_assert(sizeof(Partials) <= max_partial_bytes);
  // A narrow element takes as long as a float.
  constexpr std::uint32_t widest = sizeof(typename Packing<Inner>::Anchor);
  return {{gather_reduce_tile<Inner>, finish_gathered<Inner>},
          {},
          std::max(widest, 4U),
          sizeof(Partials),
          {},
          true};
}

}  // namespace host
}  // namespace nppbatch::detail
