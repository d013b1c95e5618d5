#pragma once

#include "runtime/cuda/device.hpp"
#include "runtime/engine.hpp"

namespace nppbatch::detail {

/// Takes kernel launches and copies that follow each other: a stream, or a branch of a graph.
class CommandQueue {
 public:
  virtual void push(const KernelCall& call) = 0;
  virtual void push(const Transfer& transfer) = 0;

 protected:
  ~CommandQueue() = default;
};

/// Whether the library knows every command of the step, and so needs no capture to learn them.
inline bool has_commands(const Step& step) {
  return step.route == Route::kernel || step.route == Route::transfer;
}

/// Turns such a step into its commands. `workspace` is null if the program needs none.
void push_commands(Device& device, const Program& program, const Workspace* workspace,
                   const Step& step, CommandQueue& queue);

}  // namespace nppbatch::detail
