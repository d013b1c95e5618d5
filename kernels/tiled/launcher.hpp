#pragma once

#include "kernels/launches.hpp"

namespace nppbatch::detail::kernels {

/// Pushes the kernel that `dispatch` chooses, after those that sort its items and prepare for it.
void launch_tiles(const KernelLaunch& launch, const Bases& bases, Target& target);

/// Runs a launch on the host's threads, from the tables that a GPU would read.
void run_tiles_on_host(const KernelLaunch& launch, const Bases& bases);

inline constexpr Launcher tiled_launcher{launch_tiles, run_tiles_on_host};

}  // namespace nppbatch::detail::kernels
