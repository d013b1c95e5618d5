// Each kind of chain: that the planner finds it, and that it has the bits of its jobs.

#include <gtest/gtest.h>
#include <npp.h>

#include <cmath>
#include <complex>
#include <string>
#include <vector>

#include <nppbatch/nppbatch.hpp>

#include "tests/chains/loop_test.hpp"
#include "tests/runtime/cuda_handles.hpp"
#include "tests/support/has_text.hpp"
#include "tests/support/random.hpp"
#include "tests/support/same_elements.hpp"
#include "tests/support/targets.hpp"

namespace nppbatch::test {
namespace {

class Chains : public LoopTest {};

TEST_P(Chains, StoreOnlyTheVersionOfATemporaryThatTheCallerSees) {
  const Plan plan = check([](Loop loop) {
    constexpr std::size_t count = 50, length = 3001;
    const float* x = loop.take<float>(count * length);
    float *window = loop.take<float>(length), *t = loop.take<float>(length);
    float* energy = loop.take<float>(count);
    for (std::size_t i = 0; i < count; ++i) {
      loop->call<nppsSubC_32f_Ctx>(x + i * length, 1, t, length);
      loop->call<nppsMul_32f_I_Ctx>(window, t, length);
      loop->call<nppsSqr_32f_I_Ctx>(t, length);
      loop->call<nppsSum_32f_Ctx>(t, length, energy + i);
    }
  });
  EXPECT_TRUE(
      takes(plan, 1,
            "chain of jobs 0 to 3 (nppsSubC_32f_Ctx, nppsMul_32f_I_Ctx, nppsSqr_32f_I_Ctx, "
            "nppsSum_32f_Ctx): ends with its reduction (50 such chains; 149 stores saved)"));
  EXPECT_TRUE(
      takes(plan, 1, "1 launch: chains, the first from nppsSubC_32f_Ctx to nppsSum_32f_Ctx"));
  EXPECT_LT(plan.summary().device_bytes, 4096U);
}

TEST_P(Chains, ThatStayInOrderShareTheirSteps) {
  constexpr std::size_t count = 100;
  const Plan plan = check([](Loop loop) {
    float* const t = loop.take<float>(64);
    for (std::size_t i = 0; i < count; ++i) {
      loop->call<nppsMulC_32f_I_Ctx>(0.5F, t, 64);
      loop->call<nppsAddC_32f_I_Ctx>(1.0F, t, 64);
      loop->call<nppsSum_32f_Ctx>(t, 64, loop.take<float>(1));
    }
  });
  EXPECT_TRUE(takes(plan, count, "100 such chains"));
  EXPECT_LT(plan.summary().device_bytes, 600 * count);
}

TEST_P(Chains, LeaveADeclaredTemporaryOfAnySizeUnwritten) {
  constexpr std::size_t count = 300, length = 100;
  Options options;
  options.backend = GetParam().backend;
  options.max_renamed_bytes = 1000;
  Runtime runtime(options);
  const std::vector<float> threes(count * length, 3);
  Buffer<float> x = runtime.upload(threes), t = runtime.upload(threes);
  Buffer<float> sums = runtime.allocate<float>(count);
  Batch batch;
  batch.temporary(t.data(), t.size());
  batch.add(square(rows(x.data(), count, length), rows(t.data(), count, length)));
  batch.add(sum(rows(t.data(), count, length), sums.data()));
  runtime.run(batch, strategy());
  EXPECT_TRUE(same_elements(sums.download(), std::vector<float>(count, 9 * length)));
  EXPECT_TRUE(same_elements(t.download(), threes));
}

TEST_P(Chains, EndInSeveralReductionsOfItemsOfEverySize) {
  for (const std::size_t length : {1, 5, 17, 100, 1'001, 13'000, 70'001}) {
    SCOPED_TRACE(length);
    const std::size_t count = length < 20'000 ? 37 : quick() ? 1 : 100;
    const Plan plan = check(
        [&](Loop loop) {
          const auto x = rows(loop.take<float>(count * length), count, length);
          const auto t = rows(loop.take<float>(count * length + 1) + 1, count, length);
          const auto results = [&] { return loop.take<float>(count); };
          loop->add(multiply(x, 0.3F, t));
          loop->add(max_index(t, results(), loop.take<int>(count)));
          float* const means = results();
          loop->add(mean_stddev(t, means, results()));
          loop->add(norm_l2(t, results()));
        },
        8 * count * length + 8192);
    EXPECT_EQ(plan.summary().launches, count == 1 ? 2U : 1U) << plan.explain();
  }
}

TEST_P(Chains, SumLongRowsAtEveryAlignment) {
  for (const std::size_t length : {6'145, 8'192, 12'290, 16'383, 131'075}) {
    const std::size_t count = length < 20'000 ? 5 : 70;
    if (quick() && count > 5) continue;
    const Plan plan = check(
        [&](Loop loop) {
          const auto x = rows(loop.take<float>(count * length), count, length);
          const auto t = rows(loop.take<float>(count * length), count, length);
          loop->add(divide(x, 0.3F, t));
          loop->add(multiply(t, signal(loop.take<float>(length), length), t));
          loop->add(sum(t, loop.take<float>(count)));
        },
        4 * (2 * count + 1) * length + 8192);
    EXPECT_TRUE(takes(plan, 1, "(divide, multiply, sum)")) << length;
  }
}

// The last tile of these rows is shorter than the way to the first aligned element.
TEST_P(Chains, SumARowThatEndsInATinyTile) {
  for (const std::size_t length : {18'825'217, 18'825'218}) {
    if (quick() && length % 2 == 0) continue;
    const Plan plan = check(
        [&](Loop loop) {
          const auto x = signal(loop.take<float>(length + 1) + 1, length);
          loop->add(add(x, 1.0F, x));
          loop->add(sum(x, loop.take<float>(64) + 32));
        },
        4 * length + 1024);
    EXPECT_TRUE(takes(plan, 1, "(add, sum)")) << length;
  }
}

TEST(CapturedChains, ReplayOnNewInputs) {
  NPPBATCH_NEED_GPU();
  constexpr std::size_t count = 20, length = 1000;
  Runtime runtime(Backend::gpu);
  Buffer<float> x = runtime.allocate<float>(count * length), t = runtime.allocate<float>(length);
  Buffer<float> stack = runtime.allocate<float>(length), sums = runtime.allocate<float>(count);
  Batch batch;
  batch.call<nppsZero_32f_Ctx>(stack.data(), length);
  for (std::size_t i = 0; i < count; ++i) {
    batch.call<nppsSqr_32f_Ctx>(x.data() + i * length, t.data(), length);
    batch.call<nppsSum_32f_Ctx>(t.data(), length, sums.data() + i);
    batch.call<nppsAdd_32f_I_Ctx>(t.data(), stack.data(), length);
  }
  const Plan plan = runtime.plan(batch);
  ASSERT_TRUE(has_text(plan.explain(), "20 such chains"));
  const OwnStream stream;
  Capture capture(stream.get());
  plan.launch(stream.get());
  capture.end();
  for (const float value : {2.0F, 3.0F}) {
    x.upload(std::vector<float>(count * length, value));
    capture.replay();
    const float square = value * value;
    EXPECT_TRUE(same_elements(t.download(), std::vector<float>(length, square)));
    EXPECT_TRUE(same_elements(sums.download(), std::vector<float>(count, square * length)));
    EXPECT_TRUE(same_elements(stack.download(), std::vector<float>(length, square * count)));
  }
}

// The GPU divides by a constant with its reciprocal, but only within some range.
TEST_P(Chains, DivideNumbersOfEverySizeAsTheyDoAlone) {
  Random random(1);
  std::vector<float> numbers(8192);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const int exponent = i < 4096 ? random.integer(-39, 38) : random.integer(-150, 127);
    numbers[i] =
        random.one_in(20) ? -0.0F : std::ldexp(static_cast<float>(random.between(-2, 2)), exponent);
  }
  const Buffer<float> x = upload(numbers);
  check([&](Loop loop) {
    for (const float divisor :
         {255.0F, 0x1.fffffep3F, 0x1p-40F, 0x1.8p39F, 1e-30F, 1e30F, -3.0F, 0.0F}) {
      const auto out = signal(loop.take<float>(x.size()), x.size());
      loop->add(copy(signal(x.data(), x.size()), out));
      loop->add(divide(out, divisor, out));
    }
  });
}

TEST_P(Chains, ReduceSmallImagesOfNarrowIntegers) {
  const Plan plan = check([](Loop loop) {
    constexpr NppiSize size{333, 6};
    const Npp8u* rgb = loop.take<Npp8u>(1024 * size.height);
    auto* gray = loop.take<Npp8u>(335 * size.height);
    auto* wide = loop.take<Npp16u>(333 * size.height);
    auto* results = loop.take<double>(4);
    loop->call<nppiRGBToGray_8u_C3C1R_Ctx>(rgb, 1024, gray, 335, size);
    loop->call<nppiMean_StdDev_8u_C1R_Ctx>(gray, 335, size, results, results + 1);
    loop->call<nppiConvert_8u16u_C1R_Ctx>(rgb, 1024, wide, 666, size);
    loop->call<nppiNorm_L2_16u_C1R_Ctx>(wide, 666, size, results + 2);
  });
  EXPECT_TRUE(takes(plan, 2, "1 wave"));
}

// The sum takes the rows of its input as one, in packs that begin in one row and end in the next.
TEST_P(Chains, SumADenseTemporaryOfAPitchedSourceInItsOwnOrder) {
  for (const int width : {1, 3, 33, 64}) {
    const Plan plan = check([&](Loop loop) {
      const NppiSize size{width, 41};
      const float* x = loop.take<float>(256 * 41);
      float *t = loop.take<float>(64 * 41 + 1) + 1, *sums = loop.take<float>(2);
      const auto dense = image(t, 4 * width, size);
      loop->add(square(image(x, 1024, size), dense));
      loop->add(sum(dense, sums));
      loop->call<nppiRGBToGray_32f_C3C1R_Ctx>(x, 1024, t, 4 * width, size);
      loop->add(sum(dense, sums + 1));
    });
    EXPECT_TRUE(takes(plan, 1, "chain of jobs 2 to 3")) << width;
  }
}

TEST_P(Chains, TakeAWholeVideoFrameToPlanes) {
  const Plan plan = check([](Loop loop) {
    constexpr NppiSize size{126, 50};
    constexpr int plane = size.width * size.height;
    const Npp8u* nv12[2] = {loop.take<Npp8u>(128 * 50), loop.take<Npp8u>(128 * 25)};
    auto* rgb = loop.take<Npp8u>(3 * plane);
    float *wide = loop.take<float>(3 * plane), *tensor = loop.take<float>(3 * plane);
    float* planes[3] = {tensor, tensor + plane, tensor + 2 * plane};
    loop->call<nppiNV12ToBGR_8u_P2C3R_Ctx>(nv12, 128, rgb, 3 * size.width, size);
    loop->call<nppiConvert_8u32f_C3R_Ctx>(rgb, 3 * size.width, wide, 12 * size.width, size);
    loop->call<nppiCopy_32f_C3P3R_Ctx>(wide, 12 * size.width, planes, 4 * size.width, size);
    for (float* own : planes) loop->call<nppiMulC_32f_C1IR_Ctx>(0.3F, own, 4 * size.width, size);
  });
  EXPECT_TRUE(takes(plan, 1, "chain of jobs 0 to 5"));
}

TEST_P(Chains, ResizeBoxesOnTheDeviceAndNormaliseThem) {
  const Buffer<NppiRect> boxes =
      upload<NppiRect>({{0, 0, 96, 64}, {-9, 30, 40, 50}, {5, 5, 0, 9}, {50, 7, 11, 45}});
  const Buffer<int> found = upload<int>({3});
  for (const Count count : {Count(4), device_count(found.data(), 4)}) {
    const Plan plan = check([&](Loop loop) {
      Npp8u* frame = loop.take<Npp8u>(96 * 96);
      const auto video = nv12(image(frame, 96, NppiSize{96, 64}), frame + 96 * 64, 96);
      const auto out = planar(loop.take<float>(4 * 3 * 37 * 21), {37, 21}, 3, count);
      Sampling sampling;
      sampling.letterbox = true;
      sampling.fill = {1, 2, 3};
      loop->add(resize(regions(video, boxes.data(), count), bgr(out), sampling));
      loop->add(normalize(out, {120, 110, 100}, {58, 57, 56}, out));
    });
    EXPECT_TRUE(takes(plan, 1, "(resize, normalize): ends with the batch"));
  }
}

TEST_P(Chains, ScaleResizedPixelsIntoPlanesOfAnyNumberAndSize) {
  for (const int channels : {1, 3, 4}) {
    for (const NppiSize size : {NppiSize{32, 16}, NppiSize{70, 37}, NppiSize{3, 130}}) {
      const Plan plan = check([&](Loop loop) {
        const auto source = image(loop.take<Npp8u>(4 * 50 * 40), 50 * channels, 50, 40, channels);
        const auto out = planar(loop.take<float>(4 * size.width * size.height), size, channels, 1);
        const PerChannel own = channels == 1   ? PerChannel(3)
                               : channels == 3 ? PerChannel(3, -0.7F, 1e-30F)
                                               : PerChannel(3, -0.7F, 1e-30F, 58.4F);
        loop->add(resize(source, out));
        loop->add(divide(out, own, out));
        loop->add(multiply(out, own, out));
        loop->add(subtract(out, own, out));
      });
      EXPECT_TRUE(takes(plan, 1, "ends with the batch"));
    }
  }
}

// The commonest pixels have readers of their own, for each filter.
TEST_P(Chains, BeginWithEveryFilterOnEachKindOfPixel) {
  const auto sample = [&](auto element, int channels, Interpolation interpolation) {
    using T = decltype(element);
    const Plan plan = check([&](Loop loop) {
      const auto take = [&](int width, int height) {
        return image(loop.take<T>(channels * width * height), channels * width * sizeof(T), width,
                     height, channels);
      };
      const auto source = take(90, 70);
      const PerChannel factors = channels == 1   ? PerChannel(0.7F)
                                 : channels == 3 ? PerChannel(0.7F, 0.8F, 0.9F)
                                                 : PerChannel(0.7F, 0.8F, 0.9F, 1);
      const auto scale = [&](const auto& view) { loop->add(multiply(view, factors, view)); };
      Sampling sampling;
      sampling.interpolation = interpolation;
      for (const int width : {23, 61, 130}) {
        const auto resized = take(width, 41);
        loop->add(resize(source, resized, sampling)), scale(resized);
      }
      if (interpolation == Interpolation::area) return;
      const auto turned = take(75, 50);
      const double turn[2][3] = {{0.9, 0.2, -7}, {-0.2, 0.9, 4}};
      loop->add(warp_affine(source, turn, turned, sampling)), scale(turned);
    });
    EXPECT_TRUE(takes(plan, 1, "(resize, multiply)"));
  };
  for (const Interpolation interpolation :
       {Interpolation::nearest, Interpolation::linear, Interpolation::cubic, Interpolation::area}) {
    SCOPED_TRACE(static_cast<int>(interpolation));
    sample(Npp8u{}, 1, interpolation);
    sample(Npp8u{}, 3, interpolation);
    sample(Npp8u{}, 4, interpolation);
    sample(Npp16u{}, 1, interpolation);
    sample(float{}, 1, interpolation);
    sample(float{}, 3, interpolation);
  }
}

// So large a launch has tiles of up to 64 rows, which for this height are evened out to 48.
TEST_P(Chains, ResizeInTilesOfAHeightThatIsNoPowerOfTwo) {
  constexpr NppiSize size{240, 135};
  constexpr std::size_t count = 50, elements = 3 * count * size.width * size.height;
  const Plan plan = check(
      [&](Loop loop) {
        const auto source = image(loop.take<Npp8u>(3 * 100 * 80), 3 * 100, 100, 80, 3);
        const auto out = planar(loop.take<float>(elements), size, 3, count);
        loop->add(resize(planes(source, count, 0), out));
        loop->add(multiply(out, 0.7F, out));
      },
      elements * sizeof(float) + (1 << 16));
  EXPECT_TRUE(takes(plan, 1, std::to_string(count * 8 * 3) + " blocks"));  // 8 across, 3 down.
}

TEST_P(Chains, TakeResizedPixelsToAnyOtherNumberOfPlanes) {
  for (const int from : {1, 3, 4}) {
    for (const int to : {1, 3, 4}) {
      check([&](Loop loop) {
        const auto small = image(loop.take<Npp8u>(4 * 32 * 32), 32 * from, 32, 32, from);
        for (int i = 0; i < 3; ++i) {
          loop->add(resize(image(loop.take<Npp8u>(4 * 64 * 64), 64 * from, 64, 64, from), small));
          loop->add(convert_color(small, planar(loop.take<float>(4 * 32 * 32), {32, 32}, to)));
        }
      });
    }
  }
}

TEST_P(Chains, GiveTheNumberOfAnImageOfOneChannelToEveryPixel) {
  Buffer<float> pixels = upload(std::vector<float>(8 * 3, 3));
  const auto gray = image(pixels.data(), 8 * sizeof(float), 8, 3);
  Batch batch;
  batch.add(multiply(gray, std::array{2.0F}, gray));
  batch.add(add(gray, std::array{2.0F}, gray));
  batch.add(normalize(gray, std::array{1.0F}, std::array{4.0F}, gray));
  run(batch);
  EXPECT_EQ(pixels.download(), std::vector<float>(8 * 3, 1.75F));
}

/// Cameras on one screen, each between bars in its tile.
void wall(Loop loop, int side) {
  constexpr NppiSize camera{64, 48};
  constexpr int count = 9;
  const NppiSize tile{side + 6, side};
  const int step = 3 * count * tile.width;
  auto *bgr = loop.take<Npp8u>(3 * 64 * 48), *corner = loop.take<Npp8u>(step * tile.height);
  const Npp8u bars[3] = {1, 2, 3};
  for (int i = 0; i < count; ++i, corner += 3 * tile.width) {
    const Npp8u* nv12[2] = {loop.take<Npp8u>(64 * 48), loop.take<Npp8u>(64 * 24)};
    loop->call<nppiNV12ToBGR_8u_P2C3R_Ctx>(nv12, 64, bgr, 3 * 64, camera);
    loop->call<nppiSet_8u_C3R_Ctx>(bars, corner, step, tile);
    loop->call<nppiResize_8u_C3R_Ctx>(bgr, 3 * 64, camera, NppiRect{3 + i, 1 + i, 50, 37}, corner,
                                      step, tile, NppiRect{3, 0, side, side}, NPPI_INTER_LINEAR);
  }
}

TEST_P(Chains, ConvertOnlyThePixelsThatALetterboxReads) {
  const Plan plan = check([](Loop loop) { wall(loop, 20); });
  EXPECT_TRUE(
      takes(plan, 2, "(nppiNV12ToBGR_8u_P2C3R_Ctx, nppiSet_8u_C3R_Ctx, nppiResize_8u_C3R_Ctx)"));
  EXPECT_TRUE(has_text(plan.explain(), "nppiNV12ToBGR_8u_P2C3R_Ctx of uint8 (1 job,"));
  EXPECT_EQ(plan.summary().waves, 1U);
}

TEST_P(Chains, ResizeVideoOfEveryMatrixAndOrder) {
  const Plan plan = check([](Loop loop) {
    constexpr NppiSize camera{256, 128}, size{61, 45};
    Npp8u* const rgb = loop.take<Npp8u>(3 * 256 * 128);
    int step = 3 * size.width;  // Resizes that are alike would seem to share one conversion.
    const auto shrink = [&] {
      loop->call<nppiResize_8u_C3R_Ctx>(rgb, 768, camera, NppiRect{3, 5, 250, 71},
                                        loop.take<Npp8u>(256 * 45), step++, size, whole(size),
                                        NPPI_INTER_LINEAR);
    };
    const Npp8u* nv12[2] = {loop.take<Npp8u>(256 * 128), loop.take<Npp8u>(256 * 64)};
    loop->call<nppiNV12ToRGB_8u_P2C3R_Ctx>(nv12, 256, rgb, 768, camera), shrink();
    loop->call<nppiNV12ToBGR_8u_P2C3R_Ctx>(nv12, 256, rgb, 768, camera), shrink();
    loop->call<nppiNV12ToRGB_709CSC_8u_P2C3R_Ctx>(nv12, 256, rgb, 768, camera), shrink();
    loop->call<nppiNV12ToBGR_709CSC_8u_P2C3R_Ctx>(nv12, 256, rgb, 768, camera), shrink();
    loop->call<nppiNV12ToRGB_709HDTV_8u_P2C3R_Ctx>(nv12, 256, rgb, 768, camera), shrink();
    loop->call<nppiNV12ToBGR_709HDTV_8u_P2C3R_Ctx>(nv12, 256, rgb, 768, camera), shrink();
  });
  EXPECT_TRUE(
      has_text(plan.explain(), "(nppiNV12ToBGR_709CSC_8u_P2C3R_Ctx, nppiResize_8u_C3R_Ctx)"));
}

TEST_P(Chains, DoNotConvertAPixelAgainForEachTapOfAnEnlargement) {
  const Plan plan = check([](Loop loop) { wall(loop, 70); });
  EXPECT_TRUE(takes(plan, 2, "chain of jobs 1 to 2 (nppiSet_8u_C3R_Ctx, nppiResize_8u_C3R_Ctx)"));
}

TEST_P(Chains, AccumulateInTheLoopsOrderInOneLaunch) {
  const auto integrate = [&](auto element) {
    using T = decltype(element);
    return check([](Loop loop) {
      constexpr std::size_t count = 45, length = 301;
      const auto take = [&] { return signal(loop.take<T>(length), length); };
      const auto t = take(), sum = take(), squares = take();
      for (std::size_t i = 0; i < count; ++i) {
        loop->add(multiply(take(), T{0.3F}, t));
        loop->add(add(sum, t, sum));
        loop->add(add_product(t, t, squares));
      }
    });
  };
  for (const Plan& plan :
       {integrate(float{}), integrate(double{}), integrate(std::complex<float>{})})
    EXPECT_TRUE(takes(plan, 2, "1 launch: accumulation (90 jobs,"));
}

TEST_P(Chains, DoNotAccumulatePastAJobThatReadsTheSum) {
  const Plan plan = check([](Loop loop) {
    const auto take = [&] { return signal(loop.take<float>(64), 64); };
    const auto total = take();
    for (int i = 0; i < 30; ++i) {
      loop->add(add(total, take(), total));
      if (i == 14) loop->add(dot(total, total, loop.take<float>(1)));
    }
  });
  EXPECT_TRUE(takes(plan, 3, "3 waves"));
}

NPPBATCH_TEST_ON(Chains, fused_targets());

}  // namespace
}  // namespace nppbatch::test
