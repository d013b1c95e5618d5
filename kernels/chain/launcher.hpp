#pragma once

#include "kernels/chain/launch.hpp"
#include "kernels/launches.hpp"

namespace nppbatch::detail::kernels::chain {

/// Runs one block on the calling thread.
void run_block(const ChainLaunch& launch, std::uint32_t kernel, std::uint32_t number);

extern const Launcher launcher;

}  // namespace nppbatch::detail::kernels::chain
