#pragma once

#include <cstddef>
#include <vector>

#include <nppbatch/detail/job/record.hpp>
#include <nppbatch/views.hpp>

namespace nppbatch {

namespace detail {
struct Access {
  Region region;
  bool write;
  Fault fault;
  /// Of a write: the bytes beside its rows are sure to be left alone, as with a statistic's result.
  bool exact = false;
};
}  // namespace detail

/// The memory that a task or an NPP call touches, from which its place in the order is found. One
/// that declares nothing is unknown, and its job is ordered against all others. A plain value: a
/// bad view in it is refused when its batch is checked.
class Footprint {
 public:
  /// Declares that `view` is read, with its mask.
  template <class T>
  Footprint& reads(const HostShapedView<T>& view) {
    return add(view.operand(), sizeof(T), false);
  }

  /// Declares that `view` is written, or read and written. NPP may rewrite the rest of the aligned
  /// word at each end of a row, so the job is also ordered against those that touch such a word.
  template <class T>
  Footprint& writes(const HostShapedView<T>& view) {
    return add(view.operand(), sizeof(T), true);
  }

  /// Declares that `count` elements are read.
  template <class T>
  Footprint& reads(const T* data, std::size_t count) {
    return reads(signal(data, count));
  }

  /// Declares that `count` elements are written, or read and written.
  template <class T>
  Footprint& writes(T* data, std::size_t count) {
    return writes(signal(data, count));
  }

  /// Declares that no other job of the batch conflicts with what is left undeclared.
  Footprint& independent() {
    known_ = true;
    return *this;
  }

  /// \cond INTERNAL
  template <class T>
  Footprint& reads(const DeviceShapedView<T>& /*view*/) {
    static_assert(sizeof(T) == 0,
                  "nppbatch: a footprint cannot take regions, segments or windows, whose shapes "
                  "are on the device; declare the whole image or signal, and the shapes");
    return *this;
  }

  template <class T>
  Footprint& writes(const DeviceShapedView<T>& view) {
    return reads(view);
  }

  bool known() const { return known_; }
  const std::vector<detail::Access>& accesses() const { return accesses_; }

  Footprint& add(const detail::Access& access) {
    if (accesses_.empty()) accesses_.reserve(4);  // Most have about that many.
    accesses_.push_back(access);
    return independent();
  }
  /// \endcond

 private:
  Footprint& add(const detail::Operand& view, std::size_t element_bytes, bool write) {
    const auto region = [&](const detail::Placement& at, std::size_t bytes) {
      return detail::Region{at.address,  detail::saturating_product(view.width, bytes),
                            view.height, at.pitch,
                            view.count,  at.stride};
    };
    if (view.masked) add({region(view.mask, 1), false, view.fault});
    return add({region(view.data, element_bytes * view.channels), write, view.fault});
  }

  std::vector<detail::Access> accesses_;
  bool known_ = false;
};

/// A footprint that begins with a read, of a view or of a pointer and a count:
/// `reads(a).writes(b)`.
template <class... Memory>
Footprint reads(const Memory&... memory) {
  return Footprint().reads(memory...);
}

/// A footprint that begins with a write.
template <class... Memory>
Footprint writes(const Memory&... memory) {
  return Footprint().writes(memory...);
}

/// The footprint of a job that conflicts with no other job of its batch.
inline Footprint independent() { return Footprint().independent(); }

}  // namespace nppbatch
