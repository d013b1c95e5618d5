#include <nppi_data_exchange_and_initialization.h>
#include <omp.h>

#include <map>
#include <set>
#include <string>
#include <thread>

#include "tests/plan/rig.hpp"

namespace nppbatch::test {
namespace {

Options with_threads(int threads) {
  Options options;
  options.submit_threads = threads;
  return options;
}

void add_filters(Rig& rig, Batch& batch, std::size_t count, int device = 0) {
  const float* in = rig.memory(16, device);
  float* out = rig.memory(16 * count, device);
  for (std::size_t i = 0; i < count; ++i) add_filter(batch, in, out + 16 * i);
}

/// How many made the filters' calls. Each stream must have had only one.
std::size_t threads_used(const Rig& rig) {
  std::set<std::thread::id> threads;
  std::map<std::uint64_t, std::thread::id> owners;
  for (const std::size_t id : rig.timeline().named(filter_name)) {
    const Work& work = rig.timeline().all()[id];
    threads.insert(work.thread);
    EXPECT_EQ(owners.emplace(work.stream, work.thread).first->second, work.thread);
  }
  return threads.size();
}

TEST(SubmitThreads, AreAsManyAsAreAllowedAndHaveEnoughCalls) {
  if (omp_get_thread_limit() < 8) GTEST_SKIP() << "OMP_THREAD_LIMIT is under 8";
  struct Case {
    int allowed;
    std::size_t calls, used;
  };
  for (const Case& entry : {Case{1, 64, 1}, {4, 31, 1}, {4, 32, 2}, {3, 200, 3}, {99, 200, 8}}) {
    Rig rig(2);
    Runtime runtime = rig.runtime(with_threads(entry.allowed));
    Batch batch;
    add_filters(rig, batch, entry.calls, 1);
    batch.add(sum(signal(rig.memory(8, 1), 8), rig.memory(1, 1)));
    cudaStream_t stream = rig.stream();
    runtime.submit(batch, stream);
    EXPECT_EQ(threads_used(rig), entry.used);
    EXPECT_EQ(rig.timeline().named(filter_name).size(), entry.calls);
    EXPECT_EQ(rig.timeline().named("kernel").size(), 1U);
    EXPECT_EQ(rig.gpus().unjoined(stream), 0U);
  }
  EXPECT_THROW(Rig(1).runtime(with_threads(0)), InvalidArgument);
}

TEST(SubmitThreads, LeaveThePerThreadStreamToTheCaller) {
  if (omp_get_thread_limit() < 4) GTEST_SKIP() << "OMP_THREAD_LIMIT is under 4";
  Rig rig(1);
  Runtime runtime = rig.runtime(with_threads(4));
  Batch batch;
  add_filters(rig, batch, 64);
  runtime.run(batch);
  EXPECT_EQ(threads_used(rig), 4U);
  EXPECT_TRUE(rig.timeline().unfinished().empty());
}

TEST(SubmitThreads, NeverRunATask) {
  Rig rig(1);
  Runtime runtime = rig.runtime(with_threads(4));
  Batch batch;
  add_filters(rig, batch, 65);
  std::thread::id ran_on;
  batch.add(task(independent(), [&](const Lane& /*lane*/) {
              ran_on = std::this_thread::get_id();
            }).capturable());
  runtime.submit(batch, rig.stream());
  EXPECT_EQ(ran_on, std::this_thread::get_id());
}

TEST(SubmitThreads, ReportWarningsAndErrorsInTheOrderOfTheJobs) {
  Rig rig(1);
  Runtime runtime = rig.runtime(with_threads(4));
  Batch batch;
  add_filters(rig, batch, 63);
  for (int i = 0; i < 8; ++i) {
    batch.call<nppsArctan_32f_I_Ctx>(rig.memory(3), 3);
  }
  cudaStream_t stream = rig.stream();
  rig.gpus().npp[filter_name].status = NPP_NO_OPERATION_WARNING;
  const Submission submission = runtime.submit(batch, stream);
  ASSERT_EQ(submission.warnings().size(), 63U);
  for (std::size_t i = 0; i < 63; ++i) EXPECT_EQ(submission.warnings()[i].job, i);

  rig.gpus().npp["nppsArctan_32f_I_Ctx"].status = NPP_STEP_ERROR;
  for (int round = 0; round < 10; ++round) {
    EXPECT_EQ(thrown_by<NppError>([&] { runtime.submit(batch, stream); }).job(), 63U);
    EXPECT_EQ(rig.gpus().unjoined(stream), 0U);
  }
}

TEST(SubmitThreads, AnyOneDriverCallMayFail) {
  std::set<std::string> failed;
  for (std::size_t n = 1; failed.count("") == 0 && !HasFailure(); ++n) {
    SCOPED_TRACE(testing::Message() << "call " << n);
    Rig rig(1);
    Runtime runtime = rig.runtime(with_threads(2));
    Batch batch;
    add_filters(rig, batch, 32);
    cudaStream_t stream = rig.stream();
    rig.gpus().hold(stream);
    const auto state = rig.gpus().thread_state();
    rig.gpus().fail_call(n);
    try {
      runtime.submit(batch, stream);
      EXPECT_EQ(rig.timeline().named(filter_name).size(), 32U);
    } catch (const Error& error) {
      EXPECT_NE(rig.gpus().failed_call(), "") << error.what();
    }
    EXPECT_EQ(rig.gpus().unjoined(stream), 0U);
    EXPECT_EQ(rig.gpus().thread_state(), state);
    failed.insert(rig.gpus().failed_call());
    rig.gpus().fail_call(0);
    runtime.run(batch, stream);
  }
  for (const char* call : {"enter", "use_device", "allocate", "NPP", "wait"}) {
    EXPECT_EQ(failed.count(call), 1U) << call;
  }
}

}  // namespace
}  // namespace nppbatch::test
