#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <tuple>
#include <type_traits>

#include <nppbatch/batch.hpp>

#include "tests/differential/arena.hpp"
#include "tests/differential/job.hpp"

namespace nppbatch::test::differential {

/// Becomes the pointer that the parameter asks for.
struct Pointer {
  std::uint8_t* address;

  template <class T>
  operator T*() const {
    return reinterpret_cast<T*>(address);
  }
};

/// An argument that the loop passes and Batch::call leaves out.
struct ScratchBuffer : Pointer {};

/// Plays jobs either as the plain loop would or into a batch, so that each is written once.
class Player {
 public:
  /// Enqueues each job on the context's stream.
  Player(const Addresses& addresses, const NppStreamContext& context, std::uint8_t* scratch)
      : addresses_(addresses), context_(context), scratch_(scratch) {}

  /// Records each job in `batch`. It should outlive the batch's work, so that a host array that was
  /// borrowed and not copied gives wrong bytes rather than a fault.
  Player(const Addresses& addresses, Batch& batch, bool capturable_tasks)
      : addresses_(addresses), batch_(&batch), capturable_tasks_(capturable_tasks) {}

  void play(const Job& job) {
    job_ = &job;
    job.function->play(*this);
  }

  // The arguments of the job that is being played.

  const Job& job() const { return *job_; }
  NppiSize size() const { return job_->size; }
  NppiSize size(int operand) const { return job_->operands[operand].size; }
  NppiRect whole(int operand) const { return {0, 0, size(operand).width, size(operand).height}; }
  int constant() const { return job_->constant; }
  int step(int operand) const;
  ScratchBuffer scratch() const { return {{scratch_}}; }

  /// Row 0, inside the margin if there is one.
  Pointer data(int operand) const;

  /// A value for each channel, in an array that every job refills.
  template <class T>
  const T* constants() {
    auto& values = std::get<Triple<T>>(arrays_);
    for (int i = 0; i < 3; ++i) values[i] = static_cast<T>(1 + (constant() + i) % 3);
    return values.data();
  }

  /// An order of three channels, likewise.
  const int* channel_order();

  /// The last three operands, likewise.
  template <class T>
  T** planes() {
    auto& pointers = std::get<Triple<T*>>(arrays_);
    for (int i = 0; i < 3; ++i) pointers[i] = data(1 + i);
    return pointers.data();
  }

  // What a job can do.

  template <auto F, class... Arguments>
  void call(const Arguments&... arguments) {
    if (batch_ == nullptr) return require_success(F(arguments..., context_));
    if constexpr ((std::is_same_v<Arguments, ScratchBuffer> || ...)) {
      std::apply([this](const auto&... rest) { this->call_in_batch<F>(rest...); },
                 std::tuple_cat(unless_scratch(arguments)...));
    } else {
      call_in_batch<F>(arguments...);
    }
  }

  /// Copies operand 0 to operand 1.
  void copy();

  void task(std::function<void(const NppStreamContext&)> body, std::function<void()> on_cpu = {});

  static void require_success(NppStatus status);

 private:
  template <class T>
  using Triple = std::array<T, 3>;

  template <class T>
  static std::tuple<T> unless_scratch(const T& argument) {
    return {argument};
  }
  static std::tuple<> unless_scratch(const ScratchBuffer& /*buffer*/) { return {}; }

  template <auto F, class... Arguments>
  void call_in_batch(const Arguments&... arguments) {
    add_clauses(batch_->call<F>(arguments...));
  }

  template <class Declaration>
  void declare(Declaration& declaration) const;
  void add_clauses(const Call& call) const;

  /// All the bytes of an operand, with its margin.
  ImageView<std::uint8_t> view(int operand) const;
  std::uint8_t* first_row(int operand) const;

  Addresses addresses_;
  NppStreamContext context_{};
  std::uint8_t* scratch_ = nullptr;
  Batch* batch_ = nullptr;
  bool capturable_tasks_ = false;
  const Job* job_ = nullptr;
  std::tuple<Triple<Npp8u>, Triple<Npp16u>, Triple<Npp32f>, Triple<int>, Triple<Npp8u*>,
             Triple<Npp32f*>>
      arrays_;
};

}  // namespace nppbatch::test::differential
