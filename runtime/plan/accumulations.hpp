#pragma once

#include <cstdint>

#include "runtime/plan/analysis.hpp"
#include "runtime/plan/traits_cache.hpp"

// An accumulation is many jobs that update one view in turn, such as `sum += frame`. Its terms may
// share a wave, since one kernel takes them in their order.
namespace nppbatch::detail::plan {

/// Marks the terms in the analysis's links.
void find_accumulations(const jobs::Recording& recording, TraitsCache& traits, Analysis& analysis);

/// Whether two terms that have one output can be of one accumulation.
bool are_alike_terms(const jobs::Recording& recording, std::uint32_t a, std::uint32_t b);

}  // namespace nppbatch::detail::plan
