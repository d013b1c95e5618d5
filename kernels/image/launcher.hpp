#pragma once

#include <algorithm>
#include <cstdint>

#include "kernels/image/block.hpp"
#include "kernels/launches.hpp"

// How the executors run the launches of a ProgramLowering.
namespace nppbatch::detail::kernels::image {

/// The last of the spans whose `first_block` is not past `block`. It reads none if there is one.
template <class Span>
std::uint32_t span_at(const Span* spans, std::uint32_t count, std::uint32_t block) {
  if (count == 1) return 0;
  const auto reached = [&](const Span& span) { return span.first_block <= block; };
  return static_cast<std::uint32_t>(std::partition_point(spans, spans + count, reached) - spans -
                                    1);
}

void launch_on_device(const KernelLaunch& launch, const Bases& bases, Target& target,
                      EntriesOf* entries_of);
void launch_on_host(const KernelLaunch& launch, const Bases& bases, HostBlock* run_block);

template <EntriesOf* entries_of, HostBlock* run_block>
inline constexpr Launcher launcher_of{
    [](const KernelLaunch& launch, const Bases& bases, Target& target) {
      launch_on_device(launch, bases, target, entries_of);
    },
    [](const KernelLaunch& launch, const Bases& bases) {
      launch_on_host(launch, bases, run_block);
    }};

}  // namespace nppbatch::detail::kernels::image
