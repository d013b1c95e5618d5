// Loops that are renamed, chained, staged and replayed, with each driver call and each allocation
// on the host failed in turn.

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <exception>
#include <functional>
#include <future>
#include <memory>
#include <new>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "tests/plan/rig.hpp"
#include "tests/runtime/workload.hpp"
#include "tests/support/host_heap.hpp"

namespace nppbatch::test {
namespace {

using Bytes = Workload::Bytes;

enum class Failing { driver_call, one_allocation, all_later_allocations };

struct Subject {
  Workload loop;
  Options options;
  Strategy strategy = Strategy::automatic;
};

/// A loop with a runtime of its own, on a simulated device or on the CPU. The simulated kernels
/// compute a loop that has `expected` bytes; of any other, what they touch is checked.
class Scene {
 public:
  explicit Scene(const Subject& subject) : subject_(subject), loop_(subject.loop) {
    Options options = subject.options;
    options.log = [this](LogLevel /*level*/, std::string_view text) {
      unrenamed = unrenamed || text.find("runs with nothing renamed") != std::string_view::npos;
    };
    runtime = rig.runtime(options);
    rig.gpus().computes = !loop_.expected.empty();
    // Nothing finishes by itself, so whatever a failure leaves behind is there to be seen.
    rig.gpus().hold(stream);
    batch = loop_.batch(memory, host_.data());
  }

  void submit() { runtime->submit(batch, stream, subject_.strategy); }
  void make_plan() { plan = runtime->plan(batch, subject_.strategy); }
  void launch() const { plan.launch(stream); }

  /// Makes `memory` another block, and returns the move to that.
  std::vector<Move> move_on() {
    std::uint8_t* const from = std::exchange(memory, fresh_memory());
    batch = loop_.batch(memory, host_.data());
    return {Move(from, memory, loop_.device_bytes)};
  }

  /// Records the jobs that the batch lacks.
  void record_the_rest() {
    Batch skipped;
    std::size_t job = 0;
    loop_.record(memory, host_.data(), [&, had = batch.size()]() -> Batch& {
      EXPECT_EQ(batch.size(), std::max(job, had));
      last_begun = job++;
      return job <= had ? skipped : batch;
    });
  }

  /// Runs the loop once by `enqueue`, from its initial bytes, and checks what it leaves. Returns
  /// which bytes of `memory` it wrote on the device.
  std::vector<bool> check(const std::function<void()>& enqueue) {
    const auto host = loop_.initial.begin() + static_cast<std::ptrdiff_t>(loop_.device_bytes);
    std::copy(loop_.initial.begin(), host, memory);
    std::copy(host, loop_.initial.end(), host_.begin());
    const std::size_t first = rig.timeline().all().size();
    enqueue();
    expect_in_order();
    if (!loop_.expected.empty()) {
      Bytes got(memory, memory + loop_.device_bytes);
      got.insert(got.end(), host_.begin(), host_.begin() + (loop_.initial.end() - host));
      EXPECT_EQ(loop_.difference(got), "");
    }

    std::vector<bool> written(loop_.device_bytes);
    for (std::size_t id = first; id < rig.timeline().all().size(); ++id) {
      for (const Touch& touch : rig.timeline().all()[id].touches) {
        const std::uint64_t offset = touch.range.begin - detail::address_of(memory);
        for (std::uint64_t i = 0;
             touch.write && offset < written.size() && i < touch.range.end - touch.range.begin; ++i)
          written.at(offset + i) = true;
      }
    }
    return written;
  }

  void expect_in_order() {
    EXPECT_EQ(rig.gpus().unjoined(stream), 0U);
    EXPECT_EQ(rig.gpus().thread_state(), state_);
  }

 private:
  std::uint8_t* fresh_memory() {
    return reinterpret_cast<std::uint8_t*>(rig.memory(loop_.device_bytes / sizeof(float)));
  }

  const Subject& subject_;
  const Workload& loop_;
  /// In one page, since the number of pointer queries depends on that.
  alignas(4096) std::array<std::uint8_t, RandomLoop::host_bytes> host_{};

 public:
  bool unrenamed = false;      ///< The runtime has said that it had no scratch for versions.
  std::size_t last_begun = 0;  ///< Of the jobs that `record_the_rest` came to.
  Rig rig{1};
  cudaStream_t stream = rig.stream();
  std::uint8_t* memory = fresh_memory();
  std::optional<Runtime> runtime;
  Batch batch;
  Plan plan;
  std::vector<Move> moves;

 private:
  const std::tuple<int, cudaStreamCaptureMode, int> state_ = rig.gpus().thread_state();
};

using Action = std::function<void(Scene&)>;

/// `act` meets the failure. If it throws, `recover` follows. Then `enqueue` must run the loop, as
/// must a plain submit.
struct Script {
  Action prepare, act, recover, enqueue;
};

void nothing(Scene& /*scene*/) {}

/// What the failures of a sweep were, and what came of them.
struct Tally {
  std::set<std::string> calls;
  std::size_t thrown = 0, survived = 0, unrenamed = 0;
};

class LoopFailures : public testing::TestWithParam<Failing> {
 protected:
  static bool on_host() { return GetParam() != Failing::driver_call; }

  static Subject mixed(Extras extras, Strategy strategy = Strategy::automatic) {
    return {mixed_loop(1, extras), {}, strategy};
  }

  /// The first random loop that runs in groups, with write-backs and pageable copies. It declares
  /// no temporary, which it would write only when it runs with nothing renamed.
  static Subject grouped() {
    static const Subject found = [] {
      Subject subject;
      subject.options.max_renamed_bytes = 1024;
      for (std::uint64_t seed = 0;; ++seed) {
        const RandomLoop loop(seed, false);
        if (loop.has_task() || loop.declares_temporaries()) continue;
        subject.loop = workload_of(loop, "random loop " + std::to_string(seed));
        Scene scene(subject);
        scene.make_plan();
        const std::string text = scene.plan.explain();
        if (scene.batch.size() < 60 && mentions(text, "max_renamed_bytes") &&
            mentions(text, "launch: write-back") && mentions(text, "through pinned memory"))
          return subject;
      }
    }();
    return found;
  }

  /// The subjects of a script that any loop can follow.
  static std::vector<Subject> every_subject(Strategy strategy = Strategy::automatic) {
    std::vector<Subject> all{mixed({true, true}), grouped()};
    if (on_host()) {  // The CPU has no driver.
      Subject& on_cpu = all.emplace_back(mixed({}));
      on_cpu.options.backend = Backend::cpu;
      Runtime cpu(Backend::cpu);
      on_cpu.loop.run_one_by_one(cpu);
    }
    for (Subject& subject : all) subject.strategy = strategy;
    return all;
  }

  void sweep(const Subject& subject, const Script& script) {
    {
      Scene plain(subject);
      written_ = plain.check([&] { plain.submit(); });
    }
    for (std::size_t n = 1; !HasFailure(); ++n) {
      const std::size_t blocks = live_host_blocks();
      if (!play(subject, script, n)) return;
      if (live_host_blocks() <= blocks) continue;
      // What is kept for the whole process is allocated only once.
      const std::size_t then = live_host_blocks();
      play(subject, script, n);
      EXPECT_LE(live_host_blocks(), then) << "host memory leaked after failure " << n;
    }
  }

  Tally tally;

 private:
  /// False if there was no `n`-th call or allocation.
  bool play(const Subject& subject, const Script& script, std::size_t n) {
    // The CPU's kernels keep buffers for each thread, which only a new one must allocate.
    const bool on_cpu = subject.options.backend == Backend::cpu;
    return std::async(on_cpu ? std::launch::async : std::launch::deferred,
                      [&] {
                        SCOPED_TRACE(testing::Message()
                                     << subject.loop.name << (on_cpu ? " on the CPU" : "")
                                     << ", failure " << n);
                        return play_here(subject, script, n);
                      })
        .get();
  }

  bool play_here(const Subject& subject, const Script& script, std::size_t n) {
    Scene scene(subject);
    script.prepare(scene);
    std::exception_ptr thrown;
    std::optional<HostShortage> shortage;
    if (on_host()) {
      shortage.emplace(n, GetParam() == Failing::all_later_allocations);
    } else {
      scene.rig.gpus().fail_call(n);
    }
    try {
      script.act(scene);
    } catch (...) {
      thrown = std::current_exception();
    }
    const bool met = shortage ? shortage->met() : !scene.rig.gpus().failed_call().empty();
    shortage.reset();
    scene.rig.gpus().fail_call(0);
    scene.expect_in_order();
    if (!met) {
      EXPECT_FALSE(thrown);
      return false;
    }

    const std::string& call = scene.rig.gpus().failed_call();
    SCOPED_TRACE(call);
    tally.calls.insert(call);
    ++(thrown ? tally.thrown : tally.survived);
    tally.unrenamed += scene.unrenamed ? 1 : 0;
    if (thrown) {
      EXPECT_TRUE(tells_of(thrown, call));
      script.recover(scene);
    }
    if (!scene.runtime) return true;
    EXPECT_TRUE(scene.check([&] { script.enqueue(scene); }) == written_);
    scene.plan = Plan();
    scene.runtime->trim();
    EXPECT_EQ(scene.runtime->counters().pinned_bytes, 0U);
    return true;
  }

  /// With no call, the host was short of memory.
  static testing::AssertionResult tells_of(const std::exception_ptr& thrown,
                                           const std::string& call) {
    try {
      std::rethrow_exception(thrown);
    } catch (const std::bad_alloc&) {
      return testing::AssertionResult(call.empty()) << "std::bad_alloc";
    } catch (const OutOfMemory& error) {
      return testing::AssertionResult(call == "allocate") << error.what();
    } catch (const CudaError& error) {
      return testing::AssertionResult(error.what() == call + " failed") << error.what();
    } catch (const NppError& error) {
      return testing::AssertionResult(call == "NPP") << error.what();
    } catch (const std::exception& error) {
      return testing::AssertionFailure() << error.what();
    }
  }

  std::vector<bool> written_;
};

TEST_P(LoopFailures, OfASubmit) {
  for (const Subject& subject : every_subject())
    sweep(subject, {nothing, &Scene::submit, nothing, &Scene::submit});
  EXPECT_GT(tally.thrown, 100U);
  if (on_host()) return;
  EXPECT_GT(tally.unrenamed, 0U);
  for (const char* call : {"locate", "allocate", "zero", "copy", "launch", "NPP", "record"})
    EXPECT_THAT(tally.calls, testing::Contains(call));
}

TEST_P(LoopFailures, OfAPlan) {
  for (const Subject& subject : every_subject())
    sweep(subject, {nothing, &Scene::make_plan, &Scene::make_plan, &Scene::launch});
  EXPECT_GT(tally.thrown, 100U);
  if (on_host()) return;
  EXPECT_GT(tally.unrenamed, 0U);
  for (const char* call : {"begin_capture", "add a kernel node", "instantiate"})
    EXPECT_THAT(tally.calls, testing::Contains(call));
}

/// Under `fused` it has no graph, so it can fail between two kernels of one job.
TEST_P(LoopFailures, OfALaunch) {
  for (const Strategy strategy : {Strategy::automatic, Strategy::fused}) {
    for (const Subject& subject : every_subject(strategy))
      sweep(subject, {&Scene::make_plan, &Scene::launch, nothing, &Scene::launch});
  }
  EXPECT_GT(tally.thrown, 10U);
}

TEST_P(LoopFailures, OfARebindLeaveThePlanOnItsOldMemory) {
  const auto prepare = [](Scene& scene) {
    scene.make_plan();
    scene.launch();
    scene.moves = scene.move_on();
  };
  const auto rebind = [](Scene& scene) { scene.plan.rebind(scene.moves); };
  const auto go_back = [](Scene& scene) {
    EXPECT_TRUE(mentions(scene.plan.explain(), " jobs under automatic"));
    scene.memory = static_cast<std::uint8_t*>(const_cast<void*>(scene.moves[0].from));
  };
  for (const Subject& subject : every_subject())
    sweep(subject, {prepare, rebind, go_back, &Scene::launch});
  EXPECT_GT(tally.thrown, 50U);
}

/// The graph may be launched even so, and its scratch then serves a plan.
TEST_P(LoopFailures, InTheCallersCapture) {
  const auto begin = [](Scene& scene) {
    SimulatedDriver& gpus = scene.rig.gpus();
    gpus.as_caller(0, [&] { gpus.begin_capture(scene.stream, cudaStreamCaptureModeGlobal); });
  };
  const auto launch_a_plan = [](Scene& scene) {
    scene.make_plan();
    scene.launch();
  };
  const auto end = [](Scene& scene) {
    SimulatedDriver& gpus = scene.rig.gpus();
    gpus.as_caller(0, [&] {
      const detail::cuda::Owned<cudaGraph_t> graph(gpus, gpus.end_capture(scene.stream));
      const detail::cuda::Owned<cudaGraphExec_t> executable(gpus, gpus.instantiate(graph.get()));
      gpus.launch(executable.get(), scene.stream);
      gpus.synchronize(scene.stream);
    });
  };
  const auto submit_and_end = [&](Scene& scene) {
    try {
      scene.submit();
    } catch (...) {
      end(scene);
      throw;
    }
    end(scene);
  };
  sweep(mixed({true, false}), {begin, submit_and_end, nothing, launch_a_plan});
  EXPECT_GT(tally.thrown, 50U);
}

TEST_P(LoopFailures, OfTheSubmitThatBuildsOrReplaysAGraph) {
  Subject subject = mixed({true, false});
  subject.options.cached_graphs = 1;
  const auto submitting = [](int times) {
    return [times](Scene& scene) {
      for (int i = 0; i < times; ++i) scene.submit();
    };
  };
  sweep(subject, {submitting(2), &Scene::submit, nothing, &Scene::submit});
  sweep(subject, {submitting(3), &Scene::submit, nothing, &Scene::submit});
  EXPECT_GT(tally.thrown, 0U);
  if (!on_host()) {
    EXPECT_GT(tally.survived, 50U);  // Nobody asked for the graph.
  }

  // The graph outlives the batch that it was built from.
  Scene scene(subject);
  submitting(3)(scene);
  scene.batch = Batch(scene.batch);
  scene.submit();
  EXPECT_TRUE(scene.rig.timeline().all()[scene.rig.timeline().named("labels").back()].in_graph);
  EXPECT_EQ(scene.rig.gpus().counts.instantiations, 1U);
}

/// The rig looks for leaks, and for memory that was freed under work in flight.
TEST_P(LoopFailures, OfDestructors) {
  Buffer<float> buffer;
  const auto prepare = [&](Scene& scene) {
    buffer = scene.runtime->allocate<float>(8);
    scene.make_plan();
    scene.launch();
    scene.batch.add(fill(1.0F, signal(buffer)));
    scene.submit();
  };
  const auto destroy = [&](Scene& scene) {
    buffer = {};
    scene.plan = Plan();
    scene.runtime.reset();
  };
  sweep(mixed({true, false}), {prepare, destroy, nothing, nothing});
  EXPECT_GT(tally.survived, 0U);
  EXPECT_EQ(tally.thrown, 0U);
}

std::string name_of(const testing::TestParamInfo<Failing>& info) {
  constexpr const char* names[] = {"driver_call", "one_allocation", "all_later_allocations"};
  return names[static_cast<int>(info.param)];
}

INSTANTIATE_TEST_SUITE_P(, LoopFailures,
                         testing::Values(Failing::driver_call, Failing::one_allocation,
                                         Failing::all_later_allocations),
                         name_of);

using HostFailures = LoopFailures;

TEST_P(HostFailures, OfRecordingLeaveNoPartOfAJob) {
  const auto prepare = [](Scene& scene) { scene.batch = Batch(); };
  const auto resume = [](Scene& scene) {
    EXPECT_EQ(scene.batch.size(), scene.last_begun);
    scene.record_the_rest();
  };
  const std::vector<Subject> subjects = every_subject();
  for (const Subject* subject : {&subjects.front(), &subjects.back()})
    sweep(*subject, {prepare, &Scene::record_the_rest, resume, &Scene::submit});
  EXPECT_GT(tally.thrown, 50U);
}

TEST_P(HostFailures, OfAnExplanationGiveNoPartOfIt) {
  const Subject subject = mixed({true, true});
  Scene scene(subject);
  scene.make_plan();
  for (const auto describe : {&Plan::explain, &Plan::to_dot}) {
    const std::string whole = (scene.plan.*describe)();
    bool met = true;
    for (std::size_t n = 1; met; ++n) {
      std::string text;
      try {
        const HostShortage shortage(n, GetParam() == Failing::all_later_allocations);
        text = (scene.plan.*describe)();
        met = shortage.met();
      } catch (const std::bad_alloc&) {
        continue;
      }
      ASSERT_EQ(text, whole) << "failure " << n;
    }
  }
}

/// A runtime sets room aside for the submits of 128 streams, and then needs more.
TEST_P(HostFailures, OfASubmitToOneMoreStreamLeaveNoWorkUntracked) {
  bool met = true;
  for (std::size_t n = 1; met && !HasFailure(); ++n) {
    Rig rig(1);
    Runtime runtime = rig.runtime();
    float* const cells = rig.memory(129);
    Batch batch;
    cudaStream_t stream = nullptr;
    for (int i = 0; i <= 128; ++i) {
      if (i != 0) runtime.submit(batch, stream);
      batch.clear();
      batch.add(fill(1.0F, signal(cells + i, 1)));
      rig.gpus().hold(stream = rig.stream());
    }
    try {
      const HostShortage shortage(n, GetParam() == Failing::all_later_allocations);
      runtime.submit(batch, stream);
      met = shortage.met();
    } catch (const std::bad_alloc&) {  // Its kernel may be running.
    }
    runtime.synchronize();
    EXPECT_TRUE(rig.timeline().unfinished().empty()) << "failure " << n;
  }
}

INSTANTIATE_TEST_SUITE_P(, HostFailures,
                         testing::Values(Failing::one_allocation, Failing::all_later_allocations),
                         name_of);

}  // namespace
}  // namespace nppbatch::test
