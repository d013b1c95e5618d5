#pragma once

#include <vector>

#include <nppbatch/detail/device/launch.hpp>
#include <nppbatch/detail/job/catalogue.hpp>

namespace nppbatch::detail::kernels {

template <class Value>
struct Keyed {
  Key key;
  Value value;
};

// Each is defined by one compilation of its source file, for shard 0 up to NPPBATCH_SHARDS.
template <int shard>
void list_host_kernels(std::vector<Keyed<Kernel>>& list);
template <int shard>
void list_device_kernels(std::vector<Keyed<Kernel::Device>>& list);

/// The catalogue's kernel for `key`, or null. Thread safe; makes no CUDA call.
const Kernel* find_kernel(const Key& key);

/// The quickest that can do the jobs of a form, whose Key is `key` but for its variant; or null.
const Kernel* choose_kernel(const Form& form, Key key);

}  // namespace nppbatch::detail::kernels
