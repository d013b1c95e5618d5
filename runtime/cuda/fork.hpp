#pragma once

// CUDA does not work in the child of a process that has used it. Nor are the locks of a GPU runtime
// safe there, since a thread that held one is gone. So such a child is refused before it reaches
// either, and what it inherited is left as it is when destroyed.
namespace nppbatch::detail::cuda {

/// Says that this process has started CUDA.
void note_cuda_in_use();

/// Whether this process was forked after that.
bool forked_from_cuda() noexcept;

/// Throws CudaError if so.
void refuse_forked_child();

inline constexpr const char* fork_advice =
    "CUDA cannot be used after fork, in the child of a process that has used it; "
    "use Backend::cpu there, or start the child with exec";

}  // namespace nppbatch::detail::cuda
