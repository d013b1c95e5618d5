#include "tests/differential/machine.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <vector>

#include <nppbatch/error.hpp>

#include "tests/differential/kernels.hpp"
#include "tests/differential/player.hpp"

namespace nppbatch::test::differential {
namespace {

/// Far more than any of the statistics asks for at these sizes.
constexpr std::size_t scratch_bytes = 4 << 20;

constexpr int pinned_bytes = bytes_of(Zone::pinned), pageable_bytes = bytes_of(Zone::pageable);

CudaMemory<std::uint8_t> pinned_if_possible(Backend backend, std::size_t bytes) {
  if (backend == Backend::gpu) return pinned_memory<std::uint8_t>(bytes);
  return {new std::uint8_t[bytes], [](void* memory) {
            delete[] static_cast<std::uint8_t*>(memory);
            return cudaSuccess;
          }};
}

/// The trial's jobs, with those that NPP may get wrong cut into strips too narrow for its fault.
/// One that a batch leaves to NPP as well stays whole.
std::vector<Job> jobs_of_the_loop(const Trial& trial) {
  constexpr int wide = 128, strip = 64;
  std::vector<Job> jobs;
  for (const Job& job : trial.jobs) {
    const bool left_to_npp =
        !job.function->has(fused_bottom_up) &&
        std::any_of(job.operands.begin(), job.operands.end(), std::mem_fn(&Operand::bottom_up));
    if (!job.function->has(in_strips) || job.size.width < wide || left_to_npp) {
      jobs.push_back(job);
      continue;
    }
    for (int x = 0; x < job.size.width; x += strip) {
      Job& part = jobs.emplace_back(job);
      part.size.width = std::min(strip, job.size.width - x);
      for (Operand& operand : part.operands) {
        operand.size = part.size;
        operand.offset += x;
      }
    }
  }
  return jobs;
}

}  // namespace

Machine::Machine(Runtime& runtime, Strategy strategy)
    : runtime_(runtime),
      strategy_(strategy),
      device_(runtime.allocate<std::uint8_t>(device_bytes + max_shift)),
      before_rebind_(runtime.allocate<std::uint8_t>(device_bytes)),
      scratch_(runtime.allocate<std::uint8_t>(scratch_bytes)),
      pinned_(pinned_if_possible(runtime.backend(), pinned_bytes + device_bytes)),
      pageable_(pageable_bytes) {
  if (runtime.backend() == Backend::gpu) stream_ = own_stream_.emplace().get();
}

Addresses Machine::addresses(std::uint8_t* device) {
  return {device + start_of(Zone::integers), device + start_of(Zone::halves),
          device + start_of(Zone::floats), pinned_.get(), pageable_.data()};
}

void Machine::copy(void* to, const void* from, std::size_t bytes) {
  if (own_stream_) return copy_async(to, from, bytes, stream_);
  std::memcpy(to, from, bytes);
}

void Machine::wait() {
  if (own_stream_) synchronize(stream_);
}

// The upload is left in flight, so the jobs must follow the stream's earlier work.
void Machine::load(const Contents& contents, int shift) {
  wait();  // A trial that threw may have left work behind.
  std::uint8_t* const staging = pinned_.get() + pinned_bytes;
  std::memcpy(staging, contents.data(), device_bytes);
  std::memcpy(pinned_.get(), &contents[start_of(Zone::pinned)], pinned_bytes);
  std::memcpy(pageable_.data(), &contents[start_of(Zone::pageable)], pageable_bytes);
  copy(device_.data() + shift, staging, device_bytes);
}

void Machine::store(Contents& contents, int shift) {
  std::uint8_t* const staging = pinned_.get() + pinned_bytes;
  copy(staging, device_.data() + shift, device_bytes);
  wait();
  std::memcpy(contents.data(), staging, device_bytes);
  std::memcpy(&contents[start_of(Zone::pinned)], pinned_.get(), pinned_bytes);
  std::memcpy(&contents[start_of(Zone::pageable)], pageable_.data(), pageable_bytes);
}

void Machine::run_loop(const Trial& trial, Contents& contents) {
  load(contents, trial.shift);
  const Addresses zones = addresses(device_.data() + trial.shift);
  const std::vector<Job> jobs = jobs_of_the_loop(trial);
  if (own_stream_) {
    Player player(zones, runtime_.context(stream_), scratch_.data());
    for (const Job& job : jobs) player.play(job);
  } else {
    for (const Job& job : jobs) {
      Batch batch;
      Player player(zones, batch, false);
      player.play(job);
      runtime_.run(batch);
    }
  }
  store(contents, trial.shift);
}

// A function that is not safe to overlap is refused under capture, which must be left unharmed.
bool Machine::replayed(const std::function<void()>& enqueue) {
  Capture capture(stream_);
  try {
    enqueue();
  } catch (const Unsupported&) {
    capture.end();
    ++refused_captures_;
    return false;
  }
  capture.end();
  capture.replay();
  ++captures_;
  return true;
}

void Machine::run_batch(const Trial& trial, Contents& contents) {
  std::uint8_t* const device = device_.data() + trial.shift;
  Batch batch;
  Player player(addresses(trial.way == Way::rebind ? before_rebind_.data() : device), batch,
                trial.capturable_tasks);
  for (const Job& job : trial.jobs) player.play(job);

  const bool submitted = trial.way == Way::submit || trial.way == Way::captured_submit;
  Plan plan = submitted ? Plan() : runtime_.plan(batch, strategy_);
  if (trial.way == Way::rebind) plan.rebind({Move(before_rebind_.data(), device, device_bytes)});
  plans += submitted ? 0 : 1;
  renamed_plans += !submitted && plan.summary().versions != 0 ? 1 : 0;
  const auto enqueue = [&] {
    return submitted ? runtime_.submit(batch, stream_, strategy_) : plan.launch(stream_);
  };

  load(contents, trial.shift);
  if (trial.captured()) {
    if (!replayed(enqueue)) enqueue();
  } else {
    // These kernels take less time than a launch, and so would never meet. Held back until all are
    // enqueued, those on different streams start together.
    constexpr int microseconds_a_job = 15;
    if (own_stream_) stall(stream_, microseconds_a_job * static_cast<int>(trial.jobs.size()));
    enqueue();
  }
  store(contents, trial.shift);
}

}  // namespace nppbatch::test::differential
