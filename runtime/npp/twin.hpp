#pragma once

#include <cstdint>

#include <nppbatch/detail/record.hpp>
#include <nppbatch/lane.hpp>

#include "runtime/plan/npp_function.hpp"

// The way back from a catalogue job to real NPP, for the per-call strategies.
namespace nppbatch::detail {

/// The NPP function that computes each item of this valid, host-shaped job, or null where none does
/// (an empty item, another `ddof`, a size that NPP's arguments cannot hold, a flaw of NPP's). A job
/// recorded as an NPP call gets that function even where it is wrong. Thread safe and cheap.
const NppFunction* find_twin(const Form& form, const Record& record);

/// Calls `twin` for one item on the lane, with the lane's scratch. Returns its NppStatus.
int call_twin(const NppFunction& twin, const Form& form, const Record& record, std::uint64_t item,
              const Lane& lane);

/// The enumerator's name, such as "NPP_STEP_ERROR".
const char* status_name(int status) noexcept;

}  // namespace nppbatch::detail
