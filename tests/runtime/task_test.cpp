#include <exception>
#include <stdexcept>

#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/gate.hpp"
#include "tests/runtime/peaks.hpp"

namespace nppbatch::test {
namespace {

/// The same body for both backends.
Task host_task(const Footprint& footprint, const std::function<void()>& body) {
  return task(footprint, [body](const Lane& /*lane*/) { body(); }).on_cpu(body);
}

using Tasks = RuntimeTest;

TEST_P(Tasks, TheBodyRunsOnceForEachLaunch) {
  Peaks peaks(runtime());
  int runs = 0;
  Batch batch = peaks.batch();
  batch.add(host_task(independent(), [&] { ++runs; }));
  const Plan plan = runtime().plan(batch, strategy());
  EXPECT_EQ(runs, 0);
  for (int i = 0; i < 3; ++i) plan.launch(stream());
  EXPECT_EQ(runs, 3);
  run(batch);
  EXPECT_EQ(runs, 4);
  EXPECT_TRUE(peaks.found(0));
}

TEST_P(Tasks, AnExceptionComesOutNestedWithItsJob) {
  Peaks peaks(runtime());
  Batch batch = peaks.batch();
  batch.add(host_task(independent(), [] { throw std::domain_error("no lock"); }).named("track"));
  try {
    run(batch);
    ADD_FAILURE() << "nothing was thrown";
  } catch (const TaskError& error) {
    EXPECT_STREQ(error.what(), "job 8 (track) threw: no lock");
    EXPECT_EQ(error.job().value_or(0), 8U);
    EXPECT_THROW(std::rethrow_if_nested(error), std::domain_error);
  }
  peaks.load(1);
  run(peaks.batch());
  EXPECT_TRUE(peaks.found(1));
}

NPPBATCH_TEST_ON(Tasks, all_targets());

TEST(CpuTasks, WhatOnlyAGpuCanRunIsRefusedByName) {
  Runtime runtime(Backend::cpu);
  Buffer<Npp32u> out = runtime.upload<Npp32u>({0});
  Batch with_task = batch_of(fill(1, signal(out.data(), 1))), with_call = with_task;
  with_task.add(task(independent(), [](const Lane& /*lane*/) {}).named("fft"));
  with_call.call<nppsExp_32s_ISfs_Ctx>(reinterpret_cast<Npp32s*>(out.data()), 1, 0);
  EXPECT_TRUE(throws<Unsupported>("job 1 (fft)", [&] { runtime.run(with_task); }));
  EXPECT_TRUE(throws<Unsupported>("job 1 (nppsExp_32s_ISfs", [&] { runtime.run(with_call); }));
  EXPECT_EQ(out.download()[0], 0U);
}

using GpuTasks = RuntimeTest;

TEST_P(GpuTasks, ScratchIsPrivateToALane) {
  constexpr std::size_t tasks = 24, bytes = 4'096;
  Buffer<Npp8u> out = upload(std::vector<Npp8u>(tasks * bytes));
  std::vector<Npp8u> expected;
  for (const bool capturable : {false, true}) {
    Batch batch;
    expected.clear();
    for (std::size_t i = 0; i < tasks; ++i) {
      const auto mark = static_cast<Npp8u>(i + (capturable ? 100 : 1));
      Npp8u* to = out.data() + i * bytes;
      expected.insert(expected.end(), bytes, mark);
      Task job = task(writes(to, bytes), [=](const Lane& lane) {
        // Later tasks ask for more, so scratch grows while earlier ones use it.
        Npp8u* scratch = lane.scratch(bytes * (i + 1));
        NPPBATCH_CUDA_OK(cudaMemsetAsync(scratch, mark, bytes, lane.stream()));
        stall(lane.stream(), std::chrono::microseconds(300));
        copy_async(to, scratch, bytes, lane.stream());
      });
      batch.add(capturable ? job.capturable() : job);
    }
    run(batch);
    EXPECT_TRUE(same_elements(out.download(), expected));
  }
}

TEST_P(GpuTasks, AnExceptionLeavesEveryStreamJoined) {
  constexpr std::size_t tasks = 6;
  const CudaMemory<int> marks = pinned_memory<int>(tasks);
  const Buffer<int> one = upload<int>({1});
  std::size_t enqueued = 0;
  Batch batch;
  for (std::size_t i = 0; i < tasks; ++i) {
    marks[i] = 0;
    batch.add(task(independent(), [&, i](const Lane& lane) {
      // The caller's own stream is quick, so it ends last only by waiting for the others.
      if (lane.stream() != stream()) stall(lane.stream());
      copy_async(&marks[i], one.data(), sizeof(int), lane.stream());
      if (++enqueued == tasks) throw std::runtime_error("the last one");
    }));
  }
  EXPECT_TRUE(
      throws<TaskError>("last one", [&] { runtime().submit(batch, stream(), strategy()); }));
  synchronize(stream());
  EXPECT_TRUE(same_elements(std::vector<int>(marks.get(), marks.get() + tasks),
                            std::vector<int>(tasks, 1)));
}

TEST_P(GpuTasks, ACapturableOneThatThrowsLeavesThePoolUsable) {
  Peaks peaks(runtime());
  Batch batch = peaks.batch();
  batch.add(host_task(independent(), [] { throw std::runtime_error("early"); }).capturable());
  EXPECT_TRUE(
      throws<TaskError>("early", [&] { runtime().plan(batch, strategy()).launch(stream()); }));
  peaks.load(1);
  runtime().plan(peaks.batch(), strategy()).launch(stream());
  EXPECT_TRUE(peaks.found(1));
}

NPPBATCH_TEST_ON(GpuTasks, gpu_targets());

class NppStatuses : public RuntimeTest {
 protected:
  /// Appends a shift of a small image, as a rotation by 0.
  void add_shift(Batch& batch, double shift, int interpolation) {
    pixels_ = upload(std::vector<float>(2 * 16 * 16));
    batch
        .call<nppiRotate_32f_C1R_Ctx>(pixels_.data(), {16, 16}, 64, {0, 0, 16, 16},
                                      pixels_.data() + 16 * 16, 64, {0, 0, 16, 16}, 0.0, shift,
                                      shift, interpolation)
        .independent();
  }

 private:
  Buffer<float> pixels_;
};

TEST_P(NppStatuses, AnErrorNamesTheJobAndTheStatus) {
  Peaks peaks(runtime());
  Batch batch = peaks.batch();
  add_shift(batch, 0, 12'345);
  try {
    run(batch);
    ADD_FAILURE() << "nothing was thrown";
  } catch (const NppError& error) {
    EXPECT_EQ(error.status(), NPP_INTERPOLATION_ERROR);
    EXPECT_TRUE(has_text(error.what(), "job 8 (nppiRotate_32f_C1R"));
    EXPECT_TRUE(has_text(error.what(), "NPP_INTERPOLATION_ERROR"));
  }
  peaks.load(1);
  run(peaks.batch());
  EXPECT_TRUE(peaks.found(1));
}

TEST_P(NppStatuses, AWarningIsReportedAndTheBatchGoesOn) {
  std::string log;
  Options settings = options();
  settings.log_level = LogLevel::warning;
  settings.log = [&](LogLevel /*level*/, std::string_view message) { log += message; };
  Runtime logging(settings);
  Peaks peaks(logging);
  Batch batch;
  add_shift(batch, 1'000, NPPI_INTER_NN);
  peaks.record(batch);

  const Plan plan = logging.plan(batch, strategy());
  for (const Submission& done :
       {logging.submit(batch, stream(), strategy()), plan.launch(stream())}) {
    ASSERT_EQ(done.warnings().size(), 1U);
    EXPECT_EQ(done.warnings()[0].job, 0U);
    EXPECT_EQ(done.warnings()[0].status, NPP_WRONG_INTERSECTION_QUAD_WARNING);
  }
  EXPECT_TRUE(has_text(log, "NPP_WRONG_INTERSECTION_QUAD_WARNING"));
  EXPECT_EQ(logging.counters().warnings, 2U);
  EXPECT_TRUE(peaks.found(0));
}

NPPBATCH_TEST_ON(NppStatuses, gpu_targets());

}  // namespace
}  // namespace nppbatch::test
