#pragma once

#include <cstdint>

#include "kernels/image/launcher.hpp"

namespace nppbatch::detail::kernels::image {

/// The leanest kernel that can run the job.
std::uint32_t kernel_for(const ImageProgram& program, const Form& form, const Record& record);

/// Which of the kernels for elements, bytes and pixels suits a program that has no Mapping. They
/// round some sums differently.
PlainKernel kind_of_map(const ImageProgram& program);

/// The threads of each item, as a grid.
struct Threads {
  std::uint64_t columns, rows;

  /// At least one, which may have only a report to write.
  std::uint64_t blocks() const {
    return columns * rows == 0 ? 1 : ceil_div<std::uint64_t>(columns * rows, block_threads);
  }
};

/// Whether a thread has just one strip, as a Patch.
inline bool has_patches(std::uint32_t kernel) {
  return kernel == elements_kernel || (kernel >= packs_kernels && kernel < plain_kernels);
}

/// For a launch that has so many threads if each takes one strip, and that `is_lone` or not. A
/// thread shares the work on its columns among its rows, but a small launch needs the threads more.
std::uint32_t thread_rows_for(std::uint32_t kernel, std::uint64_t threads, bool lone);

Threads threads_for(const KernelLaunch::Images& launch, const ImageProgram& program,
                    const Record& record);

HostBlock run_block_on_host;

extern const Launcher launcher;

}  // namespace nppbatch::detail::kernels::image
