#include <nppbatch/runtime.hpp>

#include <utility>

#include "runtime/api/make_engine.hpp"
#include "runtime/api/plan_state.hpp"
#include "runtime/cuda/cuda_driver.hpp"
#include "runtime/engine/trace.hpp"

namespace nppbatch {
namespace {

Options with_backend(Backend backend) {
  Options options;
  options.backend = backend;
  return options;
}

}  // namespace

Runtime::Runtime() : Runtime(Options()) {}
Runtime::Runtime(Backend backend) : Runtime(with_backend(backend)) {}
Runtime::Runtime(const Options& options)
    : engine_(detail::api::make_engine(options, detail::cuda::make_cuda_driver())) {}
Runtime::Runtime(std::shared_ptr<detail::engine::Engine> engine) noexcept
    : engine_(std::move(engine)) {}

Backend Runtime::backend() const noexcept { return engine_->options().backend; }
const Options& Runtime::options() const noexcept { return engine_->options(); }
const std::vector<DeviceInfo>& Runtime::devices() const noexcept { return engine_->devices(); }

Submission Runtime::submit(const Batch& batch, Stream stream, Strategy strategy) {
  const detail::engine::Trace trace("nppbatch submit");
  return engine_->submit(batch.recording(), stream, strategy);
}

Submission Runtime::run(const Batch& batch, Strategy strategy, Place place) {
  const detail::engine::Trace trace("nppbatch run");
  return engine_->run(batch.recording(), strategy, place);
}

Plan Runtime::plan(const Batch& batch, Strategy strategy) {
  return Plan(std::make_unique<detail::api::PlanState>(engine_, batch.recording(), strategy));
}

Lease Runtime::lease(Place place) { return engine_->lease(place); }
NppStreamContext Runtime::context(Stream stream) { return engine_->context(stream); }
void Runtime::synchronize() { engine_->synchronize(); }
void Runtime::trim() { engine_->trim(); }

Counters Runtime::counters() const noexcept {
  const detail::engine::Tally& tally = engine_->tally();
  return {tally.batches,  tally.jobs,        tally.launches,     tally.calls,
          tally.warnings, tally.allocations, tally.device_bytes, tally.pinned_bytes};
}

}  // namespace nppbatch
