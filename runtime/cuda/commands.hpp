#pragma once

#include "runtime/cuda/device.hpp"
#include "runtime/engine/engine.hpp"

namespace nppbatch::detail::cuda {

/// Takes kernel launches and copies that follow each other: a stream, or a branch of a graph.
class CommandQueue {
 public:
  virtual void push(const kernels::KernelCall& call) = 0;
  virtual void push(const Transfer& transfer) = 0;

 protected:
  ~CommandQueue() = default;
};

/// Whether the library knows every command of the step, and so needs no capture to learn them.
inline bool has_commands(const plan::Step& step) {
  return step.route == plan::Route::kernel || step.route == plan::Route::transfer;
}

/// Turns such a step into its commands. `workspace` is null if the program needs none.
void push_commands(Device& device, const engine::Program& program, const Workspace* workspace,
                   const plan::Step& step, CommandQueue& queue);

}  // namespace nppbatch::detail::cuda
