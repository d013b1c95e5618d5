#include "tests/npp/survey/examiner.hpp"

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <vector>

#include <nppbatch/device.hpp>

#include "runtime/npp/invoke.hpp"

namespace nppbatch::test::survey {
namespace {

using detail::npp::Binding;

/// A watcher sees a rewrite in about half of the rows, and a signal is one row.
constexpr int races_of_an_image = 3, races_of_a_signal = 12;
/// What poison or an old output does to a result, it does every time. A difference that none of
/// this many further rounds shows is a glitch of NPP's, which a plain loop would meet as well.
constexpr int confirming_rounds = 16;
constexpr std::size_t zeroed_scratch_bytes = 8 << 20;

void check(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorName(status));
}

bool only_kernels_and_memsets(cudaGraph_t graph) {
  std::size_t count = 0;
  check(cudaGraphGetNodes(graph, nullptr, &count));
  std::vector<cudaGraphNode_t> nodes(count);
  if (count != 0) check(cudaGraphGetNodes(graph, nodes.data(), &count));
  return std::all_of(nodes.begin(), nodes.end(), [](cudaGraphNode_t node) {
    cudaGraphNodeType type{};
    check(cudaGraphNodeGetType(node, &type));
    return type == cudaGraphNodeTypeKernel || type == cudaGraphNodeTypeMemset;
  });
}

bool differs(const Observation& seen) {
  return (seen.differing[poisoned] | seen.differing[stale] | seen.differing[replayed]) != 0;
}

std::string flaw_in(const Observation& seen, const Trial& trial) {
  if (seen.strays != 0) return "writes outside its outputs, up to " + trial.locate(seen.last_stray);
  if (seen.differing[repeated] != 0) return "";
  if (seen.differing[poisoned] != 0) return "reads outside its footprint";
  return seen.differing[stale] != 0 ? "depends on the old bytes of an output" : "";
}

}  // namespace

Examiner::Examiner() {
  check(cudaMalloc(reinterpret_cast<void**>(&arena_.operands), Arena::bytes));
  check(cudaMalloc(reinterpret_cast<void**>(&arena_.buffers), 2 * Arena::buffer_bytes));
  check(cudaMalloc(reinterpret_cast<void**>(&outputs_), Arena::bytes));
  check(cudaMalloc(reinterpret_cast<void**>(&seen_), sizeof *seen_));
  check(cudaStreamCreateWithFlags(&non_blocking_, cudaStreamNonBlocking));
  check(cudaStreamCreateWithFlags(&beside_, cudaStreamNonBlocking));
  check(cudaStreamCreate(&blocking_));
  context_ = stream_context(non_blocking_);
}

void* Examiner::reserve(std::size_t bytes) {
  if (bytes > 2 * Arena::buffer_bytes) throw std::logic_error("no room for the scratch");
  return arena_.buffers;
}

int Examiner::call(const Binding& function, const Trial& trial, const NppStreamContext& context) {
  std::uint64_t words[detail::max_call_words];
  std::copy_n(trial.words, detail::max_call_words, words);
  return detail::npp::invoke(function, words, {}, Lane(context, *this));
}

/// Some functions read scratch that they have not written, so it is the same in every pass.
void Examiner::prepare(const Binding& function, const Trial& trial, Pass pass) {
  fill(trial.slots, pass, arena_.operands, stream_);
  std::uint8_t* buffer = arena_.buffers;
  for (const detail::npp::ParameterFacts& parameter : function.interface.parameters) {
    if (parameter.part != detail::npp::Part::buffer) continue;
    check(cudaMemsetAsync(buffer, 0, zeroed_scratch_bytes, stream_));
    buffer += Arena::buffer_bytes;
  }
}

int Examiner::run_pass(const Binding& function, Trial& trial, Pass pass) {
  trial.pad_host_arrays(pass == poisoned ? 0x3f : 0);
  prepare(function, trial, pass);
  const int status = call(function, trial, context_);
  judge(trial.slots, pass, arena_.operands, outputs_, seen_, stream_);
  return status;
}

/// False if the call cannot be captured as kernels and memsets.
bool Examiner::replay(const Binding& function, Trial& trial) {
  NppStreamContext context = context_;
  context.hStream = blocking_;
  // The capture of a blocking stream ends if a function so much as touches stream 0.
  check(cudaStreamBeginCapture(blocking_, cudaStreamCaptureModeGlobal));
  const int status = call(function, trial, context);
  cudaGraph_t graph = nullptr;
  if (cudaStreamEndCapture(blocking_, &graph) != cudaSuccess) {
    static_cast<void>(cudaGetLastError());
    return false;
  }
  const bool plain = status >= 0 && only_kernels_and_memsets(graph);
  if (plain) {
    cudaGraphExec_t executable = nullptr;
    check(cudaGraphInstantiate(&executable, graph, 0));
    trial.without_host_arrays([&] {
      prepare(function, trial, replayed);
      check(cudaGraphLaunch(executable, stream_));
      judge(trial.slots, replayed, arena_.operands, outputs_, seen_, stream_);
      check(cudaStreamSynchronize(stream_));
    });
    check(cudaGraphExecDestroy(executable));
  }
  check(cudaGraphDestroy(graph));
  return plain;
}

/// Runs the passes that follow the baseline. False if the call cannot be captured.
bool Examiner::compare_passes(const Binding& function, Trial& trial) {
  for (const Pass pass : {repeated, poisoned, stale}) run_pass(function, trial, pass);
  return function.concurrency != detail::jobs::Concurrency::unsafe && replay(function, trial);
}

Observation Examiner::observe_again(const Binding& function, Trial& trial) {
  check(cudaMemsetAsync(seen_->differing, 0, sizeof seen_->differing, stream_));
  for (int i = 0; i < confirming_rounds; ++i) {
    run_pass(function, trial, baseline);
    compare_passes(function, trial);
  }
  return observation();
}

void Examiner::race(const Binding& function, const Trial& trial) {
  const bool rows = function.layout.image && function.layout.results.empty();
  start_watching(trial.slots, arena_.operands, seen_, stream_, beside_);
  for (int i = 0; i < (rows ? races_of_an_image : races_of_a_signal); ++i) {
    call(function, trial, context_);
  }
  stop_watching(seen_, stream_);
}

Observation Examiner::observation() {
  Observation seen{};
  check(cudaDeviceSynchronize());
  check(cudaMemcpy(&seen, seen_, sizeof seen, cudaMemcpyDeviceToHost));
  return seen;
}

void Examiner::examine(const Binding& function, Placement placement, Findings& findings) {
  // An unsafe function may do some of its work on stream 0, and is right only on a blocking stream.
  stream_ = function.concurrency == detail::jobs::Concurrency::unsafe ? blocking_ : non_blocking_;
  context_.hStream = stream_;
  for (const auto& [geometry, mode] : trials_of(function, placement)) {
    std::snprintf(findings.trial, sizeof findings.trial, "%dx%d, mode %d", geometry.size.width,
                  geometry.size.height, mode);
    Trial trial(function, geometry, mode, arena_);
    check(cudaMemsetAsync(seen_, 0, sizeof *seen_, stream_));
    if (const int status = run_pass(function, trial, baseline); status < 0) {
      findings.refusal = status;
      static_cast<void>(cudaGetLastError());
      check(cudaDeviceSynchronize());
      continue;
    }
    const bool captured = compare_passes(function, trial);
    Observation seen = observation();
    if (seen.differing[repeated] == 0 && differs(seen)) {
      // Only the differences are counted anew: a stray write is a flaw however rare.
      seen = observe_again(function, trial);
      findings.glitches += differs(seen) ? 0 : 1;
    }
    const bool steady = seen.differing[repeated] == 0;
    const bool capturable = captured && (!steady || seen.differing[replayed] == 0);
    // What never overlaps has no neighbours to race, and nor has a row with no gap beside it.
    if (capturable && !geometry.gapless) {
      race(function, trial);
      seen = observation();
    }

    findings.conclusive += steady && seen.changed != 0 ? 1 : 0;
    (capturable && seen.gave_up == 0 ? findings.captured : findings.uncapturable) |=
        1U << trial.interpolation();
    findings.write_unit = std::max(findings.write_unit, seen.write_unit);
    if (const std::string flaw = flaw_in(seen, trial); !flaw.empty() && findings.flaw[0] == 0) {
      std::snprintf(findings.flaw, sizeof findings.flaw, "%s (%s)", flaw.c_str(), findings.trial);
    }
  }
}

}  // namespace nppbatch::test::survey
