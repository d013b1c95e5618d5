#include "bench/npp_graph.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "bench/gpu.hpp"
#include "bench/replay.hpp"

namespace nppbatch::bench {

Contender npp_graph(const NppCalls& calls, std::size_t branches, const NppStreamContext& context) {
  branches = std::min(branches, calls.count);
  const std::size_t share = (calls.scratch_bytes / 256 + 1) * 256;
  const DeviceMemory scratch = allocate_device(branches * share);
  const OwnedEvent event = make_event();
  std::vector<OwnedStream> streams;
  std::vector<NppLane> lanes;
  for (std::size_t branch = 0; branch < branches; ++branch) {
    lanes.push_back({context, static_cast<Npp8u*>(scratch.get()) + branch * share});
    lanes.back().context.hStream = streams.emplace_back(make_stream()).get();
  }

  cudaStream_t stream = context.hStream;
  const auto order = [&](cudaStream_t first, cudaStream_t then) {
    check_cuda(cudaEventRecord(event.get(), first), "cudaEventRecord");
    check_cuda(cudaStreamWaitEvent(then, event.get(), 0), "cudaStreamWaitEvent");
  };
  const auto enqueue = [&] {
    for (const OwnedStream& branch : streams) order(stream, branch.get());
    for (std::size_t call = 0; call < calls.count; ++call) calls.make(call, lanes[call % branches]);
    for (const OwnedStream& branch : streams) order(branch.get(), stream);
  };
  return {std::to_string(branches) + " branches",
          [replay = replay_of(enqueue, stream), scratch] { replay(); }};
}

}  // namespace nppbatch::bench
