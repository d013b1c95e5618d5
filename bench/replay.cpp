#include "bench/replay.hpp"

#include <memory>
#include <utility>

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

std::function<void()> replay_of(const std::function<void()>& enqueue, cudaStream_t stream) {
  const Graph graph = capture(stream, enqueue);
  cudaGraphExec_t instance = nullptr;
  check_cuda(cudaGraphInstantiate(&instance, graph.get(), 0), "cudaGraphInstantiate");
  return [replay = std::shared_ptr<CUgraphExec_st>(instance, cudaGraphExecDestroy), stream] {
    check_cuda(cudaGraphLaunch(replay.get(), stream), "cudaGraphLaunch");
  };
}

Forms direct_and_replayed(Forms forms, cudaStream_t stream) {
  const std::size_t direct = forms.size();
  for (std::size_t i = 0; i < direct; ++i) {
    Contender graph = forms[i];
    graph.label += ", as a graph";
    // The direct form owns the memory that the graph names.
    graph.enqueue = [owner = graph.enqueue, replay = replay_of(graph.enqueue, stream)] {
      replay();
    };
    forms.push_back(std::move(graph));
  }
  return forms;
}

}  // namespace nppbatch::bench
