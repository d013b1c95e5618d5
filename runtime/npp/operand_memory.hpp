#pragma once

#include <cstdint>

#include <nppbatch/detail/job/operand.hpp>

#include "runtime/npp/table/description.hpp"

namespace nppbatch::detail::npp {

/// An operand's Area in one call, as bytes. The regions' pitch is the step, with its sign.
class OperandMemory {
 public:
  NPPBATCH_INLINE OperandMemory(const OperandFacts& operand, const Signature& signature,
                                const std::uint64_t* arguments)
      : OperandMemory(operand, Values(signature, arguments, operand.entry),
                      facts_of(signature[operand.pointer].type).bytes) {}

  std::uint64_t pointer() const { return pointer_; }
  bool exact() const { return area_.exact; }

  /// If there is one, the regions mean nothing.
  const char* fault() const {
    const bool negative =
        (area_.named.width | area_.named.height | area_.reach.width | area_.reach.height) < 0;
    return negative ? "negative size" : area_.fault;
  }

  NPPBATCH_INLINE Region named() const { return region_of(area_.named); }
  NPPBATCH_INLINE Region reach() const {
    return region_of(area_.named.empty() ? area_.named : area_.reach);
  }

 private:
  NPPBATCH_INLINE OperandMemory(const OperandFacts& operand, const Values& values,
                                std::uint64_t element)
      : area_(operand.area(values)),
        pointer_(values.address(operand.pointer)),
        step_(operand.step == no_parameter ? 0 : bits(values.integer(operand.step))),
        pixel_(element * operand.channels),
        unused_(operand.one_channel ? pixel_ - element : 0) {}

  static std::uint64_t bits(std::int64_t value) { return static_cast<std::uint64_t>(value); }

  NPPBATCH_INLINE Region region_of(const Box& box) const {
    const std::uint64_t row = saturating_product(bits(box.width), pixel_);
    return {pointer_ == 0 ? 0 : pointer_ + bits(box.y) * step_ + bits(box.x) * pixel_,
            row != 0 ? row - unused_ : 0,
            bits(box.height),
            step_,
            1,
            0};
  }

  Area area_;
  std::uint64_t pointer_, step_, pixel_;
  std::uint64_t unused_;  ///< The bytes of a row's last pixel that are not touched.
};

}  // namespace nppbatch::detail::npp
