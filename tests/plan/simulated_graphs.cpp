// The simulated driver's stream capture and graphs.
#include <algorithm>
#include <utility>

#include <nppbatch/error.hpp>

#include "tests/plan/simulated_driver.hpp"

namespace nppbatch::test {

using namespace detail;
using namespace detail::jobs;
using namespace detail::kernels;
using namespace detail::plan;
using namespace detail::cuda;

void SimulatedDriver::harm(Capture& capture, const char* call) {
  capture.invalid = true;
  violations.push_back(std::string(call) + " harmed a capture");
  throw CudaError(violations.back(), cudaErrorStreamCaptureUnsupported);
}

void SimulatedDriver::may_block(const char* call) {
  const cudaStreamCaptureMode mode = thread().mode;
  if (mode == cudaStreamCaptureModeRelaxed) return;
  for (auto& [id, object] : objects_) {
    Capture* capture = object.capture.get();
    if (capture == nullptr || capture->mode == cudaStreamCaptureModeRelaxed) continue;
    if (capture->thread == std::this_thread::get_id() ||
        (mode == cudaStreamCaptureModeGlobal && capture->mode == cudaStreamCaptureModeGlobal)) {
      harm(*capture, call);
    }
  }
}

void SimulatedDriver::touch_whole_device(const char* call) {
  const Lock lock(mutex_);
  for (auto& [id, object] : objects_) {
    if (!object.capture || object.callers) continue;
    object.capture->invalid = true;
    violations.push_back(std::string(call) + " collided with a capture");
  }
}

/// CUDA does allow events under capture, but a stream forked by one stays in the capture.
SimulatedDriver::Object& SimulatedDriver::uncaptured(cudaStream_t stream, const char* call) {
  Object& object = stream_of(stream);
  if (object.capture) harm(*object.capture, call);
  return object;
}

SimulatedDriver::Capture& SimulatedDriver::capture_of(cudaStream_t stream) {
  Capture* capture = stream_of(stream).capture.get();
  if (capture != nullptr && !capture->invalid) return *capture;
  throw CudaError("the stream has no valid capture", cudaErrorStreamCaptureInvalidated);
}

void SimulatedDriver::begin_capture(cudaStream_t stream, cudaStreamCaptureMode mode) {
  const Lock lock = begin("begin_capture");
  ++counts.captures;
  Object& object = uncaptured(stream, "begin_capture");
  object.capture = std::make_unique<Capture>(Capture{mode, std::this_thread::get_id()});
  object.capture->graph.device = object.device;
}

cudaGraph_t SimulatedDriver::end_capture(cudaStream_t stream) {
  const Lock lock(mutex_);
  // The capture is over even if this call fails.
  const std::unique_ptr<Capture> capture = std::move(stream_of(stream).capture);
  begin("end_capture");
  if (!capture || capture->invalid) {
    throw CudaError("the capture was invalidated", cudaErrorStreamCaptureInvalidated);
  }
  Object& graph = create("graph");
  graph.graph = std::move(capture->graph);
  return handle_of<cudaGraph_t>(graph.id);
}

std::vector<Dependency> SimulatedDriver::frontier(cudaStream_t stream) {
  const Lock lock = begin("frontier");
  const Capture& capture = capture_of(stream);
  cudaGraphEdgeData edge{};
  if (capture.programmatic) edge.type = cudaGraphDependencyTypeProgrammatic;
  std::vector<Dependency> frontier;
  for (const std::size_t node : capture.frontier)
    frontier.push_back({handle_of<cudaGraphNode_t>(node + 1), edge});
  return frontier;
}

void SimulatedDriver::set_frontier(cudaStream_t stream, const std::vector<Dependency>& frontier) {
  const Lock lock = begin("set_frontier");
  std::set<std::size_t> distinct;
  for (const Dependency& dependency : frontier) distinct.insert(address_of(dependency.node) - 1);
  require(distinct.size() == frontier.size(), "a dependency given twice");
  Capture& capture = capture_of(stream);
  capture.frontier.assign(distinct.begin(), distinct.end());
  capture.programmatic = std::any_of(frontier.begin(), frontier.end(), [](const Dependency& each) {
    return each.edge.type == cudaGraphDependencyTypeProgrammatic;
  });
}

void SimulatedDriver::tie_to_capture(cudaStream_t stream, void* object, void (*release)(void*)) {
  const std::shared_ptr<void> tie(object, release);
  const Lock lock = begin("tie_to_capture");
  capture_of(stream).graph.ties.push_back(tie);
}

cudaGraph_t SimulatedDriver::create_graph() {
  const Lock lock = begin("create_graph");
  Object& graph = create("graph");
  graph.graph.device = graph.device;
  return handle_of<cudaGraph_t>(graph.id);
}

cudaGraphNode_t SimulatedDriver::add_node(cudaGraph_t graph,
                                          const std::vector<cudaGraphNode_t>& after,
                                          const KernelCall& call) {
  const Lock lock = begin("add a kernel node");
  return append(graph, after, node_of(call));
}

cudaGraphNode_t SimulatedDriver::add_node(cudaGraph_t graph,
                                          const std::vector<cudaGraphNode_t>& after,
                                          const Transfer& rows) {
  const Lock lock = begin("add a copy node");
  return append(graph, after, node_of(rows));
}

cudaGraphNode_t SimulatedDriver::append(cudaGraph_t graph,
                                        const std::vector<cudaGraphNode_t>& after, Node node) {
  Graph& to = object_of(graph).graph;
  require(thread().device == to.device, "a node added with another device current");
  std::set<std::size_t> distinct;
  for (cudaGraphNode_t earlier : after) distinct.insert(address_of(earlier) - 1);
  require(distinct.size() == after.size(), "a dependency given twice");
  node.after.assign(distinct.begin(), distinct.end());
  to.nodes.push_back(std::move(node));
  return handle_of<cudaGraphNode_t>(to.nodes.size());
}

void SimulatedDriver::destroy(cudaGraph_t graph) noexcept { remove(graph); }

cudaGraphExec_t SimulatedDriver::instantiate(cudaGraph_t graph) {
  const Lock lock = begin("instantiate");
  may_block("instantiate");
  ++counts.instantiations;
  Object& executable = create("executable graph");
  executable.graph = object_of(graph).graph;
  return handle_of<cudaGraphExec_t>(executable.id);
}

bool SimulatedDriver::update(cudaGraphExec_t executable, cudaGraph_t graph) {
  const Lock lock = begin("update");
  Graph& old = object_of(executable).graph;
  const Graph& fresh = object_of(graph).graph;
  const auto alike = [](const Node& a, const Node& b) {
    return a.type == b.type && a.after == b.after;
  };
  if (old.device != fresh.device || !std::equal(old.nodes.begin(), old.nodes.end(),
                                                fresh.nodes.begin(), fresh.nodes.end(), alike)) {
    return false;
  }
  old = fresh;
  return true;
}

void SimulatedDriver::launch(cudaGraphExec_t executable, cudaStream_t stream) {
  const Lock lock = begin("launch a graph");
  Object& on = uncaptured(stream, "launching a graph");
  Object& launched = object_of(executable);
  require(thread().device == on.device && launched.graph.device == on.device,
          "a graph launched on another device");
  // Launches of one executable graph follow each other.
  const std::size_t fork = mark(on, launched.last);
  Timeline::Ids ids;
  for (const Node& node : launched.graph.nodes) {
    Timeline::Ids after{fork};
    for (const std::size_t earlier : node.after) after.push_back(ids[earlier]);
    Work work = node.start();
    work.in_graph = true;
    work.follows_programmatically = node.follows_programmatically;
    ids.push_back(start(std::move(work), on, std::move(after)));
  }
  ids.push_back(fork);
  Work end{""};
  end.on_finish = [kept_until_then = launched.graph.ties] {};
  launched.last = on.last = {start(std::move(end), on, std::move(ids))};
}

void SimulatedDriver::destroy(cudaGraphExec_t executable) noexcept {
  const Lock lock(mutex_);
  attempt([this] { may_block("destroying an executable graph"); });
  remove(executable);
}

}  // namespace nppbatch::test
