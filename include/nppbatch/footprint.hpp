#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <nppbatch/detail/job/record.hpp>
#include <nppbatch/views.hpp>

namespace nppbatch {

namespace detail {
enum class Effect : std::uint8_t {
  read,
  overwrite,  ///< Every byte is written, and none is read.
  update,     ///< Any byte may be read, written or left as it is.
};

struct Access {
  Region region;
  Effect effect;
  Fault fault;
};

/// Calls `take(Access)` for a view's mask, if it has one, and for its elements.
template <class T, class Take>
void declare(Effect effect, Take take, const HostShapedView<T>& declared) {
  const Operand& view = declared.operand();
  const auto region = [&](const Placement& at, std::size_t bytes) {
    return Region{at.address,  saturating_product(view.width, bytes),
                  view.height, at.pitch,
                  view.count,  at.stride};
  };
  if (view.masked) take(Access{region(view.mask, 1), Effect::read, view.fault});
  if (view.masked && effect == Effect::overwrite) effect = Effect::update;
  take(Access{region(view.data, sizeof(T) * view.channels), effect, view.fault});
}

template <class T, class Take>
void declare(Effect effect, Take take, const T* data, std::size_t count) {
  declare(effect, take, signal(data, count));
}

template <class T>
void refuse_in_footprint() {
  static_assert(
      sizeof(T) == 0,
      "nppbatch: a footprint cannot take regions, segments, windows or labels, whose shapes "
      "are on the device; declare the whole image or signal, and the shapes");
}

template <class T, class Take>
void declare(Effect /*effect*/, Take /*take*/, const DeviceShapedView<T>& /*view*/) {
  refuse_in_footprint<T>();
}
}  // namespace detail

/// The memory that a task or an NPP call touches, from which its place in the order is found. One
/// that declares nothing is unknown, and its job is ordered against all others. A plain value: a
/// bad view in it is refused when its batch is checked.
class Footprint {
 public:
  /// Declares that `view` is read, with its mask.
  template <class T>
  Footprint& reads(const HostShapedView<T>& view) {
    return add(detail::Effect::read, view);
  }

  /// Declares that `view` is written, or read and written. NPP may rewrite the rest of the aligned
  /// word at each end of a row, so the job is also ordered against those that touch such a word.
  template <class T>
  Footprint& writes(const HostShapedView<T>& view) {
    return add(detail::Effect::update, view);
  }

  /// Declares that every byte of `view` is written, and none is read first. Unlike `writes`, this
  /// lets a buffer that each iteration reuses be renamed.
  template <class T>
  Footprint& overwrites(const HostShapedView<T>& view) {
    return add(detail::Effect::overwrite, view);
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

  /// Declares that all of `count` elements are written, and none is read first.
  template <class T>
  Footprint& overwrites(T* data, std::size_t count) {
    return overwrites(signal(data, count));
  }

  /// Declares that no other job of the batch conflicts with what is left undeclared.
  Footprint& independent() {
    known_ = true;
    return *this;
  }

  /// \cond INTERNAL
  template <class T>
  Footprint& reads(const DeviceShapedView<T>& view) {
    return add(detail::Effect::read, view);
  }

  template <class T>
  Footprint& writes(const DeviceShapedView<T>& view) {
    return reads(view);
  }

  template <class T>
  Footprint& overwrites(const DeviceShapedView<T>& view) {
    return reads(view);
  }

  // Where g++ 13 can see that a copy has one access, it warns wrongly that the vector overruns its
  // storage (-Warray-bounds). So copies are made out of line.
  Footprint() = default;
  __attribute__((noinline)) Footprint(const Footprint&) = default;
  __attribute__((noinline)) Footprint& operator=(const Footprint&) = default;
  Footprint(Footprint&&) = default;
  Footprint& operator=(Footprint&&) = default;
  ~Footprint() = default;

  bool known() const { return known_; }
  const std::vector<detail::Access>& accesses() const { return accesses_; }
  /// \endcond

 private:
  template <class AnyView>
  Footprint& add(detail::Effect effect, const AnyView& view) {
    if (accesses_.empty()) accesses_.reserve(4);  // Most have about that many.
    detail::declare(
        effect, [this](const detail::Access& access) { accesses_.push_back(access); }, view);
    return independent();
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

/// A footprint that begins with an overwrite.
template <class... Memory>
Footprint overwrites(const Memory&... memory) {
  return Footprint().overwrites(memory...);
}

/// The footprint of a job that conflicts with no other job of its batch.
inline Footprint independent() { return Footprint().independent(); }

}  // namespace nppbatch
