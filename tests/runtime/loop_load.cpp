#include "tests/runtime/loop_load.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <utility>

#include "tests/chains/random_chain.hpp"
#include "tests/runtime/cuda_census.hpp"
#include "tests/runtime/cuda_handles.hpp"

namespace nppbatch::test {
namespace {

using Bytes = Workload::Bytes;

constexpr std::size_t chain_count = 14, random_loop_count = 6;

/// Of device memory, for any one loop. The unfused calls of a random one have the last bytes.
constexpr std::size_t room = 96 << 10, unfused_calls = 8, call_bytes = 64;

Workload workload_of(const chains::RandomChain& chain, std::string name) {
  Workload made;
  made.name = std::move(name);
  made.initial = chain.initial_bytes();
  made.device_bytes = made.initial.size();
  made.record = [chain](std::uint8_t* device, std::uint8_t* /*host*/, const Workload::Next& next) {
    chain.record(device, next);
    chain.declare_temporaries(device, next());
  };
  made.forget_temporaries = [chain](Bytes& bytes) { chain.forget_temporaries(bytes); };
  return made;
}

/// Gives a loop that has no host memory unfused calls, on bytes after its own.
Workload with_unfused_calls(Workload loop) {
  const std::size_t first = loop.device_bytes;
  loop.name += " with unfused calls";
  loop.device_bytes += unfused_calls * call_bytes;
  for (Bytes* bytes : {&loop.initial, &loop.expected}) {
    bytes->resize(first);
    bytes->resize(loop.device_bytes, 0);
    for (std::size_t i = 0; i < unfused_calls; ++i) {
      // The first channel is scaled by 1.
      (*bytes)[first + i * call_bytes] = static_cast<std::uint8_t>(i + 1);
      if (bytes == &loop.expected)
        (*bytes)[first + i * call_bytes + call_bytes / 2] = static_cast<std::uint8_t>(i + 1);
    }
  }
  loop.record = [first, record = loop.record](std::uint8_t* device, std::uint8_t* host,
                                              const Workload::Next& next) {
    record(device, host, next);
    for (std::size_t i = 0; i < unfused_calls; ++i) {
      std::uint8_t* const own = device + first + i * call_bytes;
      add_unfused_call(next(), own, own + call_bytes / 2, 1);
    }
  };
  return loop;
}

/// A stream, and memory in which one loop after another runs.
class Bench {
 public:
  explicit Bench(Runtime& runtime) : memory_(runtime.allocate<std::uint8_t>(room)) {
    if (runtime.backend() == Backend::gpu) own_.emplace();
  }

  cudaStream_t stream() const { return own_ ? own_->get() : nullptr; }
  std::uint8_t* device() { return memory_.data(); }
  std::uint8_t* host() { return host_.data(); }

  void load(const Workload& loop) {
    const auto host = loop.initial.begin() + static_cast<std::ptrdiff_t>(loop.device_bytes);
    Bytes bytes(loop.initial.begin(), host);
    bytes.resize(room);
    memory_.upload(bytes, stream());
    std::copy(host, loop.initial.end(), host_.begin());
  }

  void check(const Workload& loop, const std::string& how) const {
    Bytes got = memory_.download(stream());
    const auto end = got.begin() + static_cast<std::ptrdiff_t>(loop.device_bytes);
    if (std::any_of(end, got.end(), [](std::uint8_t byte) { return byte != 0; }))
      throw std::runtime_error(loop.name + " wrote past its memory, " + how);
    got.resize(loop.initial.size());
    std::copy_n(host_.begin(), got.size() - loop.device_bytes, got.data() + loop.device_bytes);
    const std::string difference = loop.difference(std::move(got));
    if (!difference.empty()) throw std::runtime_error(difference + ", " + how);
  }

 private:
  std::optional<OwnStream> own_;
  Buffer<std::uint8_t> memory_;
  Bytes host_ = Bytes(RandomLoop::host_bytes);
};

}  // namespace

LoopLoad::LoopLoad(Runtime& runtime) {
  const bool on_gpu = runtime.backend() == Backend::gpu;
  const auto add = [&](Workload loop, bool repeats) {
    if (repeats) repeated_.push_back(loops_.size());
    loops_.push_back(std::move(loop));
  };
  Bench bench(runtime);
  const auto is_renamed = [&](const Workload& loop) {
    return runtime.plan(loop.batch(bench.device(), bench.host())).summary().versions != 0;
  };

  for (std::uint64_t seed = 0, taken = 0; taken < chain_count; ++seed) {
    const chains::RandomChain chain(seed);
    if (chain.initial_bytes().size() + unfused_calls * call_bytes > room) continue;
    Workload loop = workload_of(chain, "random chain " + std::to_string(seed));
    if (!is_renamed(loop)) continue;
    loop.run_one_by_one(runtime);
    const bool calls = on_gpu && taken % 2 == 0;
    add(calls ? with_unfused_calls(loop) : loop, calls && taken < 6);
    ++taken;
  }
  for (std::uint64_t seed = 0, taken = 0; taken < random_loop_count; ++seed) {
    // Only one that is capturable is sure to have no host memory.
    const bool capturable = taken % 2 == 0;
    const RandomLoop drawn(seed, capturable);
    if (drawn.has_task()) continue;
    const Workload loop = workload_of(drawn, "random loop " + std::to_string(seed));
    if (!is_renamed(loop)) continue;
    const bool calls = on_gpu && capturable;
    add(calls ? with_unfused_calls(loop) : loop, calls && taken < 4);
    ++taken;
  }
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const Extras extras{on_gpu && seed % 2 == 0, seed >= 2};
    Workload loop = mixed_loop(seed, extras);
    loop.run_one_by_one(runtime);
    add(loop, extras.unfused_calls && !extras.pageable_copies);
  }
}

std::string LoopLoad::explain(Runtime& runtime) const {
  Bench bench(runtime);
  std::string text;
  for (const Workload& loop : loops_)
    text += loop.name + ": " + runtime.plan(loop.batch(bench.device(), bench.host())).explain();
  return text;
}

void LoopLoad::run(Runtime& runtime, std::uint64_t seed) const {
  Random random(seed);
  Bench bench(runtime);
  Buffer<std::uint8_t> elsewhere = runtime.allocate<std::uint8_t>(room);
  std::vector<std::size_t> order(loops_.size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  for (const std::size_t index : order) {
    const Workload& loop = loops_[index];
    // The other strategies would run NPP, which rounds in its own way.
    const Strategy strategy = random.one_in(4) ? Strategy::fused : Strategy::automatic;
    const bool planned = random.one_in(4), moved = planned && random.one_in(2);
    const Batch batch = loop.batch(moved ? elsewhere.data() : bench.device(), bench.host());
    bench.load(loop);
    if (planned) {
      Plan plan = runtime.plan(batch, strategy);
      if (moved) plan.rebind({Move(elsewhere.data(), bench.device(), room)});
      plan.launch(bench.stream());
    } else {
      runtime.submit(batch, bench.stream(), strategy);
    }
    const std::string way = moved     ? "as a plan that was moved"
                            : planned ? "as a plan"
                                      : "submitted";
    bench.check(loop, way + " under " + std::string(to_string(strategy)));
  }
}

void LoopLoad::repeat(Runtime& runtime) const {
  // Well past the most that the cache may wait for.
  constexpr std::size_t wanted_replays = 9, most_submits = 1000;
  Bench bench(runtime);
  for (const std::size_t index : repeated_) {
    const Workload& loop = loops_[index];
    // Under `automatic` a submit launches no other graph than the cache's.
    const std::size_t enough = graph_launches() + wanted_replays;
    for (std::size_t submits = 0; graph_launches() < enough; ++submits) {
      if (submits == most_submits) throw std::runtime_error(loop.name + " is not replayed");
      bench.load(loop);
      runtime.submit(loop.batch(bench.device(), bench.host()), bench.stream());
      bench.check(loop, "in its submit " + std::to_string(submits));
    }
  }
}

}  // namespace nppbatch::test
