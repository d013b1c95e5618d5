#include "bench/gpu_workload.hpp"

#include <memory>
#include <stdexcept>

namespace nppbatch::bench {
namespace {

Strategy strategy_named(const std::string& name) {
  for (const Strategy strategy : {Strategy::sequential, Strategy::streams, Strategy::graph,
                                  Strategy::fused, Strategy::automatic}) {
    if (name == to_string(strategy)) return strategy;
  }
  throw std::logic_error("no contender is called " + name);
}

}  // namespace

Names all_contenders(const Names& more) {
  Names names{"floor", "npp_loop", "npp_graph"};
  names.insert(names.end(), more.begin(), more.end());
  names.insert(names.end(), {"sequential", "streams", "graph", "fused", "automatic", "oneshot"});
  return names;
}

Names lane_contenders() {
  Names names;
  for (const std::string strategy : {"streams", "graph"}) {
    for (int lanes = 1; lanes <= 64; lanes *= 2) {
      names.push_back(strategy + "/" + std::to_string(lanes));
    }
  }
  return names;
}

Contender launcher(Plan plan, cudaStream_t stream) {
  const PlanSummary summary = plan.summary();
  const auto shared = std::make_shared<Plan>(std::move(plan));
  Contender contender("", [shared, stream] { shared->launch(stream); });
  contender.counters["launches"] = static_cast<double>(summary.launches);
  contender.counters["calls"] = static_cast<double>(summary.calls);
  return contender;
}

Forms GpuWorkload::forms(const std::string& contender) {
  if (contender == "floor") return floor_forms(traffic_, gpu_.stream);
  if (contender == "npp_loop") return {looper()};
  if (contender == "npp_graph") {
    const NppCalls calls = npp_calls();
    return {npp_graph(calls, 32, gpu_.context), npp_graph(calls, 64, gpu_.context)};
  }
  if (contender == "oneshot") return {submitter(gpu_.runtime)};
  return {planned(contender)};
}

Contender GpuWorkload::submitter(const Runtime& runtime) const {
  return {"", [this, handle = runtime, batch = Batch()]() mutable {
            batch.clear();
            record(batch);
            handle.submit(batch, gpu_.stream);
          }};
}

Contender GpuWorkload::planned(const std::string& contender) const {
  const std::size_t slash = contender.find('/');
  Runtime runtime = gpu_.runtime;
  if (slash != std::string::npos) {
    Options options = runtime.options();
    options.streams = std::stoi(contender.substr(slash + 1));
    runtime = Runtime(options);
  }
  Batch batch;
  record(batch);
  return launcher(runtime.plan(batch, strategy_named(contender.substr(0, slash))), gpu_.stream);
}

Contender GpuWorkload::looper() const {
  const NppCalls calls = npp_calls();
  return {"", [this, calls, scratch = allocate_device(calls.scratch_bytes)] {
            npp_loop(calls, {gpu_.context, static_cast<Npp8u*>(scratch.get())});
          }};
}

void GpuWorkload::npp_loop(const NppCalls& calls, const NppLane& lane) const {
  for (std::size_t call = 0; call < calls.count; ++call) calls.make(call, lane);
}

// All ones are NaN, the index -1, and a byte above every peak.
void GpuWorkload::poison() {
  for (const Expectation& output : expectations_) {
    check_cuda(cudaMemsetAsync(output.actual, 0xFF, output.bytes, gpu_.stream), "cudaMemsetAsync");
  }
}

void GpuWorkload::check() {
  for (const Expectation& output : expectations_) verify(output, gpu_.stream);
}

void GpuWorkload::expect_the_outputs() {
  for (const Expectation& output : expectations_)
    copy_bytes(output.expected, output.actual, output.bytes, gpu_.stream);
}

void GpuWorkload::count_outputs_as_traffic() {
  traffic_.written = 0;
  for (const Expectation& output : expectations_) traffic_.written += output.bytes;
}

}  // namespace nppbatch::bench
