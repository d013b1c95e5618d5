#include "runtime/cuda/graph_builder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "runtime/cuda/capture_lock.hpp"
#include "runtime/cuda/commands.hpp"
#include "runtime/cuda/enqueue.hpp"

namespace nppbatch::detail::cuda {
namespace {

using Nodes = std::vector<cudaGraphNode_t>;

/// A chain of nodes, of which the first follows `fork`.
class Branch final : public CommandQueue {
 public:
  Branch(Driver& driver, cudaGraph_t graph, Nodes fork)
      : driver_(driver), graph_(graph), last_(std::move(fork)) {}

  void push(const kernels::KernelCall& call) override {
    last_ = {driver_.add_node(graph_, last_, call)};
  }
  void push(const Transfer& rows) override { last_ = {driver_.add_node(graph_, last_, rows)}; }

  const Nodes& last() const { return last_; }

 private:
  Driver& driver_;
  cudaGraph_t graph_;
  Nodes last_;
};

Owned<cudaGraph_t> from_nodes(Device& device, const engine::Program& program,
                              const Workspace* workspace, plan::StageIterator first,
                              plan::StageIterator end) {
  Driver& driver = device.driver();
  Owned<cudaGraph_t> graph(driver, driver.create_graph());
  Nodes fork;
  for (auto stage = first; stage != end; ++stage) {
    Nodes ends;
    for (std::uint32_t lane = 0; lane < stage->lanes; ++lane) {
      Branch branch(driver, graph.get(), fork);
      for (std::uint32_t i = stage->first_step + lane; i < stage->end_step; i += stage->lanes)
        push_commands(device, program, workspace, program.schedule.steps[i], branch);
      if (branch.last() != fork) ends.push_back(branch.last().front());
    }
    if (!ends.empty()) fork = std::move(ends);
  }
  return graph;
}

/// Captures what `enqueue` puts on the stream of the context that it is given. Null if it may not.
template <class Enqueue>
Owned<cudaGraph_t> by_capture(Device& device, Enqueue enqueue) {
  Driver& driver = device.driver();
  const StreamLoan stream = device.idle_stream();
  const CaptureLock lock;
  if (!lock.held()) return {};
  driver.begin_capture(stream->stream.get(), cudaStreamCaptureModeRelaxed);
  try {
    enqueue(stream->context);
  } catch (...) {
    attempt([&] { driver.destroy(driver.end_capture(stream->stream.get())); });
    throw;
  }
  return {driver, driver.end_capture(stream->stream.get())};
}

/// Notes how much scratch a lane is asked for, and ends the call that asks.
struct ScratchGauge final : ScratchSource {
  struct Measured {};

  void* reserve(std::size_t bytes) override {
    most = std::max(most, bytes);
    throw Measured{};
  }

  std::size_t most = 0;
};

/// A user's allocator may wait for the device, so it must not be called during the capture. This
/// grows the lanes' scratch beforehand, by what the NPP calls ask for in a capture that is thrown
/// away. False if that may not begin.
bool reserve_scratch(Device& device, const engine::Program& program, Workspace& workspace,
                     const plan::Step* first, const plan::Step* end) {
  const auto calls_npp = [&](const plan::Step& step) {
    return function_of(program, step) != nullptr;
  };
  if (std::none_of(first, end, calls_npp)) return true;

  std::array<ScratchGauge, plan::graph_lanes> gauges;
  std::vector<Warning> ignored;
  Enqueuer enqueuer(device, program, &workspace, ignored);
  const Owned<cudaGraph_t> graph = by_capture(device, [&](const NppStreamContext& context) {
    for (const plan::Step* step = first; step != end; ++step) {
      try {
        if (calls_npp(*step)) enqueuer.call(*step, Lane(context, gauges[step->lane]));
      } catch (const ScratchGauge::Measured&) {  // The gauge has the size.
      }
    }
  });
  if (graph.get() == nullptr) return false;
  for (std::size_t lane = 0; lane < gauges.size(); ++lane) {
    if (gauges[lane].most != 0) workspace.lane_scratch(lane).reserve(gauges[lane].most);
  }
  return true;
}

}  // namespace

Owned<cudaGraph_t> make_graph(Device& device, const engine::Program& program, Workspace* workspace,
                              plan::StageIterator first, plan::StageIterator end,
                              std::vector<Warning>& warnings) {
  const plan::Step* first_step = program.schedule.steps.data() + first->first_step;
  const plan::Step* end_step = program.schedule.steps.data() + (end - 1)->end_step;
  if (std::all_of(first_step, end_step, has_commands))
    return from_nodes(device, program, workspace, first, end);

  if (device.options().allocator &&
      !reserve_scratch(device, program, *workspace, first_step, end_step)) {
    return {};
  }
  Enqueuer enqueuer(device, program, workspace, warnings);
  return by_capture(device, [&](const NppStreamContext& context) {
    for (auto stage = first; stage != end; ++stage) enqueuer.as_branches(*stage, context);
  });
}

}  // namespace nppbatch::detail::cuda
