#include "tests/differential/player.hpp"

#include <stdexcept>
#include <string>
#include <utility>

#include <nppbatch/elementwise.hpp>

#include "tests/runtime/cuda_handles.hpp"

namespace nppbatch::test::differential {

int Player::step(int operand) const {
  const Operand& rows = job_->operands[operand];
  return rows.bottom_up ? -rows.pitch : rows.pitch;
}

std::uint8_t* Player::first_row(int operand) const {
  const Operand& rows = job_->operands[operand];
  const int offset = rows.bottom_up ? rows.end() - rows.row_bytes() : rows.offset;
  return addresses_[static_cast<int>(rows.slot.zone)] + offset;
}

Pointer Player::data(int operand) const {
  const Slot& slot = job_->operands[operand].slot;
  const int inset = slot.extent == Extent::with_margin ? margin : 0;
  return {first_row(operand) + inset * (step(operand) + slot.pixel_bytes)};
}

ImageView<std::uint8_t> Player::view(int operand) const {
  const Operand& rows = job_->operands[operand];
  return image(first_row(operand), static_cast<std::size_t>(step(operand)), rows.row_bytes(),
               rows.size.height);
}

const int* Player::channel_order() {
  auto& order = std::get<Triple<int>>(arrays_);
  for (int i = 0; i < 3; ++i) order[i] = (constant() + i) % 3;
  return order.data();
}

void Player::require_success(NppStatus status) {
  if (status != NPP_SUCCESS) throw std::runtime_error("NPP gave status " + std::to_string(status));
}

template <class Declaration>
void Player::declare(Declaration& declaration) const {
  if (!job_->declared) return;
  for (int i = 0; i < static_cast<int>(job_->operands.size()); ++i) {
    if (job_->operands[i].slot.written) {
      declaration.writes(view(i));
    } else {
      declaration.reads(view(i));
    }
  }
}

void Player::add_clauses(const Call& call) const { declare(call); }

void Player::copy() {
  if (batch_ != nullptr) return batch_->add(nppbatch::copy(view(0), view(1)));
  NPPBATCH_CUDA_OK(cudaMemcpy2DAsync(data(1), step(1), data(0), step(0), size().width,
                                     size().height, cudaMemcpyDefault, context_.hStream));
}

void Player::task(std::function<void(const NppStreamContext&)> body, std::function<void()> on_cpu) {
  if (batch_ == nullptr) {
    // The body owns what its host function reads. And CUDA may copy pageable memory at once,
    // before that function has run.
    body(context_);
    return synchronize(context_.hStream);
  }
  Footprint footprint;
  declare(footprint);
  Task task = nppbatch::task(std::move(footprint),
                             [body = std::move(body)](const Lane& lane) { body(lane.context()); });
  if (capturable_tasks_) task.capturable();
  batch_->add(task.on_cpu(std::move(on_cpu)));
}

}  // namespace nppbatch::test::differential
