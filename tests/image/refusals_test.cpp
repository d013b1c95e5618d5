// Bad input gets one verdict under every strategy, and nothing is written.

#include <cmath>
#include <functional>
#include <string>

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
      {resize(tight(from, 0, 8), out), "`source`: it is empty, and the output is not"},
      {resize(gray, out, {static_cast<Interpolation>(9)}), "`mode`: no such mode"},
      {resize(gray, out, {Interpolation::linear, static_cast<Border>(-1)}), "`mode`: no such mode"},
      {resize(rgb, out), "`out`: its channels do not fit"},
      {resize(bgr(gray), out), "`source`: its channels do not fit"},
      {resize(rgb, video), "`out`: only `convert_color` writes NV12"},
      {resize(out, out), "`out`: it overlaps `source`"},
      {resize(gray.masked(gray), out), "`mask`"},
      {resize(signal(from), out), "`source`: this operation takes images"},
      {resize(planes(gray, 2, 64), planes(out, 3, 64)), "its count of items differs"},
      {resize(tight(from, 64, 64), out), "`source`: the range runs"},
      {resize(image(from, 4, {8, 8}), out), "`source`: the pitch, 4 bytes, is below the row's 8"},
      {resize(planar(gray, 5), out), "an image has 1 to 4 channels"},
      {resize(nv12(gray, nullptr, 8), out), "`source's chroma`: null pointer"},
      {convert_color(nv12(tight(from, 7, 8), from.data() + 64, 7), tight(to, 7, 8)),
       "is below the row's 8"},
      {convert_color(rgb, tight(to, 8, 4)), "`source`: its shape differs"},
      {convert_color(regions(rgb, box, 1), out), "only a resize, warp or remap takes regions"},
      {add(rgb, {1, 2, 3, 4}, tight(to, 8, 8, 3)), "`out`: its channels do not fit"},
  };
  for (const auto& [job, cause] : cases) EXPECT_THAT(refusal(job), HasSubstr(cause));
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
    EXPECT_THAT(refusal(batch), HasSubstr("a region begins outside its image"));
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
