#pragma once

#include <cstdint>

#include <nppbatch/detail/job/record.hpp>
#include <nppbatch/lane.hpp>

#include "runtime/jobs/recording.hpp"

// The way back from a catalogue job to real NPP, for the per-call strategies.
namespace nppbatch::detail::npp {

/// The NPP function that computes each item of this valid, host-shaped job, or null where none does
/// (an empty item, another `ddof`, a size that NPP's arguments cannot hold, a flaw of NPP's, no
/// NPP). A job recorded as an NPP call gets that function even where it is wrong. Thread safe and
/// cheap.
const jobs::NppFunction* find_equivalent(const Form& form, const Record& record);

/// The same of any job that has a kernel.
const jobs::NppFunction* find_equivalent(const jobs::Recording& recording, std::size_t job);

/// Calls `equivalent` for one item on the lane, with the lane's scratch. Returns its NppStatus.
int call_equivalent(const jobs::NppFunction& equivalent, const jobs::Recording& recording,
                    std::size_t job, std::uint64_t item, const Lane& lane);

/// The enumerator's name, such as "NPP_STEP_ERROR".
const char* status_name(int status) noexcept;

}  // namespace nppbatch::detail::npp
