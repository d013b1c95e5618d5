#include <utility>
#include <vector>

#include <nppbatch/detail/agents.cuh>

#include "kernels/histogram.cuh"
#include "kernels/instances.hpp"
#include "kernels/runs.cuh"

namespace nppbatch::detail {
namespace {

/// Small items of the everyday reductions are common enough to earn leaner kernels.
template <class F>
constexpr bool earns_gapless_kernel =
    F::reads == 1 && (is_one_of<typename F::A, float, double, std::uint8_t, std::int16_t>);

template <class F>
Kernel::Device device_kernel_of() {
  using gpu::entry_of, gpu::Reach;
  Kernel::Device kernels{};
  if constexpr (is_mapper<F>) {
    kernels.any = entry_of(gpu::map_kernel<F>);
  } else if constexpr (!is_reducer<F>) {
    kernels.any = entry_of(gpu::histogram_kernel<F>);
    kernels.prepare = entry_of(gpu::clear_bins_kernel<F>);
  } else {
    kernels.any = entry_of(gpu::reduce_kernel<F, Reach::any>);
    kernels.repeats = gpu::repeats<F>;
    if constexpr (earns_gapless_kernel<F>) {
      kernels.gapless = entry_of(gpu::reduce_kernel<F, Reach::gapless>);
    }
    if constexpr (earns_gapless_kernel<F> && !is_shared_pass<F>) {
      kernels.run = entry_of(gpu::run_kernel<F>);
      kernels.packed_run = entry_of(gpu::packed_run_kernel<F>);
      if constexpr (std::is_same_v<typename F::A, float>) {
        kernels.gapless_device_shaped =
            entry_of(gpu::reduce_kernel<F, Reach::gapless_device_shapes>);
      }
    }
  }
  return kernels;
}

template <const KeyList& keys, std::size_t... index>
void append(std::vector<Keyed<Kernel::Device>>& list, std::index_sequence<index...> /*indices*/) {
  const Kernel::Device kernels[] = {device_kernel_of<FunctorAt<keys, index>>()...};
  for (std::size_t i = 0; i < sizeof...(index); ++i) list.push_back({keys.keys[i], kernels[i]});
}

constexpr KeyList keys = keys_of_shard<NPPBATCH_SHARD, NPPBATCH_SHARDS>;

}  // namespace

template <>
void list_device_kernels<NPPBATCH_SHARD>(std::vector<Keyed<Kernel::Device>>& list) {
  append<keys>(list, std::make_index_sequence<keys.size>());
}

}  // namespace nppbatch::detail
