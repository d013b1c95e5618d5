#include <nppbatch/nppbatch.h>
#include <nppi_filtering_functions.h>

#include <chrono>
#include <cmath>
#include <cstdint>
#include <future>
#include <string>
#include <vector>

#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/gate.hpp"
#include "tests/runtime/peaks.hpp"

namespace nppbatch::test {
namespace {

using Limits = RuntimeTest;

TEST_P(Limits, BadOptionsAreRefusedByName) {
  const auto creating = [](int streams, std::size_t max_in_flight) {
    Options settings = options();
    settings.streams = streams;
    settings.max_in_flight = max_in_flight;
    return [settings] { const Runtime runtime(settings); };
  };
  EXPECT_TRUE(throws<InvalidArgument>("`streams`", creating(0, 1)));
  EXPECT_TRUE(throws<LimitExceeded>("`streams`", creating(limits::max_streams + 1, 1)));
  EXPECT_TRUE(throws<InvalidArgument>("`max_in_flight`", creating(1, 0)));
}

TEST_P(Limits, OptionsAtTheirLimitsWork) {
  for (const int streams : {1, limits::max_streams}) {
    Options settings = options();
    settings.streams = streams;
    settings.max_in_flight = 1;
    Runtime extreme(settings);
    EXPECT_EQ(extreme.options().streams, streams);
    Peaks peaks(extreme, limits::max_streams + 2);
    for (int i = 0; i < 2; ++i) extreme.submit(peaks.batch(), stream(), Strategy::streams);
    EXPECT_TRUE(peaks.found(0));
  }
}

TEST_P(Limits, SizesPastThemAreRefused) {
  EXPECT_TRUE(throws<LimitExceeded>(std::to_string(limits::max_jobs),
                                    [] { Batch().reserve(limits::max_jobs + 1); }));
  Buffer<float> cells = upload<float>({0, 0});
  const Batch batch =
      batch_of(sum(rows(cells.data(), limits::max_items + 1, 1, 0), cells.data() + 1));
  EXPECT_TRUE(throws<LimitExceeded>(std::to_string(limits::max_items), [&] { run(batch); }));
  EXPECT_EQ(runtime().counters().batches, 0U);
}

template <class AnyJob>
Batch batch_with(const AnyJob& job) {
  Batch batch;
  batch.add(job);
  return batch;
}

TEST_P(Limits, AWindowMayHaveTheLongestSideAndNoMore) {
  constexpr int most = limits::max_window_side, side = most + 1;
  std::vector<std::uint8_t> pixels(side * side);
  pixels[0] = 9;
  Buffer<std::uint8_t> from = upload(pixels), to = upload(pixels);
  const auto in = image(from.data(), side, side, side), out = image(to.data(), side, side, side);
  run(batch_with(dilate(in, {most, most}, out)));
  for (int i = 0; i < side * side; ++i)
    pixels[i] = i % side <= most / 2 && i / side <= most / 2 ? 9 : 0;
  EXPECT_TRUE(same_elements(to.download(), pixels));
  EXPECT_EQ(runtime().plan(batch_with(gaussian(in, 31.8F, out))).summary().launches, 1U);

  const auto refused = [&](const std::string& argument, const ImageJob& job) {
    return throws<LimitExceeded>(argument + ": a side of the window is over the limit of 255",
                                 [&] { run(batch_with(job)); });
  };
  EXPECT_TRUE(refused("`window`", dilate(in, {1, most + 1}, out)));
  EXPECT_TRUE(refused("`window`", box(in, {INT32_MAX, INT32_MAX}, out)));
  EXPECT_TRUE(refused("`mask`", erode(in, image(from.data(), side, most + 1, 1), out)));
  EXPECT_TRUE(refused("`sigma`", gaussian(in, 31.9F, out)));
  EXPECT_TRUE(refused("`sigma`", gaussian(in, INFINITY, out)));
}

TEST_P(Limits, ACallWithALongerWindowGoesToNpp) {
  constexpr int side = 512;
  Buffer<std::uint8_t> from = runtime().allocate<std::uint8_t>(side),
                       to = runtime().allocate<std::uint8_t>(side);
  const auto plan_for = [&](int window) {
    Batch batch;
    batch.call<nppiFilterMax_8u_C1R_Ctx>(from.data(), side, to.data(), side, {8, 1}, {window, 1},
                                         {0, 0});
    return runtime().plan(batch, Strategy::fused).summary();
  };
  EXPECT_EQ(plan_for(limits::max_window_side).calls, 0U);
  if (on_gpu()) {
    EXPECT_EQ(plan_for(limits::max_window_side + 1).calls, 1U);
  } else {
    EXPECT_TRUE(throws<Unsupported>("nppiFilterMax_8u_C1R_Ctx",
                                    [&] { plan_for(limits::max_window_side + 1); }));
  }
}

TEST_P(Limits, OnlyATemplateThatIsARegionHasOneAndPastItIsABadItem) {
  constexpr int height = 256, width = limits::max_template_region / height + 1;
  const Buffer<std::uint8_t> ones = upload(std::vector<std::uint8_t>(width * height, 1));
  const Buffer<Rect> rects = upload<Rect>({{0, 0, width - 1, height}, {0, 0, width, height}});
  Buffer<Peak> peaks = runtime().allocate<Peak>(3);
  Buffer<ShapeReport> report = runtime().allocate<ShapeReport>(1);
  const auto whole = image(ones.data(), width, width, height);
  Batch batch;
  batch.add(match_peak(whole, regions(whole, rects.data(), 2).reporting(report.data()),
                       peaks.data(), {Score::product}));
  batch.add(match_peak(whole, whole, peaks.data() + 2, {Score::product}));
  run(batch);
  const std::vector<Peak> found = peaks.download();
  EXPECT_EQ(found[0].score, limits::max_template_region);
  EXPECT_TRUE(std::isnan(found[1].score));
  EXPECT_EQ(found[2].score, width * height);
  EXPECT_EQ(report.download()[0].bad, 1);
  EXPECT_EQ(report.download()[0].first, 1);
}

TEST_P(Limits, AChainOfAnyLengthIsCutAndAnAccumulationIsNot) {
  constexpr std::size_t length = 8;
  const auto launches_for = [&](std::size_t jobs, bool accumulates) {
    Buffer<float> ones = upload(std::vector<float>(length, 1)), total = upload(ones.download());
    Batch batch;
    for (std::size_t i = 0; i < jobs; ++i) {
      batch.add(accumulates ? add(signal(total), signal(ones), signal(total))
                            : add(signal(total), 1.0F, signal(total)));
    }
    const Plan plan = runtime().plan(batch);
    plan.launch(stream()).wait();
    EXPECT_EQ(total.download(), std::vector<float>(length, static_cast<float>(jobs + 1))) << jobs;
    return plan.summary().launches;
  };
  std::size_t longest = 2;
  while (longest < 100 && launches_for(longest + 1, false) == 1) ++longest;
  EXPECT_GE(longest, 12U);
  EXPECT_EQ(launches_for(longest + 1, false), 2U);
  EXPECT_EQ(launches_for(100 * longest, false), 100U);
  EXPECT_EQ(launches_for(10'000, true), 1U);
}

TEST_P(Limits, ALoopRunsInAnyScratchForVersionsAndTakesNoMore) {
  constexpr std::size_t count = 64, length = 1024;
  const auto summary_with = [&](std::size_t budget) {
    Options settings = options();
    settings.max_renamed_bytes = budget;
    Runtime limited(settings);
    Buffer<float> reused = limited.allocate<float>(length), dots = limited.allocate<float>(count);
    Batch batch;
    std::vector<float> expected;
    for (std::size_t i = 0; i < count; ++i) {
      batch.add(fill(static_cast<float>(i), signal(reused)));
      batch.add(dot(signal(reused), signal(reused), dots.data() + i));
      expected.push_back(static_cast<float>(i * i * length));
    }
    const Plan plan = limited.plan(batch);
    plan.launch(stream()).wait();
    EXPECT_EQ(dots.download(), expected) << budget;
    const std::string text = plan.explain(), lead = "renamed into ";
    const std::size_t at = text.find(lead);
    const std::size_t taken =
        at == std::string::npos ? 0 : std::stoul(text.substr(at + lead.size()));
    EXPECT_LE(taken, budget);
    return std::pair(plan.summary().waves, taken);
  };
  const auto [fewest_waves, wanted] = summary_with(SIZE_MAX);
  EXPECT_EQ(fewest_waves, 2U);
  EXPECT_EQ(summary_with(wanted + 256).first, 2U);
  EXPECT_EQ(summary_with(wanted - 1).first, 4U);
  EXPECT_EQ(summary_with(length * sizeof(float) - 1).first, 2 * count);
  EXPECT_EQ(summary_with(0).first, 2 * count);
}

NPPBATCH_TEST_ON(Limits, both_backends());

/// Jobs that no machine here has the memory for. The planner is that of both backends, and the
/// CPU's plan neither reads its operands nor allocates scratch until it is launched.
class HugeJobs : public testing::Test {
 protected:
  /// The `n`-th of some addresses that lie far apart.
  template <class T = std::uint8_t>
  static T* far(std::uintptr_t n) {
    return reinterpret_cast<T*>(n << 44U);
  }

  static ImageView<std::uint8_t> picture(std::uintptr_t n, std::size_t width, std::size_t height,
                                         int channels = 1) {
    return image(far(n), width * channels, width, height, channels);
  }

  /// The first is planned, and the second is refused by a plan and by a submit.
  template <class AnyJob>
  void expect_limit(const AnyJob& at, const AnyJob& past, const std::string& cause) {
    SCOPED_TRACE(cause);
    EXPECT_GE(runtime.plan(batch_with(at)).summary().launches, 1U);
    EXPECT_TRUE(throws<LimitExceeded>(cause, [&] { runtime.plan(batch_with(past)); }));
    ASSERT_FALSE(HasFailure()) << "it must not be run";
    EXPECT_TRUE(throws<LimitExceeded>("job 0 (", [&] { runtime.run(batch_with(past)); }));
  }

  Runtime runtime{Backend::cpu};
};

TEST_F(HugeJobs, OfLabels) {
  const auto parts = [](std::size_t width, std::size_t height, std::size_t count) {
    return labels(picture(1, width, height), picture(2, width, height), count);
  };
  constexpr std::size_t most = limits::max_label_pixels,
                        most_labels = limits::max_device_shaped_items;
  const std::string too_large =
      "`labels`: a count of 2147483648 pixels is over the limit of 2147483647";
  float* const out = far<float>(3);
  expect_limit(mean(parts(most, 1, 9), out), mean(parts(1 << 16, 1 << 15, 9), out), too_large);
  expect_limit(median(parts(1, most, 9), out), median(parts(2, 1 << 30, 9), out), too_large);
  expect_limit(count(parts(1, most, 9), far<int>(3)), count(parts(2, 1 << 30, 9), far<int>(3)),
               too_large);
  EXPECT_TRUE(throws<LimitExceeded>(
      too_large, [&] { runtime.plan(batch_with(mean(parts(2, 1 << 30, 0), out))); }));
  expect_limit(mean(parts(8, 8, most_labels), out), mean(parts(8, 8, most_labels + 1), out),
               "items is over the limit of " + std::to_string(most_labels));
}

TEST_F(HugeJobs, OfQuantiles) {
  const auto of = [](std::size_t length) { return median(signal(far(1), length), far<float>(2)); };
  expect_limit(of(INT32_MAX), of(std::size_t{INT32_MAX} + 1), "at most 2^31 - 1 elements");
}

TEST_F(HugeJobs, OfImages) {
  const auto enlarged = [](std::size_t width, std::size_t height, int channels) {
    return resize(picture(1, 8, 8, channels), picture(2, width, height, channels));
  };
  expect_limit(enlarged(INT32_MAX, 1, 1), enlarged(1 << 30, 1, 2),
               "a row of an image has at most 2^31 - 1 elements");
  expect_limit(enlarged(1 << 17, 1 << 16, 1), enlarged(1 << 19, 1 << 18, 1),
               "an image needs 2^32 threads or more");
  EXPECT_TRUE(throws<InvalidArgument>(
      "`out`", [&] { runtime.plan(batch_with(enlarged(std::size_t{INT32_MAX} + 1, 1, 1))); }));
}

TEST_F(HugeJobs, OfFilters) {
  const auto blurred = [](std::size_t width, std::size_t height) {
    return gaussian(picture(1, width, height), 1, picture(2, width, height));
  };
  constexpr std::size_t most = 1 << 30;
  expect_limit(blurred(most, 1), blurred(most + 1, 1), "sides of up to 2^30 pixels");
  expect_limit(blurred(1, most), blurred(1, most + 1), "sides of up to 2^30 pixels");
}

TEST_F(HugeJobs, OfMatches) {
  const auto searched = [](std::size_t width, std::size_t height) {
    return match_peak(picture(1, width, height), picture(2, 1, 1), far<Peak>(3));
  };
  constexpr std::size_t most = 1 << 29;
  expect_limit(searched(most, 1), searched(most + 1, 1), "sides of up to 2^29 places");
  expect_limit(searched(65'537, 65'535), searched(65'536, 65'536), "under 2^32 in all");
}

TEST_F(HugeJobs, FromCHaveTheSameLimits) {
  nppbatch_options options;
  nppbatch_runtime* c_runtime = nullptr;
  nppbatch_batch* batch = nullptr;
  ASSERT_EQ(nppbatch_options_init(&options), NPPBATCH_OK);
  options.backend = NPPBATCH_BACKEND_CPU;
  ASSERT_EQ(nppbatch_runtime_create(&options, &c_runtime), NPPBATCH_OK);
  ASSERT_EQ(nppbatch_batch_create(&batch), NPPBATCH_OK);
  const auto planning = [&](const char* name, const std::vector<nppbatch_argument>& arguments) {
    EXPECT_EQ(nppbatch_batch_clear(batch), NPPBATCH_OK);
    EXPECT_EQ(nppbatch_batch_add(batch, name, arguments.data(), arguments.size()), NPPBATCH_OK);
    nppbatch_plan* plan = nullptr;
    const nppbatch_status status =
        nppbatch_plan_create(c_runtime, batch, NPPBATCH_STRATEGY_AUTOMATIC, &plan);
    nppbatch_plan_destroy(plan);
    return status;
  };

  const nppbatch_view in = nppbatch_image(far(1), NPPBATCH_TYPE_UINT8, 1 << 16, 1 << 16, 256, 1),
                      out = nppbatch_image(far(2), NPPBATCH_TYPE_UINT8, 1 << 16, 1 << 16, 256, 1);
  const auto box_of = [&](int side) {
    return planning("box",
                    {nppbatch_arg_view(&in), nppbatch_arg_size(side, 1), nppbatch_arg_view(&out)});
  };
  EXPECT_EQ(box_of(limits::max_window_side), NPPBATCH_OK);
  EXPECT_EQ(box_of(limits::max_window_side + 1), NPPBATCH_LIMIT_EXCEEDED);
  EXPECT_TRUE(has_text(nppbatch_last_message(), "`window`"));

  nppbatch_view parts = in;
  parts.layout = NPPBATCH_LAYOUT_LABELS;
  parts.shapes = far(2);
  parts.shapes_type = NPPBATCH_TYPE_UINT8;
  parts.shapes_pitch = parts.pitch;
  parts.count = 9;
  const auto mean_of = [&](std::size_t height) {
    parts.height = height;
    return planning("mean",
                    {nppbatch_arg_view(&parts), nppbatch_arg_array(far(3), NPPBATCH_TYPE_FLOAT)});
  };
  EXPECT_EQ(mean_of(limits::max_label_pixels / parts.width), NPPBATCH_OK);
  EXPECT_EQ(mean_of(limits::max_label_pixels / parts.width + 1), NPPBATCH_LIMIT_EXCEEDED);
  EXPECT_TRUE(has_text(nppbatch_last_message(), "`labels`"));
  nppbatch_batch_destroy(batch);
  nppbatch_runtime_destroy(c_runtime);
}

class BackPressure : public RuntimeTest {
 protected:
  static constexpr std::size_t depth = 4;

  static Runtime shallow_runtime() {
    Options settings = options();
    settings.max_in_flight = depth;
    return Runtime(settings);
  }
};

TEST_P(BackPressure, OnlyTheSubmitPastTheLimitWaits) {
  Runtime shallow = shallow_runtime();
  Peaks peaks(shallow, 3);
  const auto submit = [&] { return shallow.submit(peaks.batch(), stream(), strategy()); };
  submit().wait();
  stall(stream());
  for (std::size_t i = 0; i < depth; ++i) submit();
  shallow.synchronize();

  Gate gate(stream());
  const Submission oldest = submit();
  for (std::size_t i = 1; i < depth; ++i) submit();
  std::future<bool> waited = std::async(std::launch::async, [&] {
    submit();
    return oldest.ready();
  });
  EXPECT_EQ(waited.wait_for(std::chrono::milliseconds(20)), std::future_status::timeout);
  EXPECT_TRUE(gate.open());
  EXPECT_TRUE(waited.get());
  EXPECT_TRUE(peaks.found(0));
}

TEST_P(BackPressure, MemoryStaysBoundedWhenSubmitsOutrunTheGpu) {
  Runtime shallow = shallow_runtime();
  Peaks peaks(shallow, 3);
  shallow.submit(peaks.batch(), stream(), strategy()).wait();
  const Counters one = shallow.counters();
  for (int i = 0; i < 200; ++i) {
    stall(stream(), std::chrono::microseconds(300));
    shallow.submit(peaks.batch(), stream(), strategy());
  }
  EXPECT_EQ(shallow.counters().device_bytes, one.device_bytes);
  EXPECT_LE(shallow.counters().pinned_bytes, (depth + 1) * one.pinned_bytes);
  EXPECT_TRUE(peaks.found(0));
}

NPPBATCH_TEST_ON(BackPressure, gpu_targets());

}  // namespace
}  // namespace nppbatch::test
