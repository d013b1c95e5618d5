#pragma once

#include <vector>

#include <nppbatch/detail/config.hpp>

namespace nppbatch::detail::npp {

/// What a call of one NPP function gains from a batch.
struct Coverage {
  const char* name;
  bool fused;
  bool footprint;  ///< The memory that it touches is known.
  bool overlaps;   ///< It can run beside other jobs.
};

/// For every function that Batch::call takes, by name. Exported for the command line.
NPPBATCH_API std::vector<Coverage> coverage();

}  // namespace nppbatch::detail::npp
