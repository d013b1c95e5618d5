#pragma once

#include <cstdint>

#include <nppbatch/detail/job/record.hpp>

// Jobs that NPP has a function for, but gets wrong. docs/npp-differences.md has the evidence for
// each.
namespace nppbatch::detail::npp {

/// Whether a 32-bit word holds the end of one row of the view `out` and the start of the next.
/// NPP's threads race for it.
bool rows_share_words(const Form& form, const Record& record, std::uint32_t out);

/// NPP's functions of single bytes write some rows in pieces of 128. Whether the view `out` has
/// such rows, and a view before it is out of step with their words, which NPP can shift wrongly.
bool has_skewed_source(const Form& form, const Record& record, std::uint32_t out);

/// Whether the addresses of a job of the catalogue would make NPP fault, write outside its outputs
/// or give wrong pixels.
bool npp_fails_at_addresses(const Form& form, const Record& record);

/// Whether NPP gives jobs of this form a wrong answer on ordinary input.
bool is_wrong_in_npp(const Form& form);

}  // namespace nppbatch::detail::npp
