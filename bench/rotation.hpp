#pragma once

#include <cstddef>
#include <memory>

#include "bench/suite.hpp"

namespace nppbatch::bench {

/// Enough copies of a workload to move more than `bytes`. Each run takes the next copy, and so
/// finds its input gone from a cache that is well under that size.
std::unique_ptr<Workload> make_rotation(const Factory& make, std::size_t bytes);

}  // namespace nppbatch::bench
