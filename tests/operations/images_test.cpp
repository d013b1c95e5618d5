// Every key of every reduction on host-shaped images, against the references.
#include "tests/operations/reduction_trial.hpp"

namespace nppbatch::test {
namespace {

using Images = ReductionSweep;

TEST_P(Images, AtAnyAlignmentAndPitch) {
  for_each_key(
      [](ReductionTrial& trial) {
        const std::size_t sizes[][2] = {{0, 4},  {4, 0},  {1, 1},  {1, 9},  {3, 5},   {15, 2},
                                        {16, 4}, {17, 3}, {33, 7}, {64, 9}, {113, 21}};
        for (const auto& [width, height] : sizes) {
          const Values values =
              trial.random().pick({Values::plain, Values::peaks_at_ends, Values::ties});
          trial.add(trial.inputs({width, height, 1, true}, values, Mask::half));
        }
        for (std::size_t padding : {0, 16}) {
          const Layout aligned{0, padding, Spacing::packed};
          trial.add(trial.inputs({32, 6, 3, true}, Values::plain, aligned, aligned, aligned));
        }
        const Inputs planes = trial.inputs({19, 5, 7, true}, Values::ties);
        trial.add_twin(trial.add(planes), Spelling::in_order);
      },
      image_keys());
}

TEST_P(Images, WhoseFirstRowsAloneOrAllRowsLineUp) {
  for_each_key(
      [](ReductionTrial& trial) {
        const Layout even{1, 16, Spacing::packed}, odd{1, 1, Spacing::packed};
        const Shape shape{48, 5, 1, true};
        trial.add(trial.inputs(shape, Values::peaks_at_ends, even, even, even));
        trial.add(trial.inputs(shape, Values::peaks_at_ends, even, odd, even));
        trial.add(trial.inputs(shape, Values::peaks_at_ends, even, even, odd));
      },
      image_keys());
}

// Narrow integers are then walked down their columns, and by fewer threads if the images are many.
TEST_P(Images, WithShortRowsTallOrMany) {
  const std::vector<Key> keys = reduction_keys([](const Key& key) {
    return takes_images(key) && is_integer(key.a) && facts_of(key.a).bytes <= 2 &&
           key.variant != Variant::masked && key.variant != Variant::gathered;
  });
  for_each_key(
      [](ReductionTrial& trial) {
        for (const std::size_t padding : {1, 2, 8}) {
          const Layout rows{3, padding, Spacing::packed};
          trial.add(trial.inputs({40, 75, 1, true}, Values::ties, rows, rows, rows));
        }
        trial.add(trial.inputs({2, 600, 1, true}, Values::peaks_at_ends));
        trial.add(trial.inputs({5, 3, 520, true}, Values::plain), Spelling::shuffled);
      },
      keys);
}

TEST_P(Images, EveryIndexFormAndMask) {
  for_each_key(
      [](ReductionTrial& trial) {
        for (Mask mask : {Mask::half, Mask::none, Mask::last_only}) {
          const Variant variant = trial.key().variant;
          if (mask != Mask::half && variant != Variant::masked && variant != Variant::gathered)
            continue;
          for (Values values : values_for(trial.key())) {
            trial.add(trial.inputs({9, 4, 1, true}, values, mask));
          }
          for (const Shape& shape : {Shape{21, 3, 2, true}, Shape{0, 0, 1, true}}) {
            const Inputs inputs = trial.inputs(shape, Values::ties, mask);
            for (const Settings& settings : every_settings(trial.key(), true)) {
              if (settings.scale == 0) trial.add(trial.key(), inputs, settings);
            }
          }
        }
      },
      image_keys());
}

TEST_P(Images, HardValuesUnderAMaskInWholePacks) {
  const std::vector<Key> keys =
      reduction_keys([](const Key& key) { return key.variant == Variant::masked; });
  for_each_key(
      [](ReductionTrial& trial) {
        for (Values values : values_for(trial.key())) {
          const Mask mask = trial.random().pick({Mask::half, Mask::half, Mask::last_only});
          trial.add(trial.inputs({131, 7, 1, true}, values, mask));
        }
      },
      keys);
}

TEST_P(Images, OfSeveralTilesVeryWideAndVeryTall) {
  for_each_key(
      [](ReductionTrial& trial) {
        const std::size_t pixels = split_bytes / trial.pixel_bytes();
        const Shape shape = trial.random().pick<Shape>({{pixels * 3 / 4, 2, 1, true},
                                                        {1, split_bytes / 16, 1, true},
                                                        {251, pixels / 251 + 1, 1, true}});
        const Values values =
            trial.random().pick({Values::plain, Values::peaks_at_ends, Values::ties});
        const Mask mask = trial.random().pick({Mask::half, Mask::half, Mask::last_only});
        trial.add(trial.inputs(shape, values, mask));
      },
      image_keys());
}

NPPBATCH_TEST_ON(Images, fused_targets());

}  // namespace
}  // namespace nppbatch::test
