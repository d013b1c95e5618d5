#pragma once

#include <vector>

#include "kernels/accumulate/terms.hpp"
#include "kernels/chain/launch.hpp"
#include "kernels/image/launch.hpp"
#include "kernels/labels/launch.hpp"
#include "kernels/tiled/sort_items.hpp"
#include "runtime/jobs/recording.hpp"
#include "tests/plan/timeline.hpp"

// The memory that a piece of work touches, read from the arguments that the driver is given.
namespace nppbatch::test {

inline Touch touch_of(const void* data, std::size_t bytes, bool write) {
  return {{detail::address_of(data), detail::address_of(data) + bytes}, write};
}

/// Reads the launch's tables, so those must be in place. Of a table or a piece of scratch it gives
/// only the first byte.
std::vector<Touch> touches_of(const detail::Launch& launch);
std::vector<Touch> touches_of(const detail::kernels::image::ImageLaunch& launch);
std::vector<Touch> touches_of(const detail::kernels::image::LoneLaunch& launch);
std::vector<Touch> touches_of(const detail::kernels::chain::ChainLaunch& launch);
std::vector<Touch> touches_of(const detail::kernels::accumulate::AccumulateLaunch& launch);
std::vector<Touch> touches_of(const detail::labels::LabelLaunch& launch);
std::vector<Touch> touches_of(const detail::kernels::SortItems& sort);
std::vector<Touch> touches_of(const detail::Form& form, const detail::Record& record,
                              std::uint64_t item);
std::vector<Touch> touches_of(detail::Slice<const detail::jobs::OpaqueAccess> accesses);

}  // namespace nppbatch::test
