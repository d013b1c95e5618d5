#include "bench/npp_graph.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "bench/gpu.hpp"

namespace nppbatch::bench {
namespace {

using Graph = std::shared_ptr<CUgraph_st>;

Graph capture(cudaStream_t stream, const std::function<void()>& enqueue) {
  check_cuda(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal),
             "starting a capture");
  cudaGraph_t graph = nullptr;
  try {
    enqueue();
  } catch (...) {
    if (cudaStreamEndCapture(stream, &graph) == cudaSuccess) cudaGraphDestroy(graph);
    throw;
  }
  check_cuda(cudaStreamEndCapture(stream, &graph), "ending a capture");
  return {graph, cudaGraphDestroy};
}

}  // namespace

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
  const Graph graph = capture(stream, [&] {
    for (const OwnedStream& branch : streams) order(stream, branch.get());
    for (std::size_t call = 0; call < calls.count; ++call) calls.make(call, lanes[call % branches]);
    for (const OwnedStream& branch : streams) order(branch.get(), stream);
  });

  cudaGraphExec_t instance = nullptr;
  check_cuda(cudaGraphInstantiate(&instance, graph.get(), 0), "cudaGraphInstantiate");
  const std::shared_ptr<CUgraphExec_st> replay(instance, cudaGraphExecDestroy);
  return {std::to_string(branches) + " branches", [replay, scratch, stream] {
            check_cuda(cudaGraphLaunch(replay.get(), stream), "cudaGraphLaunch");
          }};
}

}  // namespace nppbatch::bench
