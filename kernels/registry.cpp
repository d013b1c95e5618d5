#include "kernels/registry.hpp"

#include <cstdint>
#include <unordered_map>
#include <utility>

namespace nppbatch::detail::kernels {
namespace {

std::uint64_t number_of(const Key& key) {
  const auto byte = [](auto value, unsigned place) {
    return static_cast<std::uint64_t>(value) << 8 * place;
  };
  return byte(key.op, 4) | byte(key.a, 3) | byte(key.b, 2) | byte(key.out, 1) |
         byte(key.variant, 0);
}

/// Keys that share a functor get one Kernel, so that the planner puts their jobs in one launch.
class Table {
 public:
  template <int... shard>
  explicit Table(std::integer_sequence<int, shard...> /*shards*/) {
    std::vector<Keyed<Kernel>> host;
    std::vector<Keyed<Kernel::Device>> device;
    (list_host_kernels<shard>(host), ...);
    (list_device_kernels<shard>(device), ...);
    for (std::size_t i = 0; i < host.size(); ++i) {
      host[i].value.device = device[i].value;
      const Kernel& kernel =
          by_entry_.try_emplace(device[i].value.any, host[i].value).first->second;
      by_key_.emplace(number_of(host[i].key), &kernel);
    }
  }

  const Kernel* find(const Key& key) const {
    const auto found = by_key_.find(number_of(key));
    return found == by_key_.end() ? nullptr : found->second;
  }

 private:
  std::unordered_map<const void*, Kernel> by_entry_;
  std::unordered_map<std::uint64_t, const Kernel*> by_key_;
};

}  // namespace

const Kernel* find_kernel(const Key& key) {
  // Never destroyed, so that a plan held in a global can still use its kernels at exit.
  static const Table& table = *new Table(std::make_integer_sequence<int, NPPBATCH_SHARDS>());
  return table.find(key);
}

const Kernel* choose_kernel(const Form& form, Key key) {
  const auto in = [&key](Variant variant) {
    key.variant = variant;
    return find_kernel(key);
  };
  if (schema_of(form.op).operands.pointwise())
    return in(maps_by_gathering(form) ? Variant::gathered : Variant::plain);

  const bool masked = form.word[1].role == Role::mask || form.word[2].role == Role::mask;
  const Kernel* own = nullptr;
  if (form.has(finite_only)) return in(Variant::gathered);
  if (form.channels == 1) own = in(masked ? Variant::masked : Variant::plain);
  if (form.channels > 2 && !masked)
    own = in(form.channels == 3 ? Variant::three_channels : Variant::four_channels);
  // Any kernel can read columns, but its neighbouring threads do not read neighbouring elements.
  const Kernel* gathered = own == nullptr || form.has(in_columns) ? in(Variant::gathered) : nullptr;
  return gathered != nullptr ? gathered : own;
}

}  // namespace nppbatch::detail::kernels
