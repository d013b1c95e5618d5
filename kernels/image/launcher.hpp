#pragma once

#include <cstdint>

#include "kernels/image/work.hpp"
#include "kernels/launches.hpp"

// How the executors run the launches of a ProgramLowering.
namespace nppbatch::detail::kernels::image {

void launch_on_device(const KernelLaunch& launch, const Bases& bases, Target& target,
                      EntryOf* entry);
void launch_on_host(const KernelLaunch& launch, const Bases& bases, HostBlock* run_block);

template <EntryOf* entry, HostBlock* run_block>
inline constexpr Launcher launcher_of{
    [](const KernelLaunch& launch, const Bases& bases, Target& target) {
      launch_on_device(launch, bases, target, entry);
    },
    [](const KernelLaunch& launch, const Bases& bases) {
      launch_on_host(launch, bases, run_block);
    }};

}  // namespace nppbatch::detail::kernels::image
