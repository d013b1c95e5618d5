#pragma once

#include <nppbatch/detail/job/record.hpp>

// Jobs that NPP has a function for, but gets wrong. docs/npp-differences.md has the evidence for
// each.
namespace nppbatch::detail::npp {

/// Whether NPP would fault on the job's addresses, or write outside its outputs.
bool harms_memory_in_npp(const Form& form, const Record& record);

/// Whether NPP gives jobs of this form a wrong answer on ordinary input.
bool is_wrong_in_npp(const Form& form);

}  // namespace nppbatch::detail::npp
