#include "runtime/cuda/device.hpp"

#include <atomic>
#include <cstring>
#include <utility>

namespace nppbatch::detail::cuda {
namespace {

/// Past this much pinned memory, a submit waits for staging to come free.
constexpr std::uint64_t max_pinned_bytes = 256 << 20;

template <class T>
bool unused(const T& holder) {
  return !holder.last_use || holder.last_use->reached();
}

}  // namespace

PoolStream::PoolStream(Device& device)
    : driver(device.driver()),
      stream(driver, driver.create_stream(device.options().stream_priority)),
      event(driver, driver.create_event()),
      context(make_context(device.info(), stream.get(), cudaStreamNonBlocking)),
      scratch(device.heap()) {}

PoolStream::~PoolStream() {
  attempt([this] {
    const Scope scope(driver, context.nCudaDeviceId);
    driver.synchronize(stream.get());
  });
}

Device::Device(const std::shared_ptr<Driver>& driver, const DeviceInfo& info,
               const Options& options, engine::Tally& tally)
    : driver_(*driver),
      info_(info),
      options_(options),
      tally_(tally),
      heap_(driver, info.id, plan::MemoryKind::device, options.allocator, tally),
      pinned_heap_(driver, info.id, plan::MemoryKind::pinned, nullptr, tally),
      in_flight_(driver, info.id, options.max_in_flight) {}

Device::~Device() {
  const std::lock_guard lock(returns_->mutex);
  returns_->open = false;
}

StreamLoan Device::lane(std::uint64_t origin, bool needed) {
  StreamLoan loan = lanes_.borrow_if([&](const PoolStream& lane) { return lane.origin == origin; });
  if (!loan)
    loan =
        lanes_.borrow_if([&](const PoolStream& lane) { return driver_.reached(lane.event.get()); });
  if (!loan && (needed || lanes_.size() < static_cast<std::size_t>(options_.streams)))
    loan = lanes_.create(*this);
  if (loan) loan->origin = origin;
  return loan;
}

void Device::drain(cudaStream_t stream) {
  // Unlike cudaStreamSynchronize, an event also follows what the legacy stream implies.
  const StreamLoan borrowed = idle_stream();
  driver_.record(borrowed->event.get(), stream);
  driver_.synchronize(borrowed->event.get());
}

WorkspaceLoan Device::submit_workspace(std::uint64_t stream) {
  // Asking CUDA holds up every other thread at this shelf, so that comes second.
  WorkspaceLoan loan = submit_workspaces_.borrow_if([&](const Workspace& workspace) {
    return !workspace.last_use || workspace.last_use->known_to_precede(stream);
  });
  if (!loan) loan = submit_workspaces_.borrow_if(unused<Workspace>);
  return loan ? std::move(loan) : submit_workspaces_.create(heap_, pinned_heap_);
}

WorkspaceLoan Device::plan_workspace() {
  WorkspaceLoan loan = plan_workspaces_.borrow_if(unused<Workspace>);
  return loan ? std::move(loan) : plan_workspaces_.create(heap_, pinned_heap_);
}

void Device::free_cache_workspaces() { cache_workspaces_.discard_if(unused<Workspace>); }

void Device::tie_to_capture(cudaStream_t stream, WorkspaceLoan workspace) {
  struct Tie {
    std::shared_ptr<Returns> returns;
    std::shared_ptr<Allocator> allocator;  ///< A pool would free the workspace with itself.
    WorkspaceLoan workspace;
    Tie* next_orphan = nullptr;
  };
  driver_.tie_to_capture(stream, new Tie{returns_, options_.allocator, std::move(workspace)},
                         [](void* object) {
                           auto* tie = static_cast<Tie*>(object);
                           const std::shared_ptr<Returns> returns = tie->returns;
                           const std::lock_guard lock(returns->mutex);
                           if (returns->open) return delete tie;
                           // The runtime is gone and this callback may not call CUDA, so the memory
                           // stays until the process ends. The list tells leak checkers that this
                           // is meant.
                           static std::atomic<Tie*> orphans{nullptr};
                           tie->next_orphan = orphans.exchange(tie);
                         });
}

engine::Shelf<Staging>::Loan Device::stage(const kernels::Tables& tables) {
  constexpr std::ptrdiff_t most_queries = 4;
  engine::Shelf<Staging>::Loan loan = staging_.borrow_oldest_if([](const Staging& staging) {
    return !staging.last_use || staging.last_use->known_reached();
  });
  if (!loan) loan = staging_.borrow_oldest_if(unused<Staging>, most_queries);
  if (!loan && tally_.pinned_bytes >= max_pinned_bytes) {
    loan = staging_.borrow_oldest_if([](const Staging& /*staging*/) { return true; });
    if (loan && loan->last_use) loan->last_use->wait();
  }
  if (!loan) loan = staging_.create(pinned_heap_);
  std::memcpy(loan->block.reserve(tables.size()), tables.data(), tables.size());
  return loan;
}

int Device::resident_blocks(const void* kernel) {
  const std::lock_guard lock(mutex_);
  int& blocks = resident_blocks_[kernel];
  if (blocks == 0) blocks = driver_.resident_blocks(kernel, tuning::block_threads);
  return blocks;
}

bool Device::release_over(std::uint64_t limit) {
  const auto excessive = [&](const auto& holder) {
    return holder.size() > limit && unused(holder);
  };
  if (tally_.device_bytes + tally_.pinned_bytes <= limit || !in_flight_.idle()) return false;
  const bool submits = submit_workspaces_.discard_if(excessive);
  const bool plans = plan_workspaces_.discard_if(excessive);
  return staging_.discard_if(excessive) || submits || plans;
}

void Device::trim() {
  submit_workspaces_.discard_if(unused<Workspace>);
  plan_workspaces_.discard_if(unused<Workspace>);
  free_cache_workspaces();
  staging_.discard_if(unused<Staging>);
  leases_.discard_if([](const PoolStream& /*stream*/) { return true; });
}

}  // namespace nppbatch::detail::cuda
