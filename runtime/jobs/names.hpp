#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "runtime/jobs/recording.hpp"

// What messages call jobs and their arguments.
namespace nppbatch::detail::jobs {

/// "max_index", or the name of the NPP function or of the task.
std::string job_name(const Recording& recording, std::size_t job);

/// "job 3 (max_index)".
std::string job_label(const Recording& recording, std::size_t job);

/// The name of a Use's argument, which for a call is that in NPP's header.
std::string argument_name(const Recording& recording, std::size_t job, std::uint32_t argument);

/// Whether the function of that name also takes a number in place of a view.
inline bool has_scalar_form(Op op) {
  return op == Op::add || op == Op::subtract || op == Op::multiply || op == Op::divide ||
         op == Op::add_product;
}

/// Throws InvalidArgument: "job 3 (max_index), argument `value`: null pointer".
[[noreturn]] void refuse(const Recording& recording, std::size_t job, const std::string& argument,
                         const std::string& cause);

}  // namespace nppbatch::detail::jobs
