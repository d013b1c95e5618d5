#pragma once

#include <nppbatch/detail/device/custom_functors.cuh>
#include <nppbatch/detail/job/typed_jobs.hpp>
#include <nppbatch/job.hpp>
#include <nppbatch/views.hpp>

/// \file
/// The user's own operations. Their kernels are compiled in the file that calls these functions,
/// and their jobs are checked, ordered, fused and balanced like those of the catalogue.
///
/// An operation is a trivially copyable struct with a default constructor and `__host__ __device__`
/// const members; it is copied into the job. Elements are any such type of 1, 2, 4, 8 or 16 bytes.

namespace nppbatch {

/// Reduces each item of `input` to one entry of `out`. Never throws; `labels` and `finite` are
/// refused. `Operation` holds at most 16 bytes and has, for some `Partial` of at most 256:
///
///     Partial identity() const;
///     Partial map(T x, std::int64_t index) const;
///     Partial combine(Partial a, Partial b) const;   // Associative and commutative.
///     Out finish(Partial total, std::int64_t count) const;
template <class T, class Operation, class Out>
Job reduce(const View<T>& input, const Operation& operation, Out* out) {
  return detail::custom_reduction(input, operation, static_cast<const detail::Absent*>(nullptr),
                                  out);
}

/// The same, with an array that has one entry for each item and that an earlier job may write.
/// `map` takes its item's entry as a third argument. Never throws.
template <class T, class Operation, class Argument, class Out>
Job reduce(const View<T>& input, const Argument* per_item, const Operation& operation, Out* out) {
  return detail::custom_reduction(input, operation, per_item, out);
}

/// out = operation(x). Never throws. `Operation` holds at most 24 bytes.
template <detail::Deduced..., class T, class Operation, class Out>
Job transform(const View<T>& input, const Operation& operation, const View<Out>& out) {
  return detail::custom_map(operation, out, input);
}

/// out = operation(a, b). Never throws.
template <detail::Deduced..., class A, class B, class Operation, class Out>
Job transform(const View<A>& a, const View<B>& b, const Operation& operation,
              const View<Out>& out) {
  return detail::custom_map(operation, out, a, b);
}

/// \cond INTERNAL
// As release 0.1 declared them, for programs that take their addresses.
template <class T, class Operation, class Out>
Job transform(const HostShapedView<T>& input, const Operation& operation,
              const HostShapedView<Out>& out) {
  return detail::custom_map(operation, out, input);
}

template <class A, class B, class Operation, class Out>
Job transform(const HostShapedView<A>& a, const HostShapedView<B>& b, const Operation& operation,
              const HostShapedView<Out>& out) {
  return detail::custom_map(operation, out, a, b);
}
/// \endcond

}  // namespace nppbatch
