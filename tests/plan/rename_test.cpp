// What is renamed, what stays, and what `explain` says of that. random_loops_test.cpp has the
// bytes.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "tests/plan/planner.hpp"
#include "tests/support/random.hpp"

namespace nppbatch::test {
namespace {

using detail::plan::Analysis;
using testing::HasSubstr;

constexpr std::size_t iterations = 500, length = 256;
float* const reused = at(0);

SignalView<float> source(std::size_t i, std::size_t size = length) {
  return signal(at(1 << 20) + i * length, size);
}
float* result(std::size_t i) { return at(1 << 30) + i; }

Batch loop(const std::function<void(Batch&, std::size_t)>& body, std::size_t count = iterations) {
  Batch batch;
  for (std::size_t i = 0; i < count; ++i) body(batch, i);
  return batch;
}

void energy(Batch& batch, std::size_t i) {
  const auto y = signal(reused, length);
  batch.add(subtract(source(i), 1.0F, y));
  batch.add(multiply(y, source(0), y));
  batch.add(square(y, y));
  batch.add(sum(y, result(i)));
}

std::size_t launches_of(const Batch& batch, const Analysis& analysis) {
  return schedule(batch, analysis, policy()).kernel_launches;
}

std::string explained(const Batch& batch) { return explanation(batch, rename(batch)); }

TEST(Renaming, MakesEachStatementOfALoopOneLaunchAndLeavesTheLastVersionInPlace) {
  const Batch batch = loop(energy);
  const Analysis analysis = rename(batch);
  EXPECT_EQ(launches_of(batch, analysis), 4U);
  EXPECT_EQ(analysis.versions, iterations - 1);
  EXPECT_TRUE(analysis.write_backs.empty());
  EXPECT_EQ(analysis.storage[0].versions, (iterations - 1) * length * sizeof(float));
}

TEST(Renaming, TakesEveryVersionOfWhatIsDeclaredTemporary) {
  Batch batch = loop([](Batch& jobs, std::size_t i) {
    jobs.add(abs(source(i, length - i / 2), signal(reused, length - i / 2)));
    jobs.add(sum(signal(reused, length - i / 2), result(i)));
  });
  EXPECT_EQ(rename(batch).write_backs.size(), iterations / 2);
  batch.temporary(reused, length);
  EXPECT_EQ(rename(batch).versions, iterations);
  EXPECT_TRUE(rename(batch).write_backs.empty());
}

TEST(Renaming, WritesBackEachByteOfRaggedImagesOnceInOneLaunch) {
  Random random(1);
  std::vector<std::size_t> tallest(128);
  const Batch batch = loop([&](Batch& jobs, std::size_t i) {
    const std::size_t width = 1 + random.below(128), height = 1 + random.below(128);
    for (std::size_t x = 0; x < width; ++x) tallest[x] = std::max(tallest[x], height);
    const auto first = image(reused, 8192, width, height),
               second = image(at(1 << 22), 512, width, height);
    jobs.add(fill(1.0F, first));
    jobs.add(abs(first, second));
    jobs.add(sum(second, result(i)));
  });
  const Analysis analysis = rename(batch);
  EXPECT_EQ(analysis.waves, 3U);
  EXPECT_EQ(launches_of(batch, analysis), 4U);
  std::size_t bytes = 0;
  for (const detail::plan::WriteBack& copy : analysis.write_backs)
    bytes += copy.to.width * copy.to.height;
  for (const std::size_t height : tallest) bytes -= 2 * height * sizeof(float);
  EXPECT_EQ(bytes, 0U);
}

TEST(Renaming, WritesBackEachByteOnceWhereEveryBoxHasItsOwnPitch) {
  Random random(2);
  std::vector<int> copies(1 << 17);
  const auto mark = [&](const detail::jobs::Rows& rows, auto change) {
    for (std::size_t i = 0; i < rows.bytes(); ++i)
      change(copies[rows.begin - detail::address_of(reused) + i / rows.width * rows.pitch +
                    i % rows.width]);
  };
  const Batch batch = loop([&](Batch& jobs, std::size_t i) {
    const std::size_t width = 8 + random.below(120), height = 8 + random.below(120);
    const std::size_t pitch = (4 * width + 63) / 64 * 64;
    mark({detail::address_of(reused), 4 * width, height, pitch}, [](int& count) { count = -1; });
    jobs.add(fill(1.0F, image(reused, pitch, width, height)));
    jobs.add(sum(image(reused, pitch, width, height), result(i)));
  });
  const Analysis analysis = rename(batch);
  EXPECT_EQ(analysis.waves, 2U);
  EXPECT_THAT(explanation(batch, analysis), HasSubstr("1 launch: write-back"));
  for (const detail::plan::WriteBack& copy : analysis.write_backs)
    mark(copy.to, [](int& count) { ++count; });
  EXPECT_THAT(copies, testing::Each(0));
}

TEST(Renaming, TakesPlanesWithGapsBetweenThem) {
  const auto stacks = [](std::size_t count) {
    return loop([&](Batch& jobs, std::size_t i) {
      const auto stack = planes(image(reused, 256, 30 + i % 9, 5 + i % 7), count, 4096);
      jobs.add(fill(1.0F, stack));
      jobs.add(abs(stack, stack));
      jobs.add(sum(stack, result(i * count)));
    });
  };
  EXPECT_EQ(rename(stacks(3)).waves, 3U);
  EXPECT_THAT(explained(stacks(65)), HasSubstr("is written in over 64 parts"));
}

TEST(Renaming, TakesATemporaryThatLiesBesideItsSource) {
  const Batch batch = loop([](Batch& jobs, std::size_t i) {
    const auto canvas = image(reused, 4096, 1024, 64);
    const int side = 8 + static_cast<int>(i % 50);
    const auto temporary = canvas.region({900, 0, side, side});
    jobs.add(abs(canvas.region({static_cast<int>(i), 2, side, side}), temporary));
    jobs.add(sum(temporary, result(i)));
  });
  EXPECT_EQ(rename(batch).waves, 2U);
}

TEST(Renaming, KeepsAlignmentsAndPitches) {
  const Batch batch = loop([](Batch& jobs, std::size_t i) {
    const auto box = image(reused + 5, 4096, 1 + i % 50, 1 + i % 7);
    jobs.add(fill(1.0F, box));
    jobs.add(sum(box, result(i)));
  });
  const detail::plan::Schedule planned = schedule(batch, rename(batch), policy());
  for (std::size_t job = 0; job < batch.size(); ++job) {
    ASSERT_NE(planned.rewritten.records[job].word[0], detail::address_of(reused + 5));
    ASSERT_EQ(planned.rewritten.records[job].word[0] % 64, 20U);
    ASSERT_EQ(planned.rewritten.form_of(job).pitch[0], 4096U);
  }
}

TEST(Renaming, JoinsThePartsThatOneJobReads) {
  const Batch letterbox = loop([](Batch& jobs, std::size_t i) {
    const auto canvas = image(reused, 256, 60, 60);
    jobs.add(fill(0.0F, canvas));
    jobs.add(fill(1.0F, canvas.region({static_cast<int>(i % 9), 7, 40, 30})));
    jobs.add(sum(canvas, result(i)));
  });
  EXPECT_EQ(rename(letterbox).waves, 3U);
  EXPECT_THAT(explained(letterbox), HasSubstr("`out` is written over what that job uses"));
  const auto strips = [](std::size_t count) {
    const auto body = [&](Batch& jobs, std::size_t i) {
      for (std::size_t strip = 0; strip < count; ++strip)
        jobs.add(abs(source(i), signal(reused + strip * length, length)));
      jobs.add(sum(signal(reused, count * length), result(i)));
    };
    return loop(body, 50);
  };
  EXPECT_EQ(rename(strips(3)).waves, 2U);
  EXPECT_EQ(rename(strips(64)).waves, 2U);
  EXPECT_THAT(explained(strips(65)), HasSubstr("is written in over 64 parts"));
}

TEST(Renaming, RunsInGroupsWithinItsBudget) {
  const Batch batch = loop(energy);
  constexpr std::size_t budget = 130 * length * sizeof(float);
  const Analysis analysis = rename(batch, budget);
  EXPECT_LE(analysis.storage[0].versions, budget);
  EXPECT_EQ(analysis.waves, 4 * 4U);
  EXPECT_THAT(explanation(batch, analysis), HasSubstr("raise `max_renamed_bytes` (3 such waits)"));
  for (const std::size_t none : {std::size_t{0}, length * sizeof(float)}) {
    EXPECT_EQ(rename(batch, none).waves, 4 * iterations);
    EXPECT_THAT(explanation(batch, rename(batch, none)), HasSubstr("raise `max_renamed_bytes`"));
  }
}

TEST(Renaming, HasAJobAfterTheLoopFollowEveryGroup) {
  // The first job has the form of one in the loop.
  Batch batch;
  batch.add(square(source(0), source(0)));
  for (std::size_t i = 0; i < iterations; ++i) energy(batch, i);
  batch.add(max_value(signal(result(0), iterations), result(iterations)));
  const Analysis analysis = rename(batch, 130 * length * sizeof(float));
  const std::size_t last = batch.size() - 1;
  for (std::size_t i = 0; i < iterations; ++i) {
    EXPECT_GT(wave_of(analysis, 4 * i + 2), wave_of(analysis, 0));
    EXPECT_LT(wave_of(analysis, 4 * i + 4), wave_of(analysis, last));
  }
  ASSERT_EQ(analysis.longest_path.size(), analysis.waves - 1);
  EXPECT_EQ(analysis.longest_path.back().job, last);
  for (std::size_t i = 1; i < analysis.longest_path.size(); ++i)
    EXPECT_EQ(analysis.longest_path[i].earlier, analysis.longest_path[i - 1].job);
}

TEST(Renaming, GoesOnAfterAJobThatMustSeeTheCallersMemory) {
  for (const Footprint& footprint : {Footprint(), reads(reused, length)}) {
    const Batch batch = loop([&](Batch& jobs, std::size_t i) {
      energy(jobs, i);
      if (i == 200) jobs.add(idle_task(footprint));
    });
    EXPECT_EQ(rename(batch).versions, iterations - 2);
    EXPECT_LE(rename(batch).waves, 9U);
  }
}

TEST(Renaming, IsLeftOutWhereItSavesNoWave) {
  const Batch batch = loop([](Batch& jobs, std::size_t /*i*/) {
    jobs.add(abs(source(0), signal(reused, length)));
    jobs.add(sqrt(signal(reused, length), source(0)));
  });
  EXPECT_EQ(rename(batch).versions, 0U);
}

TEST(Renaming, NeedsNoMoreThanLinearMemoryForVeryManyJobs) {
  for (const std::size_t count : {250, 2'500, 25'000}) {
    const Analysis analysis = rename(loop(energy, count));
    EXPECT_EQ(analysis.waves, 4U);
    EXPECT_EQ(analysis.renamed.size(), 4 * (count - 1));
  }
}

TEST(Waits, OfAStaleTailNameBothJobsAndTheArgument) {
  const Batch batch = loop([](Batch& jobs, std::size_t i) {
    jobs.call<nppsSqr_32f_Ctx>(at(1 << 20) + i * length, reused, 100);
    jobs.call<nppsSum_32f_Ctx>(reused, length, result(i));
  });
  const std::string text = explained(batch);
  EXPECT_EQ(rename(batch).versions, 0U);
  EXPECT_THAT(text, HasSubstr("job 2 (nppsSqr_32f_Ctx) waits for job 1 (nppsSum_32f_Ctx): `pDst` "
                              "is only partly overwritten"));
  EXPECT_THAT(text, HasSubstr("500 times in all"));
  EXPECT_LE(std::count(text.begin(), text.end(), '\n'), 12) << text;
}

TEST(Waits, OfAWarpEndWithAClauseOrAFill) {
  const auto warps = [](bool declared, bool filled) {
    return loop([&](Batch& jobs, std::size_t i) {
      const auto box = image(reused, 64, 16, 16);
      const NppiRect whole{0, 0, 16, 16};
      if (filled) jobs.add(fill(0.0F, box));
      const Call call = jobs.call<nppiRotate_32f_C1R_Ctx>(at(1 << 20), {16, 16}, 64, whole, reused,
                                                          64, whole, 30, 0, 0, NPPI_INTER_NN);
      jobs.add(sum(box, result(i)));
      if (declared) call.overwrites(box);
    });
  };
  EXPECT_THAT(explained(warps(false, false)),
              HasSubstr("`pDst` is updated, not overwritten; if every byte is written and none is "
                        "read, say so with `overwrites`"));
  EXPECT_EQ(rename(warps(true, false)).waves, 2U);
  EXPECT_EQ(rename(warps(false, true)).waves, 3U);
}

TEST(Waits, AreNotAddedByClausesThatRepeatTheTable) {
  const Batch batch = loop([](Batch& jobs, std::size_t i) {
    jobs.call<nppsArctan_32f_Ctx>(at(1 << 20) + i * length, reused, length)
        .reads(source(i))
        .writes(reused, length);
    jobs.add(sum(signal(reused, length), result(i)));
  });
  EXPECT_EQ(rename(batch).waves, 2U);
}

TEST(Waits, OfATaskEndOnceItIsRelocatable) {
  const auto tasks = [](const Task& task) {
    return loop([&](Batch& jobs, std::size_t i) {
      jobs.add(abs(source(i), signal(reused, length)));
      jobs.add(task);
    });
  };
  EXPECT_THAT(explained(tasks(idle_task({}).named("fft"))),
              HasSubstr("fft has no known footprint"));
  EXPECT_THAT(explained(tasks(idle_task(writes(reused, length)))),
              HasSubstr("job 1 (task) holds its address"));
  EXPECT_EQ(rename(tasks(idle_task(writes(reused, length)).relocatable())).waves, 2U);
}

TEST(Waits, OfHostMemoryAndOfResultsThatAreKeptSaySo) {
  const Batch on_host =
      loop([](Batch& jobs, std::size_t i) { jobs.add(sum(source(i), at(0, Area::pinned))); });
  EXPECT_THAT(explained(on_host),
              HasSubstr("`sum` is reused, but is not plain memory of one device"));
  const Batch stitched = loop([](Batch& jobs, std::size_t i) {
    jobs.add(abs(source(i), signal(reused + i * 250, length)));
  });
  EXPECT_THAT(explained(stitched), HasSubstr("declare it `temporary`"));
}

TEST(Temporaries, ThatAreBadAreRefusedByTheirNumber) {
  const auto fault = [](const auto& view) -> std::string {
    Batch batch;
    batch.temporary(reused, 0);
    batch.temporary(view);
    try {
      rename(batch);
    } catch (const InvalidArgument& error) {
      return error.what();
    }
    return "";
  };
  EXPECT_EQ(fault(signal(static_cast<float*>(nullptr), 1)), "temporary 1: null pointer");
  EXPECT_THAT(fault(signal(reused, SIZE_MAX)), HasSubstr("overflows"));
  EXPECT_THAT(fault(image(reused, 4, 2, 2)), HasSubstr("pitch"));
  EXPECT_THAT(fault(image(reused, 8, 2, 2).region({1, 1, 2, 2})), HasSubstr("outside its image"));
}

}  // namespace
}  // namespace nppbatch::test
