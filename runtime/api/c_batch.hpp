#pragma once

#include <nppbatch/nppbatch.h>

#include <optional>
#include <string_view>
#include <variant>

#include <nppbatch/batch.hpp>
#include <nppbatch/error.hpp>
#include <nppbatch/images.hpp>

#include "kernels/slice.hpp"

struct nppbatch_batch {
  nppbatch::Batch jobs;
  /// What clauses go to. Empty unless the last attempt to append a job was a call that succeeded.
  std::optional<nppbatch::Call> last_call;
};

// C's structs as jobs. Each function throws InvalidArgument where C++ would not compile, and leaves
// any other mistake to the batch's check.
namespace nppbatch::detail::api {

using CArguments = Slice<const nppbatch_argument>;

/// Batch::call, by name.
Call add_call(Batch& batch, std::string_view function, CArguments arguments);

/// Batch::add of a typed operation, by name.
void add_operation(Batch& batch, std::string_view operation, CArguments arguments);

// The messages of these have only the cause, to which the caller adds the argument.
Type element_type(nppbatch_type type, const char* member);
std::variant<Pixels, Matrices> translate(const nppbatch_view& view);

/// Refuses a `type` that would be ignored, so that it can get a meaning later.
inline void check_no_type(const nppbatch_argument& given) {
  if (given.type != NPPBATCH_TYPE_NONE)
    throw InvalidArgument("`type` must be 0, as this argument does not use it");
}

}  // namespace nppbatch::detail::api
