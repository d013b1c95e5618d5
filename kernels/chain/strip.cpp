#include "kernels/chain/strip.hpp"

#include <algorithm>

namespace nppbatch::detail::kernels::chain {
namespace {

using Steps = Interpreter<Reach::any>;

/// For the steps that touch no memory.
constexpr Cells no_cells{};

bool is_contiguous(const Step& step) { return step.layout == Layout::quads; }

}  // namespace

std::int32_t Strip::run(std::int32_t x, std::int32_t y, std::int32_t most) {
  const Span& span = views_.chain.span;
  if (span.wraps != 0) {
    y = x / span.row_width, x %= span.row_width;
    most = std::min(most, span.row_width - x);
  }
  x_ = x, y_ = y;
  width_ = std::min(most, max_groups * pixels_per_group());
  groups_ = (width_ + pixels_per_group() - 1) / pixels_per_group();

  const Body& body = views_.chain.body;
  for (const Step* step = body.steps + body.first_step; step->code != Code::end; ++step) {
    if (step->code < Code::store) {
      compute(*step);
    } else if (step->code == Code::store) {
      store(*step);
    } else if (step->code > Code::clear) {
      for (int g = 0; g < groups_; ++g) Steps(views_, no_cells).change(*step, values_[g]);
    } else if (step[1].code == Code::combine) {
      make(*step, operands_);
      combine(*++step);
    } else {
      make(*step, values_);
    }
  }
  return width_;
}

Cells Strip::cells_of(int group) const {
  const std::int32_t x = x_ + group * pixels_per_group(), right = x_ + width_;
  if (views_.chain.body.pixels) return Cells::of_pixels(x, y_, Cells::bits_for(right - x));
  Cells cells{};
  for (int q = 0; q < 4; ++q) {
    cells.x[q] = x + 4 * q, cells.y[q] = y_;
    cells.enabled |= Cells::bits_for(right - cells.x[q]) << 4 * q;
  }
  return cells;
}

void* Strip::address_of(const Step& step) const {
  return reinterpret_cast<void*>(
      advanced(views_[step.format.view].row(y_), x_, step.format.element_bytes));
}

template <class Change>
void Strip::change_floats(Change change) {
  for (int g = 0, groups = groups_; g < groups; ++g) {
    Values& values = values_[g];
    const Values& operands = operands_[g];
#pragma omp simd
    for (int i = 0; i < 16; ++i) values[i] = as_bits(change(as_float(values[i]), operands, i));
  }
}

void Strip::compute(const Step& step) {
  float k[16];
  for (int i = 0; i < 16; ++i)
    k[i] = as_float(views_.chain.constants[step.instruction.constants + i % 4]);
  switch (step.code) {
    case Code::add:
      return change_floats([&](float v, const Values& /*o*/, int i) { return v + k[i]; });
    case Code::subtract:
      return change_floats([&](float v, const Values& /*o*/, int i) { return v - k[i]; });
    case Code::multiply:
      return change_floats([&](float v, const Values& /*o*/, int i) { return v * k[i]; });
    case Code::square:
      return change_floats([](float v, const Values& /*o*/, int /*i*/) { return v * v; });
    default:
      return change_floats([&](float v, const Values& /*o*/, int i) { return v / k[i]; });
  }
}

void Strip::make(const Step& step, Groups& made) {
  if (step.code != Code::load || !is_contiguous(step)) {
    for (int g = 0; g < groups_; ++g) {
      const Cells cells = cells_of(g);
      Steps(views_, cells).make(step, values_[g], made[g]);
    }
    return;
  }
  std::fill_n(made[groups_ - 1], 16, 0);
  const int bytes = step.format.element_bytes;
  (bytes == 1   ? copy_elements<std::uint8_t, std::uint32_t>
   : bytes == 2 ? copy_elements<std::uint16_t, std::uint32_t>
                : copy_elements<std::uint32_t, std::uint32_t>)(address_of(step), made, width_);
  if (step.decoding == Decoding::none || step.format.type == Type::f32) return;
  for (int g = 0; g < groups_; ++g)
    image::decode(made[g], 16, step.format, step.decoding == Decoding::to_floats);
}

void Strip::combine(const Step& step) {
  const Opcode opcode = step.instruction.opcode;
  if (opcode == Opcode::add)
    return change_floats([](float v, const Values& o, int i) { return v + as_float(o[i]); });
  if (opcode == Opcode::multiply)
    return change_floats([](float v, const Values& o, int i) { return v * as_float(o[i]); });
  for (int g = 0; g < groups_; ++g) Steps(views_, no_cells).combine(step, operands_[g], values_[g]);
}

void Strip::store(const Step& step) const {
  if (!is_contiguous(step)) {
    for (int g = 0; g < groups_; ++g) {
      with_access<Reach::any>(views_, step, cells_of(g),
                              [&](const auto& access) { access.store(values_[g]); });
    }
    return;
  }
  const int bytes = step.format.element_bytes;
  (bytes == 1   ? copy_elements<std::uint32_t, std::uint8_t>
   : bytes == 2 ? copy_elements<std::uint32_t, std::uint16_t>
                : copy_elements<std::uint32_t, std::uint32_t>)(values_, address_of(step), width_);
}

}  // namespace nppbatch::detail::kernels::chain
