// Jobs whose input has another shape than their output.

#include <gtest/gtest.h>

#include <nppbatch/detail/job/job_builder.hpp>

#include "tests/plan/planner.hpp"

namespace nppbatch::test {
namespace {

using namespace detail;

/// The planner goes by the job's form, so any operation will do.
Job reshaping(const ImageView<float>& in, const ImageView<float>& out) {
  Job job{};
  JobBuilder(job, Op::abs)
      .view(Role::input, in.operand(), Type::f32, ShapeRule::own)
      .view(Role::output, out.operand(), Type::f32)
      .finish(/*pointwise=*/false);
  return job;
}

ImageView<float> at_row(std::uint64_t row, int width, int height) {
  return image(at(row * 400), 400, width, height);
}

TEST(OwnShapes, EachViewIsOrderedByItsOwn) {
  for (const std::uint64_t row : {19, 20, 101, 102}) {
    Batch batch;
    batch.add(reshaping(at_row(0, 100, 20), at_row(100, 3, 2)));
    batch.add(reshaping(at_row(200, 100, 20), at_row(300, 3, 2)));
    batch.add(fill(0.0F, at_row(row, 100, 1)));
    const auto analysis = analyse(batch);
    EXPECT_EQ(wave_of(analysis, 1), 0U);
    EXPECT_EQ(wave_of(analysis, 2), row == 19 || row == 101 ? 1U : 0U) << row;
  }
}

TEST(OwnShapes, TheOutputIsWhatIsTiled) {
  Batch batch;
  batch.add(reshaping(at_row(0, 100, 20), at_row(100, 3, 2)));
  EXPECT_EQ(schedule(batch).launches.at(0).bytes, sizeof(float) * 3 * 2);
}

TEST(OwnShapes, HaveTheirOwnPitchCheckedAndAreNeverInPlace) {
  for (const Job& job : {reshaping(at_row(0, 101, 2), at_row(100, 3, 2)),
                         reshaping(at_row(0, 3, 2), at_row(0, 3, 2))}) {
    Batch batch;
    batch.add(job);
    EXPECT_THROW(analyse(batch), InvalidArgument);
  }
}

}  // namespace
}  // namespace nppbatch::test
