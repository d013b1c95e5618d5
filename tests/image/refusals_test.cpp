// Bad input gets one verdict under every strategy, and nothing is written.
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "tests/image/fixture.hpp"

namespace nppbatch::test {
namespace {

using testing::HasSubstr;

class ImageRefusals : public ImageTest {
 protected:
  void SetUp() override {
    ImageTest::SetUp();
    if (IsSkipped() || HasFailure()) return;
    from = upload(Bytes(1024, 1));
    to = upload(Bytes(1024, 2));
  }

  std::string refusal(const Batch& batch) {
    try {
      run(batch);
    } catch (const InvalidArgument& error) {
      EXPECT_THAT(to.download(), testing::Each(2));
      return error.what();
    }
    return "";
  }

  std::string refusal(const ImageJob& job) {
    Batch batch;
    batch.add(job);
    return refusal(batch);
  }

  Buffer<Byte> from, to;
};

TEST_P(ImageRefusals, OfFiltersAndMatchesNameTheArgumentAndTheCause) {
  const auto gray = tight(from, 8, 8), rgb = tight(from, 8, 8, 3), out = tight(to, 8, 8);
  const auto floats = [](Buffer<Byte>& bytes, int width, int height, int channels = 1) {
    return image(reinterpret_cast<float*>(bytes.data()), sizeof(float) * width * channels,
                 {width, height}, channels);
  };
  const auto anchored = [](Point anchor) {
    Filtering filtering;
    filtering.anchor = anchor;
    return filtering;
  };
  const auto within = [](Rect region) { return Filtering{Border::replicate, {}, region}; };
  const Buffer<Rect> rects = upload<Rect>({{0, 0, 8, 8}, {0, 0, 2, 2}});
  auto* const peaks = reinterpret_cast<Peak*>(to.data());
  auto* const reports = reinterpret_cast<ShapeReport*>(to.data() + 512);
  const std::pair<ImageJob, const char*> cases[] = {
      {box(gray, {9, 3}, out),
       "job 0 (box), argument `window`: the window is larger than the input"},
      {erode(gray, tight(from, 3, 9), out), "(erode), argument `mask`: the window is larger"},
      {convolve(gray, floats(from, 9, 1), out), "`taps`: the window is larger"},
      {gaussian(gray, -1, out), "`sigma`: it is negative"},
      {gaussian(gray, NAN, out), "`sigma`: it is negative, or not a number"},
      {dilate(gray, {0, 3}, out), "`window`: it has no pixels"},
      {box(gray, {3, -3}, out), "`window`: it has no pixels"},
      {box(gray, {3, 3}, out, anchored({3, 0})), "`anchor`: it lies outside the window"},
      {erode(gray, tight(from, 3, 3), out, anchored({0, -1})), "`anchor`: it lies outside"},
      {convolve(gray, floats(from, 3, 3, 2), out),
       "`taps`: it has 2 channels, but taps and masks have one"},
      {convolve(gray, image(static_cast<float*>(nullptr), 12, {3, 3}), out),
       "`taps`: null pointer"},
      {erode(gray, tight(to, 3, 3), out), "`out`: it overlaps `mask`"},
      {box(out, {3, 3}, out), "`out`: it overlaps `input`"},
      {box(rgb, {3, 3}, out), "`out`: it has 1 channel, but `input` has 3"},
      {box(bgr(rgb), {3, 3}, tight(to, 8, 8, 3)), "`out`: it is RGB, but `input` is BGR"},
      {box(gray, {3, 3}, out, {Border::constant, {1, 2}}),
       "`fill`: it has 2 numbers, but the image has 1 channel"},
      {box(gray, {3, 3}, tight(to, 6, 6)),
       "`out`: it is 6 wide and 6 high, but `input` is 8 wide and 8 high"},
      {box(gray, {3, 3}, tight(to, 6, 6), within({3, 0, 6, 6})),
       "`region`: it must lie in the input"},
      {box(gray, {3, 3}, tight(to, 6, 6), within({0, 0, 5, 6})),
       "`region`: it must lie in the input"},
      {box(regions(gray, rects, 1), {3, 3}, out, within({0, 0, 8, 8})), "`regions` take none"},
      {box(nv12(gray, from.data(), 8), {3, 3}, tight(to, 8, 8, 3)),
       "`input`: this operation takes images"},
      {sobel(gray, static_cast<Axis>(2), out), "`mode`: no such mode"},
      {match_template(gray, tight(from, 9, 2), floats(to, 1, 7)),
       "(match_template), argument `templates`: the template is larger than its area"},
      {match_peak(gray, tight(from, 2, 9), peaks, {Score::pearson, Overlap::full}),
       "`templates`: the template is larger"},
      {match_peak(gray, tight(from, 0, 2), peaks), "`templates`: it has no pixels"},
      {match_template(gray, tight(from, 3, 3), floats(to, 8, 8)),
       "`out`: it is 8 wide and 8 high, but the surface is 6 wide and 6 high"},
      {match_peak(rgb, tight(from, 3, 3), peaks),
       "`areas`: it has 3 channels, but matching takes one"},
      {match_peak(signal(from), tight(from, 3, 3), peaks), "`areas`: this operation takes images"},
      {match_peak(planes(gray, 3, 64), regions(gray, rects, 2), peaks),
       "`templates`: it has 2 items, but `areas` has 3"},
      {match_peak(gray, regions(gray, nullptr, 2), peaks), "`templates' boxes`: null pointer"},
      {match_peak(regions(gray, rects, 2).reporting(reports),
                  regions(gray, rects, 2).reporting(reports + 1), peaks),
       "`templates`: a job has one report"},
      {match_peak(gray, gray, nullptr), "`peaks`: null pointer"},
      {match_peak(gray, gray, peaks, {static_cast<Score>(4)}), "`mode`: no such mode"},
  };
  for (const auto& [job, cause] : cases) EXPECT_THAT(refusal(job), HasSubstr(cause));

  Batch wide;
  wide.add(box(tight(from, 512, 2), {limits::max_window_side + 1, 1}, tight(to, 512, 2)));
  EXPECT_THAT([&] { run(wide); }, testing::ThrowsMessage<LimitExceeded>(HasSubstr(
                                      "`window`: a side of the window is over the limit of 255")));

  Batch call;
  call.call<nppiCrossCorrFull_Norm_8u32f_C1R_Ctx>(from.data(), 8, {8, 8}, from.data(), 9, {9, 2},
                                                  reinterpret_cast<float*>(to.data()), 64);
  EXPECT_THAT(refusal(call), HasSubstr("`pTpl`: the template is larger than the image"));

  call.clear();
  call.call<nppiFilterGaussBorder_8u_C1R_Ctx>(from.data(), 1 << 20, {8, 100}, {0, 0}, to.data(), 8,
                                              {8, 100}, NPP_MASK_SIZE_3_X_3, NPP_BORDER_REPLICATE);
  EXPECT_THAT(refusal(call), HasSubstr("`pSrc`: the range runs"));
  call.clear();
  call.call<nppiFilterBox_8u_C1R_Ctx>(to.data() + 64, 16, to.data() + 65, 16, {8, 8}, {3, 3},
                                      {1, 1});
  EXPECT_THAT(refusal(call), HasSubstr("`pDst`: it overlaps the source"));
  if (runtime().backend() != Backend::cpu) return;
  for (const int first : {0, 1024 - 8 * 16}) {
    call.clear();
    call.call<nppiFilterBox_8u_C1R_Ctx>(from.data() + first, 16, to.data(), 8, {8, 8}, {3, 3},
                                        {1, 1});
    EXPECT_THAT(refusal(call),
                HasSubstr("`pSrc`: the filter's margin lies outside its allocation"));
  }
}

TEST_P(ImageRefusals, OfTypedOperationsNameTheArgumentAndTheCause) {
  const auto gray = tight(from, 8, 8), rgb = tight(from, 8, 8, 3), out = tight(to, 8, 8);
  const double singular[2][3] = {{1, 2, 0}, {2, 4, 0}}, plain[2][3] = {{1, 0, 0}, {0, 1, 0}};
  const double infinite[3][3] = {{1, 0, INFINITY}, {0, 1, 0}, {0, 0, 1}};
  const auto video = nv12(out, to.data() + 64, 8);
  const Buffer<Rect> box = upload<Rect>({{0, 0, 8, 8}});
  const std::pair<ImageJob, const char*> cases[] = {
      {warp_affine(gray, singular, out), "job 0 (warp_affine), argument `matrix`: it is singular"},
      {warp_perspective(gray, {{0.1, 0.2, 0.3}, {0.4, 0.5, 0.7}, {0.1, 0.2, 0.3}}, out),
       "it is singular"},
      {warp_affine(gray, {{0.1, 0.3, 0}, {0.3, 0.9, 0}}, out), "it is singular"},
      {warp_perspective(gray, infinite, out), "`matrix`: it is singular, or not finite"},
      {warp_affine(gray, plain, out, {Interpolation::area}), "only a resize takes `area`"},
      {resize(tight(from, 0, 8), out), "`input`: it is empty, and the output is not"},
      {resize(gray, out, {static_cast<Interpolation>(9)}), "`mode`: no such mode"},
      {resize(gray, out, {Interpolation::linear, static_cast<Border>(-1)}), "`mode`: no such mode"},
      {resize(rgb, out), "`out`: it has 1 channel, but `input` has 3"},
      {resize(bgr(gray), out), "`input`: `bgr` takes 3 or 4 channels of colour, not 1"},
      {resize(rgb, video), "`out`: only `convert_color` writes NV12"},
      {resize(out, out), "`out`: it overlaps `input`"},
      {resize(gray.masked(gray), out), "`mask`"},
      {resize(signal(from), out), "`input`: this operation takes images"},
      {resize(planes(gray, 2, 64), planes(out, 3, 64)), "`input`: it has 2 items, but `out` has 3"},
      {resize(tight(from, 64, 64), out), "`input`: the range runs"},
      {resize(image(from, 4, {8, 8}), out), "`input`: the pitch, 4 bytes, is below the row's 8"},
      {resize(planar(gray, 5), out), "an image has 1 to 4 channels"},
      {resize(nv12(gray, nullptr, 8), out), "`input's chroma`: null pointer"},
      {convert_color(nv12(tight(from, 7, 8), from.data() + 64, 7), tight(to, 7, 8)),
       "is below the row's 8"},
      {convert_color(rgb, tight(to, 8, 4)),
       "`input`: it is 8 wide and 8 high, but `out` is 8 wide and 4 high"},
      {convert_color(regions(rgb, box, 1), out), "conversions and arithmetic take no regions"},
      {add(rgb, {1, 2, 3, 4}, tight(to, 8, 8, 3)),
       "`b`: it has 4 numbers, but the image has 3 channels"},
      {add(rgb, 1, out), "`out`: it has 1 channel, but `a` has 3"},
      {normalize(rgb, 0, {1, 2}, tight(to, 8, 8, 3)), "`divisor`: it has 2 numbers"},
      {resize(gray, out, {Interpolation::linear, Border::constant, {1, 2, 3}}),
       "`fill`: it has 3 numbers"},
  };
  for (const auto& [job, cause] : cases) EXPECT_THAT(refusal(job), HasSubstr(cause));
}

TEST_P(ImageRefusals, OfAClearedBatchAreForgotten) {
  Batch batch;
  batch.add(resize(tight(from, 8, 8, 3), tight(to, 8, 8)));
  batch.clear();
  batch.add(resize(tight(from, 0, 8), tight(to, 8, 8)));
  batch.add(resize(tight(from, 8, 8, 2), tight(to, 8, 8)));
  EXPECT_THAT(refusal(batch), HasSubstr("job 0 (resize), argument `input`: it is empty"));
}

TEST_P(ImageRefusals, SpareOneNumberForAllChannels) {
  Buffer<float> tensor = upload(std::vector<float>(3 * 4 * 4));
  const auto planes = planar(tensor, {4, 4}, 3);
  Sampling sampling;
  sampling.letterbox = true;
  sampling.fill = {114};
  Batch batch;
  batch.add(resize(tight(from, 8, 2, 3), planes, sampling));
  batch.add(divide(planes, 2.F, planes));
  batch.add(add(planes, std::array{3.F}, planes));
  batch.add(normalize(tight(from, 8, 8, 3), -9, 2, tight(to, 8, 8, 3)));
  batch.add(multiply(tight(to, 8, 8, 3), 0.8, tight(to, 8, 8, 3)));
  run(batch);
  const std::vector<float> floats = tensor.download();
  const Bytes bytes = to.download();
  for (std::size_t channel = 0; channel < 3; ++channel) {
    EXPECT_EQ(floats[16 * channel], 60);
    EXPECT_EQ(bytes[channel], 4);
  }
}

TEST_P(ImageRefusals, LeaveOutWhatHasNothingToWrite) {
  Batch batch;
  batch.add(resize(tight(from, 0, 0), tight(to, 0, 8)));
  batch.add(resize(tight(from, 8, 8), planes(tight(to, 8, 8), 0, 64)));
  batch.call<nppiMirror_8u_C1R_Ctx>(from.data(), 8, to.data(), 8, {0, 8}, NPP_BOTH_AXIS);
  run(batch);
  EXPECT_THAT(to.download(), testing::Each(2));
}

TEST_P(ImageRefusals, OfAResizeWhoseRegionBeginsOutsideItsImage) {
  for (const auto& [source, out] :
       {std::pair<Rect, Rect>{{-1, 0, 4, 4}, {0, 0, 8, 8}}, {{0, 0, 4, 4}, {0, -1, 8, 8}}}) {
    Batch batch;
    batch.call<nppiResize_8u_C1R_Ctx>(from.data() + 64, 8, {8, 8}, source, to.data() + 64, 8,
                                      {8, 8}, out, NPPI_INTER_NN);
    const std::string whose = source.x < 0 ? "the source's" : "`pDst`: its";
    EXPECT_THAT(refusal(batch), HasSubstr(whose + " region begins outside its image"));
  }
}

TEST_P(ImageRefusals, OfCallsAreNppsOwn) {
  const double singular[2][3] = {{0, 0, 0}, {0, 0, 0}};
  const Rect whole{0, 0, 8, 8};
  Batch warp, resize;
  warp.call<nppiWarpAffine_8u_C1R_Ctx>(from.data(), {8, 8}, 8, whole, to.data(), 8, whole, singular,
                                       NPPI_INTER_NN);
  resize.call<nppiResize_8u_C1R_Ctx>(from.data(), 8, {8, 8}, whole, to.data(), 8, {8, 8}, whole,
                                     99);
  for (const Batch* batch : {&warp, &resize}) {
    if (GetParam().backend == Backend::gpu) {
      EXPECT_THROW(run(*batch), NppError);
    } else {
      EXPECT_THROW(run(*batch), Unsupported);
    }
  }
}

NPPBATCH_TEST_ON(ImageRefusals, all_targets());

}  // namespace
}  // namespace nppbatch::test
