#pragma once

#include <cstdint>

#include "kernels/image/launch.hpp"
#include "kernels/launches.hpp"

namespace nppbatch::detail::kernels::image {

/// The leanest kernel that can run the job.
std::uint32_t kernel_for(const ImageProgram& program, const Form& form, const Record& record);

/// The threads of each item, as a grid.
struct Threads {
  std::uint64_t columns, rows;

  /// At least one, which may have only a report to write.
  std::uint64_t blocks() const {
    return columns * rows == 0 ? 1 : ceil_div<std::uint64_t>(columns * rows, block_threads);
  }
};

/// For a launch that samples so many pixels in all. A thread shares the work on its column among
/// its rows, but a small launch needs the threads more.
std::uint32_t sampled_rows_for(std::uint64_t pixels);

Threads threads_for(const KernelLaunch::Images& launch, const ImageProgram& program,
                    const Record& record);

inline JobSpan span_of(const Threads& threads, std::uint64_t first_block, std::uint32_t program) {
  return {static_cast<std::uint32_t>(first_block), static_cast<std::uint32_t>(threads.blocks()),
          threads.columns == 0 ? 1 : static_cast<std::uint32_t>(threads.columns), program};
}

/// The kernel's argument.
ImageLaunch argument_of(const KernelLaunch& launch, const Bases& bases);

extern const Launcher launcher;

}  // namespace nppbatch::detail::kernels::image
