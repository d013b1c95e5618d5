#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#include <nppbatch/detail/device/functor_traits.hpp>

// The CPU's form of a functor.
namespace nppbatch::detail::host {

template <class T, int N>
void load(Pack<T, N>& pack, const Window& window, int view, std::uint32_t x, std::uint32_t y) {
  if constexpr (is_present<T>) {
    std::memcpy(pack.word, reinterpret_cast<const void*>(window.at<T>(view, x, y)), pack.bytes);
  }
}

/// Calls `visit(chunk, x, y)` for the elements of row `y` from `x` up to `end`.
template <class F, class Visit>
void sweep(const Window& window, std::uint32_t x, std::uint32_t end, std::uint32_t y, Visit visit) {
  const auto step = [&](auto chunk) {
    load(chunk.a, window, 0, x, y);
    load(chunk.b, window, 1, x, y);
    load(chunk.c, window, 2, x, y);
    visit(chunk, x, y);
  };
  constexpr int pack = Packing<F>::pack;
  // Narrow elements go one by one: the compiler makes better vectors of that than of packs.
  if constexpr (pack > 1 && pack <= 4) {
    for (; end - x >= pack; x += pack) step(typename F::template ChunkOf<pack>{});
  }
  for (; x < end; ++x) step(typename F::template ChunkOf<1>{});
}

template <class F>
void map_tile(const Item& item, const Tile& tile, void* /*partial*/) {
  const F functor(parameters_of<F>(item));
  const Window window = window_of<F>(item, tile);
  for (std::uint32_t row = 0; row < window.height; ++row) {
    sweep<F>(window, 0, window.width, row,
             [&](const auto& chunk, std::uint32_t x, std::uint32_t y) {
               const auto out = F::apply(functor, chunk);
               const std::uint64_t address = window.at<typename F::Out>(Packing<F>::output, x, y);
               std::memcpy(reinterpret_cast<void*>(address), out.word, out.bytes);
             });
  }
}

/// Combines partials in order, in groups, since rounding errors grow with the length of a chain.
template <class F>
class Cascade {
 public:
  explicit Cascade(const F& functor)
      : functor_(functor), total_(functor.identity()), group_(total_) {}

  void add(const typename F::Partial& part) {
    group_ = functor_.combine(group_, part);
    if (++count_ % group_size != 0) return;
    total_ = total();
    group_ = functor_.identity();
  }

  typename F::Partial total() const {
    return count_ < group_size ? group_ : functor_.combine(total_, group_);
  }

 private:
  static constexpr std::uint32_t group_size = 128;

  const F& functor_;
  typename F::Partial total_, group_;
  std::uint32_t count_ = 0;
};

template <class F, class = void>
inline constexpr bool absorbs_arrays = false;
template <class F>
inline constexpr bool absorbs_arrays<F, std::void_t<decltype(&F::absorb_array)>> = true;

template <class F>
void reduce_tile(const Item& item, const Tile& tile, void* partial) {
  constexpr std::uint32_t chain = 256;  // About that of a GPU thread.
  const F functor(parameters_of<F>(item));
  const Window window = window_of<F>(item, tile);
  auto total = functor.identity();
  if constexpr (absorbs_arrays<F>) {
    constexpr std::uint32_t piece = 4 * chain;  // Exact, so only the cache limits it.
    for (std::uint32_t row = 0; row < window.height; ++row) {
      for (std::uint32_t x = 0; x < window.width; x += piece) {
        const auto* data =
            reinterpret_cast<const typename F::A*>(window.at<typename F::A>(0, x, row));
        functor.absorb_array(total, data, std::min(piece, window.width - x), window.index(x, row));
      }
    }
  } else {
    Cascade<F> parts(functor);
    for (std::uint32_t row = 0; row < window.height; ++row) {
      for (std::uint32_t start = 0; start < window.width; start += chain) {
        auto part = functor.identity();
        sweep<F>(window, start, std::min(window.width, start + chain), row,
                 [&](const auto& chunk, std::uint32_t x, std::uint32_t y) {
                   functor.absorb(part, chunk, window.index(x, y));
                 });
        parts.add(part);
      }
    }
    total = parts.total();
  }
  std::memcpy(partial, &total, sizeof total);
}

template <class F>
void finish_reduction(const Item& item, const void* partials, std::uint32_t count,
                      const Item& member) {
  const F functor(parameters_of<F>(item));
  Cascade<F> parts(functor);
  for (std::uint32_t i = 0; i < count; ++i)
    parts.add(static_cast<const typename F::Partial*>(partials)[i]);
  functor.finish(parts.total(), parameters_of<F>(member));
}

/// All of a reducer's or a mapper's Kernel but its `device`.
template <class F>
constexpr Kernel kernel_of() {
  constexpr std::uint32_t element_bytes = sizeof(typename Packing<F>::Anchor);
  if constexpr (is_reducer<F>) {
    static_assert(sizeof(typename F::Partial) <= max_partial_bytes);
    return {{reduce_tile<F>, finish_reduction<F>}, {}, element_bytes, sizeof(typename F::Partial)};
  } else {
    return {{map_tile<F>, nullptr},
            {},
            element_bytes,
            0,
            {tuning::map_whole_bytes, tuning::map_tile_bytes}};
  }
}

}  // namespace nppbatch::detail::host
