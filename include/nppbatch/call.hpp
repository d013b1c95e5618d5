#pragma once
namespace nppbatch {
class Call {};
namespace detail {
struct Recording;
template <auto F>
Call record_call(Recording&, int);
}  // namespace detail
}  // namespace nppbatch
#define NPPBATCH_CALL_PARAMETERS(F) int a0
#define NPPBATCH_CALL_ARGUMENTS a0
