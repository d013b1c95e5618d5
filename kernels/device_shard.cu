#include <utility>
#include <vector>

#include <nppbatch/detail/agents.cuh>

#include "kernels/histogram.cuh"
#include "kernels/instances.hpp"

namespace nppbatch::detail {
namespace {

/// Small items of the everyday reductions are common enough to earn a second, leaner kernel.
template <class F>
constexpr bool earns_gapless_kernel =
    F::reads == 1 && (is_one_of<typename F::A, float, double, std::uint8_t, std::int16_t>);

template <class F>
Kernel::Device device_kernel_of() {
  using gpu::entry_of;
  if constexpr (is_mapper<F>) {
    return {entry_of(gpu::map_kernel<F>), nullptr, nullptr};
  } else if constexpr (!is_reducer<F>) {
    return {entry_of(gpu::histogram_kernel<F>), nullptr, entry_of(gpu::clear_bins_kernel<F>)};
  } else if constexpr (earns_gapless_kernel<F>) {
    return {entry_of(gpu::reduce_kernel<F, gpu::Reach::device_shapes>),
            entry_of(gpu::reduce_kernel<F, gpu::Reach::gapless>), nullptr};
  } else {
    return {entry_of(gpu::reduce_kernel<F, gpu::Reach::device_shapes>), nullptr, nullptr};
  }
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
