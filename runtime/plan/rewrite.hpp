#pragma once

#include "runtime/jobs/recording.hpp"
#include "runtime/plan/analysis.hpp"

// Points jobs at the runtime's own memory.
namespace nppbatch::detail::plan {

/// The word of a staged copy that is in pageable memory.
inline std::uint32_t staged_word(Route route) { return route == Route::upload ? 0 : 1; }

/// Gives each upload and download its place in the staging memory. Those that find no room go back
/// to Route::transfer.
void stage_transfers(const jobs::Recording& recording, Analysis& analysis);

/// Makes `rewritten` the jobs that are to run: those of `recording`, shifted to the storage at
/// these addresses on each device, and then the write-backs. It borrows from `recording`.
void rewrite(const jobs::Recording& recording, const Analysis& analysis,
             Slice<const Storage> addresses, jobs::Recording& rewritten);

/// Does the host's part of neighbouring staged copies.
void copy_staged(const jobs::Recording& recording, const jobs::Recording& rewritten,
                 std::size_t first, std::size_t count, Route route);

}  // namespace nppbatch::detail::plan
