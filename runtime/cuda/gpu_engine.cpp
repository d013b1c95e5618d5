#include "runtime/cuda/gpu_engine.hpp"

#include <algorithm>
#include <functional>
#include <new>
#include <string>
#include <utility>

#include <nppbatch/error.hpp>

#include "runtime/npp/equivalent.hpp"
#include "runtime/plan/check.hpp"

namespace nppbatch::detail::cuda {
namespace {

/// Of an NPP call or a capturable task.
plan::Restraint restraint_of(jobs::Concurrency concurrency, const Options& options) {
  if (concurrency == jobs::Concurrency::unsafe) return plan::Restraint::unsafe_function;
  if (concurrency == jobs::Concurrency::unproven) return plan::Restraint::unproven_function;
  return options.allow_capture ? plan::Restraint::none : plan::Restraint::capture_not_allowed;
}

}  // namespace

GpuEngine::GpuEngine(const Options& options, std::vector<DeviceInfo> infos,
                     std::shared_ptr<Driver> driver)
    : engine::Engine(options, std::move(infos)),
      driver_(std::move(driver)),
      graphs_(options.cached_graphs) {
  for (const DeviceInfo& info : devices()) {
    gpus_.push_back(std::make_unique<Device>(driver_, info, this->options(), tally()));
  }
}

GpuEngine::~GpuEngine() {
  for (const auto& gpu : gpus_) attempt([&] { gpu->in_flight().wait(); });
  graphs_.clear();
  attempt([this] {
    const Scope scope(*driver_);
    gpus_.clear();
  });
}

void GpuEngine::check_and_order(const jobs::Recording& recording, Strategy strategy,
                                int default_device, engine::Workbench& bench) {
  if (default_device < 0) default_device = gpus_.size() == 1 ? 0 : driver_->current_device();
  const Scope scope(*driver_, default_device);
  const bool pageable =
      std::all_of(devices().begin(), devices().end(),
                  [](const DeviceInfo& device) { return device.reaches_pageable_memory; });
  check(recording,
        {*driver_, static_cast<int>(gpus_.size()), default_device, options().check_memory, pageable,
         plan::fuses(strategy)},
        bench.analysis);
  route(recording, strategy, bench.analysis);
  order(recording, strategy, *driver_, bench);
}

void GpuEngine::route(const jobs::Recording& recording, Strategy strategy,
                      plan::Analysis& analysis) const {
  const bool per_call = !plan::fuses(strategy);
  if (!per_call && recording.opaques.empty()) return;
  for (std::size_t job = 0; job < analysis.sites.size(); ++job) {
    plan::Site& site = analysis.sites[job];
    jobs::Concurrency concurrency = jobs::Concurrency::safe;
    if (site.route == plan::Route::opaque) {
      concurrency = recording.opaque_of(job).concurrency;
    } else if (site.route == plan::Route::kernel && per_call) {
      const jobs::NppFunction* equivalent = npp::find_equivalent(recording, job);
      if (equivalent == nullptr) continue;
      concurrency = recording.form_of(job).op == Op::image
                        ? recording.images().call(job).concurrency
                        : equivalent->concurrency;
      route_to_npp(recording, job, strategy, analysis);
    }
    if (site.restraint == plan::Restraint::none &&
        (site.route == plan::Route::opaque || site.route == plan::Route::npp))
      site.restraint = restraint_of(concurrency, options());
  }
}

bool GpuEngine::interchangeable(const jobs::Range& from, const jobs::Range& to) {
  const Scope scope(*driver_, gpus_.size() == 1 ? 0 : driver_->current_device());
  const plan::Mapping before = driver_->locate(from), after = driver_->locate(to);
  return before.kind != plan::MemoryKind::pageable && after.kind == before.kind &&
         after.device == before.device && after.range.holds(to) && after.is_ordinary();
}

Submission GpuEngine::submit(const jobs::Recording& recording, Stream stream, Strategy strategy) {
  Scope scope(*driver_);
  return submit(recording, strategy, scope, enter_stream(*driver_, scope, stream, gpus_.size()));
}

Submission GpuEngine::run(const jobs::Recording& recording, Strategy strategy, const Place& place) {
  Scope scope(*driver_);
  const CallersStream stream = enter(scope, place);
  if (stream.state.capturing)
    throw Unsupported("run waits for its batch, which a stream under capture cannot; use submit");
  Submission submission;
  try {
    submission = submit(recording, strategy, scope, stream);
  } catch (...) {
    // The caller has no handle on what was enqueued, and may free its memory next.
    attempt([&] { driver_->synchronize(stream.handle); });
    throw;
  }
  submission.wait();
  return submission;
}

Submission GpuEngine::submit(const jobs::Recording& recording, Strategy strategy, Scope& scope,
                             const CallersStream& stream) {
  if (!stream.state.capturing) release_excess();
  const auto bench = workbenches().borrow();
  analyse(recording, strategy, stream.device, *bench);
  if (stream.state.capturing) return add_to_capture(recording, strategy, *bench, stream);
  if (auto replayed = replay(recording, strategy, *bench, scope, stream))
    return std::move(*replayed);

  // Its memory goes back to the shelves only after the ticket has marked the end of the work.
  const auto resources = resources_.borrow();
  const auto release = [](Resources* held) {
    held->workspaces.clear();
    held->staging.clear();
    held->graphs.clear();
    held->warnings.clear();
  };
  const std::unique_ptr<Resources, decltype(release)> releaser(resources.get(), release);
  WorkspaceTaker workspaces(gpus_, resources->workspaces, [&](Device& device) {
    return device.submit_workspace(stream.state.id);
  });
  schedule(recording, bench->analysis, strategy, plan::Usage::once, workspaces, *bench);
  const engine::Program program{recording, bench->analysis, bench->schedule};

  InFlight::Ticket ticket(gpus_[stream.device]->in_flight(), stream);
  for (int device = 0; device < static_cast<int>(gpus_.size()); ++device) {
    if (needs_workspace(program.schedule, device))
      workspaces.on(device).reserve(program.schedule.needs[device]);
  }
  if (program.schedule.graphs != 0) build_graphs(gpus_, program, *resources);
  execute(gpus_, scope, program, *resources, stream, ticket.completion(), resources->warnings);
  ticket.close();
  return conclude(program, ticket.completion(), resources->warnings);
}

std::optional<Submission> GpuEngine::replay(const jobs::Recording& recording, Strategy strategy,
                                            engine::Workbench& bench, Scope& scope,
                                            const CallersStream& stream) {
  if (!graphs_.considers(recording, strategy) ||
      !transcribe(recording, bench.analysis, strategy, devices(), *driver_, bench.transcript)) {
    return std::nullopt;
  }
  const GraphCache::Loan entry = graphs_.sight(bench.transcript);
  if (!entry) return std::nullopt;
  if (!entry->executable) build(*entry, recording, strategy, bench);
  // Launches of one graph follow each other, but a submit may not wait for another stream.
  if (!entry->executable || !entry->executable->free_for(stream)) return std::nullopt;
  log().write(LogLevel::trace, "replaying the graph of a repeated batch");
  try {
    return entry->executable->launch({recording, bench.analysis, entry->schedule}, scope, stream);
  } catch (...) {
    entry->executable.reset();  // The fault may be the graph's.
    throw;
  }
}

void GpuEngine::build(GraphCache::Entry& entry, const jobs::Recording& recording, Strategy strategy,
                      engine::Workbench& bench) {
  free_dropped_graphs();  // This entry may have evicted one.
  try {
    auto executable = std::make_unique<GpuExecutable>(*this, GpuExecutable::Owner::cache);
    schedule(recording, bench.analysis, strategy, plan::Usage::replayed, *executable, bench);
    executable->load(recording, bench.analysis, bench.schedule);
    entry.schedule = bench.schedule;
    entry.executable = std::move(executable);
  } catch (const Error& error) {
    // Nobody asked for this graph. If the fault is the batch's, running it will tell.
    log().write(LogLevel::info, std::string("a repeated batch gets no graph: ") + error.what());
    free_dropped_graphs();
  } catch (const std::bad_alloc&) {
    free_dropped_graphs();
    throw;  // The analysis may be half made, if the versions had no scratch either.
  }
}

void GpuEngine::free_dropped_graphs() {
  // A fault is left for whoever waits.
  for (const auto& gpu : gpus_) attempt([&] { gpu->free_cache_workspaces(); });
}

Submission GpuEngine::add_to_capture(const jobs::Recording& recording, Strategy strategy,
                                     engine::Workbench& bench, const CallersStream& stream) {
  require_capturable(recording, bench.analysis, stream.device);
  // The graph gets memory of its own, since it may be replayed at any time and outlive any plan.
  std::vector<WorkspaceLoan> loans;
  WorkspaceTaker workspaces(gpus_, loans, std::mem_fn(&Device::plan_workspace));
  schedule(recording, bench.analysis, strategy, plan::Usage::captured, workspaces, bench);
  const engine::Program program{recording, bench.analysis, bench.schedule};
  if (needs_workspace(program.schedule, stream.device)) workspaces.on(stream.device);
  std::vector<Warning> warnings;
  capture(*gpus_[stream.device], program, std::move(loans[stream.device]), stream, warnings);
  return conclude(program, nullptr, std::move(warnings));
}

Submission GpuEngine::conclude(const engine::Program& program,
                               std::shared_ptr<const Completion> completion,
                               std::vector<Warning> warnings) {
  count(program);
  // They came lane by lane.
  const auto by_job = [](const Warning& a, const Warning& b) { return a.job < b.job; };
  if (warnings.size() > 1) std::stable_sort(warnings.begin(), warnings.end(), by_job);
  for (const Warning& warning : warnings) {
    ++tally().warnings;
    log().write(LogLevel::warning, warning.message);
  }
  return {std::move(completion), std::move(warnings)};
}

std::unique_ptr<engine::Executable> GpuEngine::make_executable() {
  return std::make_unique<GpuExecutable>(*this, GpuExecutable::Owner::plan);
}

CallersStream GpuEngine::enter(Scope& scope, const Place& place, int fallback) {
  if (place.stream()) return enter_stream(*driver_, scope, *place.stream(), gpus_.size());
  int device = fallback;
  if (place.device()) {
    device = *place.device();
    if (device < 0 || device >= static_cast<int>(gpus_.size())) {
      throw InvalidArgument("there is no device " + std::to_string(device) + "; the last is " +
                            std::to_string(gpus_.size() - 1));
    }
  }
  if (device < 0) device = driver_->current_device();
  scope.use(device);
  // This stream follows the legacy one, as users expect, without making threads wait for each
  // other.
  return {cudaStreamPerThread, driver_->inspect(cudaStreamPerThread), device};
}

engine::Engine::Memory GpuEngine::allocate(std::size_t bytes, const Place& place) {
  Scope scope(*driver_);
  const int device = enter(scope, place).device;
  free_dropped_graphs();
  return {bytes == 0 ? nullptr : gpus_[device]->heap().allocate(bytes), bytes, device};
}

void GpuEngine::deallocate(const Memory& memory) noexcept {
  if (inherited()) return;
  attempt([this] { synchronize(); });
  gpus_[memory.device]->heap().free(memory.data, memory.bytes);
}

void GpuEngine::upload(const Memory& memory, const void* host, const Place& place) {
  // The values are those of the moment of the call. CUDA has read pageable memory by the time it
  // returns, but not a vector that was pinned.
  const auto pinned = [&] {
    const Scope scope(*driver_, memory.device);
    return driver_->locate({address_of(host), address_of(host) + memory.bytes}).kind !=
           plan::MemoryKind::pageable;
  };
  transfer({memory.data, 0, host, 0, memory.bytes, 1}, memory, place, !place.stream() || pinned());
}

void GpuEngine::download(void* host, const Memory& memory, const Place& place) {
  transfer({host, 0, memory.data, 0, memory.bytes, 1}, memory, place, true);
}

void GpuEngine::transfer(const Transfer& bytes, const Memory& memory, const Place& place,
                         bool wait) {
  Scope scope(*driver_);
  const CallersStream stream = enter(scope, place, memory.device);
  if (place.device() && stream.device != memory.device) {
    throw InvalidArgument("the buffer lies on device " + std::to_string(memory.device) +
                          ", not on device " + std::to_string(stream.device));
  }
  if (stream.state.capturing) {
    throw Unsupported(
        "a buffer's upload or download cannot be captured; add a copy of pinned memory to a batch");
  }
  if (!place.stream()) synchronize();
  InFlight::Ticket ticket(gpus_[stream.device]->in_flight(), stream);
  driver_->copy(bytes, stream.handle);
  ticket.close();
  if (wait) ticket.completion()->wait();
}

Lease GpuEngine::lease(const Place& place) {
  struct Owner {
    std::shared_ptr<engine::Engine> engine;
    StreamLoan stream;
  };
  const auto destroy = [](const Owner* owner) {
    if (!forked_from_cuda()) delete owner;
  };
  Scope scope(*driver_);
  Device& device = *gpus_[enter(scope, place).device];
  const std::shared_ptr<Owner> owner(new Owner{shared_from_this(), device.leased_stream()},
                                     destroy);
  return {Lane(owner->stream->context, owner->stream->scratch), owner};
}

NppStreamContext GpuEngine::context(Stream stream) {
  Scope scope(*driver_);
  const CallersStream entered = enter_stream(*driver_, scope, stream, gpus_.size());
  return make_context(devices()[entered.device], entered.handle, flags_of(*driver_, entered));
}

void GpuEngine::synchronize() {
  refuse_forked_child();
  for (const auto& gpu : gpus_) gpu->in_flight().wait();
  free_dropped_graphs();
}

bool GpuEngine::release_scratch_over(std::uint64_t limit) {
  bool any = false;
  // A fault is left for whoever waits.
  for (const auto& gpu : gpus_) attempt([&] { any = gpu->release_over(limit) || any; });
  return any;
}

void GpuEngine::trim() {
  synchronize();
  engine::Engine::trim();
  graphs_.clear();
  const Scope scope(*driver_);
  for (const auto& gpu : gpus_) gpu->trim();
}

}  // namespace nppbatch::detail::cuda
