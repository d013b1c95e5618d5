#pragma once

#include <cstdint>
#include <vector>

#include <nppbatch/device.hpp>
#include <nppbatch/strategy.hpp>

#include "runtime/cuda/driver.hpp"
#include "runtime/jobs/recording.hpp"
#include "runtime/plan/analysis.hpp"
#include "runtime/plan/memory_map.hpp"

namespace nppbatch::detail::cuda {

/// All that the graph of a batch depends on, as words: a graph that was built for one batch serves
/// any other with the same transcript.
using Transcript = std::vector<std::uint64_t>;

/// Writes the transcript of a checked batch. False if no graph can stand in for a later submit of
/// it: a job must keep out of graphs, or does something on the host that a replay would leave out.
bool transcribe(const jobs::Recording& recording, const plan::Analysis& analysis, Strategy strategy,
                const std::vector<DeviceInfo>& devices, Driver& driver, Transcript& transcript);

std::uint64_t hash_of(const Transcript& transcript);

}  // namespace nppbatch::detail::cuda
