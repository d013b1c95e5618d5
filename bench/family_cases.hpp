#pragma once

#include <cstddef>

#include "bench/catalogue_job.hpp"

namespace nppbatch::bench {

/// What each of these cases moves: five times the L2 cache of an H100.
inline constexpr std::size_t family_bytes = std::size_t{256} << 20;

/// The kernels that `catalogue_cases` leaves out. A name begins with its row of the report: an
/// image operation or a quantile, or else a kind of kernel and then the operation.
Cases family_cases();

}  // namespace nppbatch::bench
