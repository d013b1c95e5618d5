// Calls whose footprints come from the table of NPP's functions, on simulated devices.

#include "tests/plan/rig.hpp"

namespace nppbatch::test {
namespace {

class KnownFootprints : public testing::Test {
 protected:
  static constexpr int side = 16, tiles = 16, step = 2 * tiles * side;

  Npp8u* image() { return reinterpret_cast<Npp8u*>(rig.memory(step * side / sizeof(float))); }

  Rig rig{1};
  Runtime runtime = rig.runtime();
  Batch batch;
};

TEST_F(KnownFootprints, TilesSideBySideInOneImageAreIndependent) {
  Npp8u* pixels = image();
  for (int i = 0; i < tiles; ++i) {
    Npp8u* from = pixels + 2 * i * side;
    batch.call<nppiFilterGaussBorder_8u_C1R_Ctx>(from, step, {side, side}, {0, 0}, from + side,
                                                 step, {side, side}, NPP_MASK_SIZE_3_X_3,
                                                 NPP_BORDER_REPLICATE);
  }
  EXPECT_EQ(runtime.plan(batch).summary().waves, 1U);
}

TEST_F(KnownFootprints, AFilterFollowsAWriteOfItsMargin) {
  Npp8u* pixels = image();
  batch.add(fill(1, signal(pixels, side)));
  batch.call<nppiFilterGauss_8u_C1R_Ctx>(pixels + step + 1, step, image(), step, {4, 4},
                                         NPP_MASK_SIZE_3_X_3);
  EXPECT_EQ(runtime.plan(batch).summary().waves, 2U);
}

TEST_F(KnownFootprints, OverhangingRectanglesAndOverlappingSourceRowsAreLeftToNpp) {
  const double shift[2][3] = {{1, 0, 1}, {0, 1, 1}};
  batch.call<nppiWarpAffine_8u_C1R_Ctx>(image(), {side, side}, step, {-4, -4, 99, 99}, image(),
                                        step, {-8, -8, side, side}, shift, NPPI_INTER_NN);
  batch.call<nppiAnd_8u_C1R_Ctx>(image(), 4, image(), step, image(), step, {64, side});
  EXPECT_EQ(runtime.plan(batch).summary().calls, 2U);
}

TEST_F(KnownFootprints, RebindCannotPutAnOutputOverItsSource) {
  Npp8u *from = image(), *to = image();
  batch.call<nppiMirror_8u_C1R_Ctx>(from, step, to, step, {side, side}, NPP_BOTH_AXIS);
  Plan plan = runtime.plan(batch);
  const auto error =
      thrown_by<InvalidArgument>([&] { plan.rebind({Move(to, from, step * side)}); });
  EXPECT_TRUE(mentions(error.what(), "nppiMirror_8u_C1IR_Ctx"));
}

}  // namespace
}  // namespace nppbatch::test
