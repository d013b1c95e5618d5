#pragma once

#include <cstdint>

#include <nppbatch/detail/device/functor_traits.hpp>
#include <nppbatch/detail/device/tuning.hpp>

// How one thread moves a pack between memory and its registers.
namespace nppbatch::detail::gpu {

enum class Memory {
  read_only,  ///< Global, and not written by this kernel.
  staged,     ///< The same, which may come through shared memory: the block has `block_threads`.
  global,
  shared,
  any,
};

template <int bytes>
using Vector = typename NthType<(bytes > 1) + (bytes > 2) + (bytes > 4) + (bytes > 8),
                                unsigned char, unsigned short, unsigned, uint2, uint4>::type;

template <class Unit, Memory memory>
__device__ NPPBATCH_INLINE Unit* pointer_to(std::uint64_t address) {
  if constexpr (memory == Memory::any) {
    return reinterpret_cast<Unit*>(address);
  } else if constexpr (memory == Memory::shared) {
    return static_cast<Unit*>(__cvta_shared_to_generic(static_cast<std::uint32_t>(address)));
  } else {
    return static_cast<Unit*>(__cvta_global_to_generic(address));
  }
}

__device__ NPPBATCH_INLINE std::uint32_t shared_address(const void* pointer) {
  return static_cast<std::uint32_t>(__cvta_generic_to_shared(pointer));
}

/// For Window::cache_policy. Made before any branch on a thread's own data, it stays in the warp's
/// registers, and otherwise is copied there for every load.
__device__ NPPBATCH_INLINE std::uint64_t cache_policy([[maybe_unused]] bool evict_first) {
  std::uint64_t first = 0, unchanged = 0;
  if constexpr (tuning::compiled.cache_hints) {
    asm("createpolicy.fractional.L2::evict_first.b64 %0, 1.0;" : "=l"(first));
    // Not evict_normal: on an H100, 40 MB read with that did not stay cached.
    asm("createpolicy.fractional.L2::evict_unchanged.b64 %0, 1.0;" : "=l"(unchanged));
  }
  return evict_first ? first : unchanged;
}

template <class Unit>
__device__ NPPBATCH_INLINE Unit read_only(const Unit* unit, [[maybe_unused]] std::uint64_t policy) {
  if constexpr (tuning::compiled.cache_hints && sizeof(Unit) == vector_bytes) {
    Unit value;
    asm volatile("ld.global.nc.L2::cache_hint.v4.u32 {%0, %1, %2, %3}, [%4], %5;"
                 : "=r"(value.x), "=r"(value.y), "=r"(value.z), "=r"(value.w)
                 : "l"(__cvta_generic_to_global(unit)), "l"(policy));
    return value;
  } else {
    return __ldg(unit);
  }
}

/// Keeps the loads before this point ahead of the arithmetic after it. Short of registers, ptxas
/// waits for each load before it issues the next, which halves the bandwidth; but it moves nothing
/// across a branch, and cannot know that this one is never taken.
__device__ NPPBATCH_INLINE void keep_loads_together() {
  std::uint32_t threads = 0;
  asm volatile("mov.u32 %0, %%ntid.x;" : "=r"(threads));
  if (threads == 0) __trap();
}

/// Starts a copy of `bytes` from global to shared memory; of zeros, with nothing read, unless
/// `wanted`. It goes through the L1 cache, where
/// threads that share a sector meet. Needs an architecture with stages.
template <int bytes>
__device__ NPPBATCH_INLINE void start_copy(std::uint32_t to, std::uint64_t from, bool wanted,
                                           std::uint64_t policy) {
  asm volatile("cp.async.ca.shared.global.L2::cache_hint [%0], [%1], %2, %3, %4;"
               :
               : "r"(to), "l"(from), "n"(bytes), "r"(wanted ? bytes : 0), "l"(policy)
               : "memory");
}

/// Makes a group of the copies that this thread has started since the last one.
__device__ NPPBATCH_INLINE void group_copies() {
  asm volatile("cp.async.commit_group;" ::: "memory");
}

/// Waits for all of this thread's groups of copies but the latest `pending`.
template <int pending>
__device__ NPPBATCH_INLINE void await_copies() {
  asm volatile("cp.async.wait_group %0;" : : "n"(pending) : "memory");
}

template <class Unit, Memory memory, class T, int N>
__device__ NPPBATCH_INLINE Pack<T, N> load_as(std::uint64_t address, std::uint64_t policy) {
  const Unit* units = pointer_to<const Unit, memory>(address);
  Pack<T, N> pack{};
  NPPBATCH_UNROLL
  for (int i = 0; i < Pack<T, N>::bytes / static_cast<int>(sizeof(Unit)); ++i) {
    pack.put(i, memory <= Memory::staged ? read_only(units + i, policy) : units[i]);
  }
  return pack;
}

template <class Unit, class T, int N>
__device__ NPPBATCH_INLINE void store_as(std::uint64_t address, const Pack<T, N>& pack) {
  Unit* units = pointer_to<Unit, Memory::global>(address);
  NPPBATCH_UNROLL
  for (int i = 0; i < Pack<T, N>::bytes / static_cast<int>(sizeof(Unit)); ++i) {
    units[i] = pack.template get<Unit>(i);
  }
}

/// The two ways to move a pack: in the widest units that divide it, or component by component.
template <class T, int N, bool anchor>
struct Units {
  static constexpr int wide = unit_of(Pack<T, N>::bytes);
  static constexpr int narrow = alignof(T) < vector_bytes ? alignof(T) : vector_bytes;
  /// The anchor's packs are placed on vectors, unless its elements can straddle them all.
  static constexpr bool always_wide =
      wide == narrow || (anchor && N > 1 && unit_of(sizeof(T)) == narrow);
  using Wide = Vector<wide>;
  using Narrow = Vector<narrow>;
};

/// `aligned` promises that the pack lies on wide units.
template <Memory memory, bool aligned = false, class T, int N>
__device__ NPPBATCH_INLINE void load(Pack<T, N>& pack, const Window& window, int view,
                                     std::uint32_t x, std::uint32_t y) {
  if constexpr (is_present<T>) {
    using U = Units<T, N, false>;
    const std::uint64_t address = window.at<T>(view, x, y);
    if (aligned || U::always_wide || address % U::wide == 0) {
      pack = load_as<typename U::Wide, memory, T, N>(address, window.cache_policy);
    } else {
      pack = load_as<typename U::Narrow, memory, T, N>(address, window.cache_policy);
    }
  }
}

template <bool anchor, class T, int N>
__device__ NPPBATCH_INLINE void store(const Pack<T, N>& pack, std::uint64_t address) {
  using U = Units<T, N, anchor>;
  if (U::always_wide || address % U::wide == 0) {
    store_as<typename U::Wide>(address, pack);
  } else {
    store_as<typename U::Narrow>(address, pack);
  }
}

}  // namespace nppbatch::detail::gpu
