#pragma once

#include <cstddef>
#include <cstdint>

#include "runtime/jobs/recording.hpp"
#include "runtime/plan/analysis.hpp"

namespace nppbatch::detail::plan {

/// Checks what the jobs of a form share, blaming `job`, and returns their Kernel if they have one.
const Kernel* check_form(const jobs::Recording& recording, std::size_t job);

/// Checks one catalogue job's width and height against its form.
void check_shape(const jobs::Recording& recording, std::size_t job);

/// Whether `check_shape` is sure to pass every job of the form that is no wider and no taller than
/// `largest`.
bool shapes_surely_pass(const Form& form, const Record& largest);

/// Refuses an NPP call that would overwrite its source while it reads it. Its regions must have
/// passed the other checks.
void check_clashes(const jobs::Recording& recording, std::size_t job);

/// Checks an opaque job's own faults and the shapes in its footprint.
void check_opaque(const jobs::Recording& recording, std::size_t job);

/// Checks the views that are declared temporary. Nothing touches them for that, so they need not be
/// allocated.
void check_temporaries(const jobs::Recording& recording);

}  // namespace nppbatch::detail::plan
