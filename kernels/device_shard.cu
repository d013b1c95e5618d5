#include <utility>
#include <vector>

#include "family_kernels.inc"
#include "kernels/instances.hpp"

namespace nppbatch::detail::kernels {
namespace {

template <const KeyList& keys, std::size_t... index>
void append(std::vector<Keyed<Kernel::Device>>& list, std::index_sequence<index...> /*indices*/) {
  const Kernel::Device kernels[] = {
      DeviceForm<family_at<keys, index>>::template of<FunctorAt<keys, index>>()...};
  for (std::size_t i = 0; i < sizeof...(index); ++i) list.push_back({keys.keys[i], kernels[i]});
}

constexpr KeyList keys = keys_of_shard<NPPBATCH_SHARD, NPPBATCH_SHARDS>;

}  // namespace

template <>
void list_device_kernels<NPPBATCH_SHARD>(std::vector<Keyed<Kernel::Device>>& list) {
  append<keys>(list, std::make_index_sequence<keys.size>());
}

}  // namespace nppbatch::detail::kernels
