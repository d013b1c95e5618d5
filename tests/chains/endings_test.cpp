// Where a chain ends, and what `explain` says of that.

#include <gtest/gtest.h>
#include <npp.h>

#include <functional>
#include <string>

#include <nppbatch/nppbatch.hpp>

#include "tests/chains/loop_test.hpp"

namespace nppbatch::test {
namespace {

class ChainEndings : public LoopTest {};

TEST_P(ChainEndings, AreExplained) {
  const auto after_two_steps = [&](const std::function<void(Loop&, ImageView<float>, float*)>& last,
                                   NppiSize size = {64, 16}) {
    return check([&](Loop loop) {
             float* data = loop.take<float>(size.width * size.height);
             const auto t = image(data, 4 * size.width, size);
             loop->add(square(t, t));
             loop->add(sqrt(t, t));
             last(loop, t, data);
           })
        .explain();
  };
  const auto out = [](Loop& loop) { return image(loop.take<float>(1024), 256, NppiSize{64, 16}); };
  const auto total = [](Loop& loop, auto t, float* /*data*/) {
    loop->add(sum(t, loop.take<float>(1)));
  };
  EXPECT_TRUE(has_text(after_two_steps([&](Loop& loop, auto t, float* /*data*/) {
                         loop->add(gaussian(t, 1, out(loop)));
                       }),
                       "gaussian reads the neighbours of each pixel"));
  EXPECT_TRUE(has_text(after_two_steps([](Loop& loop, auto t, float* /*data*/) {
                         loop->add(dot(t, t, loop.take<float>(1)));
                       }),
                       "dot has no step in a chain"));
  EXPECT_TRUE(has_text(after_two_steps([&](Loop& loop, auto /*t*/, float* data) {
                         total(loop, signal(data, 5), data);
                       }),
                       "sum takes its memory as another view"));
  EXPECT_TRUE(has_text(after_two_steps([&](Loop& loop, auto /*t*/, float* /*data*/) {
                         loop->add(fill(0, out(loop)));
                       }),
                       "the next job does not use it"));
  EXPECT_TRUE(has_text(after_two_steps(total, {400, 400}), "sum is quicker apart"));
  EXPECT_TRUE(has_text(after_two_steps([](Loop& loop, auto t, float* /*data*/) {
                         for (int i = 0; i < 50; ++i) loop->add(add(t, 0.1F, t));
                       }),
                       "it has no room for add"));
}

TEST_P(ChainEndings, SayWhyASecondJobStaysOut) {
  const Plan plan = check([](Loop loop) {
    const auto source = image(loop.take<float>(1024), 256, NppiSize{64, 16});
    const auto small = image(loop.take<float>(64), 32, NppiSize{8, 8});
    loop->add(resize(source, small));
    loop->add(mean(small, loop.take<float>(1)));
  });
  EXPECT_TRUE(takes(plan, 2, "no chain from job 0 (resize), because mean is a reduction"));
}

TEST_P(ChainEndings, SayThatAJobWritesOverTheInputOfTheirFilter) {
  const Plan plan = check([](Loop loop) {
    constexpr NppiSize size{64, 16};
    Npp8u *a = loop.take<Npp8u>(1024), *b = loop.take<Npp8u>(1024), *c = loop.take<Npp8u>(1024);
    loop->call<nppiFilterGaussBorder_8u_C1R_Ctx>(a, 64, size, {0, 0}, b, 64, size,
                                                 NPP_MASK_SIZE_3_X_3, NPP_BORDER_REPLICATE);
    loop->call<nppiAbsDiff_8u_C1R_Ctx>(b, 64, c, 64, a, 64, size);
  });
  EXPECT_TRUE(
      takes(plan, 2, "nppiAbsDiff_8u_C1R_Ctx writes over the input of nppiFilterGaussBorder"));
}

TEST_P(ChainEndings, SaySoWhereThatInputIsRenamed) {
  const Plan plan = check([](Loop loop) {
    constexpr NppiSize size{64, 16};
    Npp8u *a = loop.take<Npp8u>(1024), *b = loop.take<Npp8u>(1024);
    for (int i = 0; i < 3; ++i) {
      const Npp8u* const frame = loop.take<Npp8u>(1024);
      loop->call<nppiMirror_8u_C1R_Ctx>(frame, 64, a, 64, size, NPP_BOTH_AXIS);
      loop->call<nppiFilterGaussBorder_8u_C1R_Ctx>(a, 64, size, {0, 0}, b, 64, size,
                                                   NPP_MASK_SIZE_3_X_3, NPP_BORDER_REPLICATE);
      loop->call<nppiAbsDiff_8u_C1R_Ctx>(b, 64, frame, 64, a, 64, size);
    }
  });
  EXPECT_TRUE(
      takes(plan, 3, "nppiAbsDiff_8u_C1R_Ctx writes over the input of nppiFilterGaussBorder"));
}

TEST_P(ChainEndings, SayThatOnlyOneJobHasACountOnTheDevice) {
  const Buffer<NppiRect> boxes = upload<NppiRect>({{0, 0, 8, 8}, {4, 4, 8, 8}});
  const Buffer<int> found = upload<int>({1});
  const Plan plan = check([&](Loop loop) {
    const auto frame = image(loop.take<Npp8u>(1024), 64, NppiSize{64, 16});
    const auto out = planar(loop.take<float>(32), {4, 4}, 1, 2);
    loop->add(resize(regions(frame, boxes.data(), device_count(found.data(), 2)), out));
    loop->add(divide(out, 2, out));
  });
  EXPECT_TRUE(takes(plan, 2, "divide has a plain count where resize has a `device_count`"));
}

TEST_P(ChainEndings, ComeBeforeNarrowReductionsOfALoopWithAnyLargeItem) {
  const auto differences = [&](int tallest) {
    return check([=](Loop loop) {
      const Npp8u* frame = loop.take<Npp8u>(128 * 128);
      Npp8u* difference = loop.take<Npp8u>(64 * 64);
      double* sums = loop.take<double>(20);
      for (int i = 0; i < 20; ++i) {
        const NppiSize size{64, i == 11 ? tallest : 1 + i};
        loop->call<nppiAbsDiff_8u_C1R_Ctx>(frame + i, 128, frame + 40, 128, difference, 64, size);
        loop->call<nppiSum_8u_C1R_Ctx>(difference, 64, size, sums + i);
      }
    });
  };
  EXPECT_TRUE(has_text(differences(32).explain(), "20 such chains"));
  const std::string apart = differences(33).explain();
  EXPECT_TRUE(has_text(apart, "nppiSum_8u_C1R_Ctx is quicker apart"));
  EXPECT_FALSE(has_text(apart, "chain of jobs"));
}

TEST_P(ChainEndings, ComeBeforeMapsOfManyLargeImagesOfBytes) {
  const auto masks = [&](int frames) {
    constexpr NppiSize size{512, 512};
    constexpr std::size_t pixels = std::size_t{512} * 512;
    return check(
        [&](Loop loop) {
          const Npp8u* background = loop.take<Npp8u>(pixels);
          for (int i = 0; i < frames; ++i) {
            Npp8u* frame = loop.take<Npp8u>(pixels);
            loop->call<nppiXor_8u_C1IR_Ctx>(background, 512, frame, 512, size);
            loop->call<nppiThreshold_GTVal_8u_C1IR_Ctx>(frame, 512, size, Npp8u{20}, Npp8u{255});
          }
        },
        (frames + 1) * pixels);
  };
  EXPECT_TRUE(takes(masks(15), 1, "15 such chains"));
  EXPECT_TRUE(takes(masks(16), 2, "nppiThreshold_GTVal_8u_C1IR_Ctx is quicker apart"));
}

TEST_P(ChainEndings, DoNotComeBeforeSuchAMapThatFeedsAWiderOne) {
  constexpr NppiSize size{640, 640};
  constexpr std::size_t frames = 4, elements = std::size_t{3} * 640 * 640;
  const Plan plan = check(
      [&](Loop loop) {
        constexpr int reversed[3] = {2, 1, 0};
        Npp8u *large = loop.take<Npp8u>(elements), *swapped = loop.take<Npp8u>(elements);
        for (std::size_t i = 0; i < frames; ++i) {
          loop->call<nppiResize_8u_C3R_Ctx>(loop.take<Npp8u>(192 * 64), 192, NppiSize{64, 64},
                                            whole({64, 64}), large, 1920, size, whole(size),
                                            NPPI_INTER_LINEAR);
          loop->call<nppiSwapChannels_8u_C3R_Ctx>(large, 1920, swapped, 1920, size, reversed);
          loop->call<nppiConvert_8u32f_C3R_Ctx>(swapped, 1920, loop.take<float>(elements), 7680,
                                                size);
        }
      },
      (4 * frames + 3) * elements);
  EXPECT_TRUE(takes(plan, 1, "4 such chains"));
}

TEST_P(ChainEndings, DoNotComeBeforeALargeCopyOfWhatWasNarrowed) {
  constexpr NppiSize size{1024, 1024};
  constexpr std::size_t frames = 4, elements = std::size_t{1024} * 1024;
  const Plan plan = check(
      [&](Loop loop) {
        Npp8u* const bytes = loop.take<Npp8u>(elements);
        for (std::size_t i = 0; i < frames; ++i) {
          loop->call<nppiConvert_16u8u_C1R_Ctx>(loop.take<Npp16u>(elements), 2048, bytes, 1024,
                                                size);
          loop->call<nppiCopy_8u_C1R_Ctx>(bytes, 1024, loop.take<Npp8u>(elements), 1024, size);
        }
      },
      (3 * frames + 2) * elements);
  EXPECT_TRUE(takes(plan, 1, "4 such chains"));
}

NPPBATCH_TEST_ON(ChainEndings, fused_targets());

}  // namespace
}  // namespace nppbatch::test
