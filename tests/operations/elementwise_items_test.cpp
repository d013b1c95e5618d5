// Every element-wise key with values for each item, and on segments, windows and regions.
#include <climits>

#include <nppbatch/nppbatch.hpp>

#include "tests/operations/elementwise_trial.hpp"

namespace nppbatch::test {
namespace {

using InPlace = ElementwiseTrial::InPlace;

/// The bits of the views that hold each item from their own corner.
enum Uncut { uncut_a = 1, uncut_b = 2, uncut_out = 4 };

/// Each choice that leaves one of the key's views cut.
std::vector<int> uncut_choices(const Key& key) {
  if (inputs_of(key) == 0) return {0};
  if (inputs_of(key) == 1) return {0, uncut_a, uncut_out};
  return {0, uncut_a, uncut_b, uncut_out, uncut_a | uncut_b, uncut_b | uncut_out};
}

/// Of elements, past which an item is several tiles.
std::size_t long_length(const Key& key) {
  const std::size_t widest = std::max({bytes_of(key.a), bytes_of(key.out), std::size_t{4}});
  return detail::tuning::map_whole_bytes / widest + 77;
}

class ElementwiseItems : public SweepTest {
 protected:
  void for_each_key(void (*add_jobs)(ElementwiseTrial&), bool needs_scalars = false) {
    std::vector<Key> keys;
    for (const Key& key : elementwise_keys()) {
      if (!needs_scalars || !scalar_types(key).empty()) keys.push_back(key);
    }
    sweep(keys, [&](Rig& rig, const Key& key) {
      ElementwiseTrial trial(rig, key);
      add_jobs(trial);
      trial.check();
    });
  }
};

TEST_P(ElementwiseItems, EveryScalarMayHaveAValueForEachItemAndChannel) {
  for_each_key(
      [](ElementwiseTrial& trial) {
        for (int which = 1; which < 1 << scalar_types(trial.key()).size(); ++which) {
          for (const Shape& shape : {Shape{0, 1, 2}, Shape{40}, Shape{3, 1, 90}, Shape{131, 1, 3}})
            trial.give_own_values(trial.add(shape, Values::plain), which);
          for (std::size_t channels = 1; channels <= 4; ++channels)
            trial.give_own_values(trial.add({9, 3, 2, true}, Values::plain, channels), which);
        }
      },
      true);
}

TEST_P(ElementwiseItems, ValuesOfPackedLongAndSeparateItems) {
  for_each_key(
      [](ElementwiseTrial& trial) {
        // Packed items must not be taken for one long one.
        const Layout packed{0, 0, Spacing::packed};
        for (const Shape& shape : {Shape{16, 1, 9}, Shape{8, 4, 3, true}}) {
          for (bool separate : {false, true}) {
            auto& mapping = trial.add(shape, Values::plain, packed, packed, packed);
            trial.give_own_values(mapping, ~0);
            mapping.job_per_item = separate;
          }
        }
        const std::size_t length = long_length(trial.key());
        const InPlace form = trial.in_place_forms().back();
        trial.give_own_values(trial.add({length, 1, 2}, Values::plain, 1, form), ~0);
        trial.give_own_values(trial.add({length / 3 + 1, 3, 1, true}, Values::plain, 2), ~0);
      },
      true);
}

TEST_P(ElementwiseItems, SegmentsAndRegionsOfEveryClass) {
  for_each_key([](ElementwiseTrial& trial) {
    const std::size_t length = long_length(trial.key()), height = length / 150 + 1;
    Positions lengths{0, 0, 1, 2, 17, 33, 100, 300, 700, 1'500, 2'500, static_cast<Real>(length)};
    trial.random().shuffle(lengths);
    Positions offsets{3};
    for (Real item : lengths) offsets.push_back(offsets.back() + item);
    ShapeArrays parts = trial.segments(trial.any_position_type(), offsets);
    parts.reporting = trial.random().one_in(2);
    trial.give_own_values(trial.add(parts, {static_cast<std::size_t>(offsets.back()) + 2}), ~0);

    const auto rows = static_cast<Real>(height);
    const ShapeArrays boxes =
        trial.regions({0, 0, 1, 1, 20, 0, 150, rows, 1, 0, 19, 3, 5, 5, 0, 0, 0, 3, 1, 20});
    trial.add(boxes, {171, height, 1, true}, 1, trial.in_place_forms().back());
  });
}

TEST_P(ElementwiseItems, InPlaceAndBesideViewsThatAreNotCut) {
  for_each_key([](ElementwiseTrial& trial) {
    const Type type = trial.any_position_type();
    const struct {
      ShapeArrays shapes;
      Shape whole, room;
    } views[] = {// The room is too small for one item of each, but for the windows of one length.
                 {trial.segments(type, {2, 9, 9, 29, 50, 60}), {64}, {20}},
                 {trial.windows(type, {50, 0, 21, 14}, 7), {64}, {7}},
                 {trial.windows(type, {40, 0, 64, 30}, trial.any_position_type(), {20, 21, 0, 3}),
                  {64},
                  {20}},
                 {trial.regions({9, 4, 6, 5, 0, 0, 7, 2, 0, 2, 2, 6, 8, 0, 3, 3}),
                  {15, 9, 1, true},
                  {6, 5}}};
    for (const auto& [shapes, whole, room] : views) {
      const std::size_t channels = whole.image ? 1 + trial.random().below(4) : 1;
      for (InPlace form : trial.in_place_forms())
        trial.give_own_values(trial.add(shapes, whole, channels, form), trial.random().below(16));
      for (int uncut : uncut_choices(trial.key()))
        trial.add(shapes, whole, channels, InPlace::no, uncut, room);
    }
  });
}

TEST_P(ElementwiseItems, BadAndOverlappingItemsAreSkippedAndReported) {
  for_each_key([](ElementwiseTrial& trial) {
    const Type type = trial.any_signed_type();
    const ShapeArrays lines[] = {
        trial.segments(type, {0, 10, 20, 15, 30, 40}), trial.segments(type, {-1, 5, 9}),
        trial.segments(type, {3, 8, 65, 20, 30}),
        trial.windows(type, {0, 24, 23, 55, -1, 0, 40}, 24),
        trial.windows(type, {10, 12, 60, 14, 0, 19, 11, 30}, type, {5, 0, 5, 6, 10, 3, -2, 9})};
    // clang-format off
    const ShapeArrays boxes = trial.regions({
        2, 2, 4, 4,   6, 2, 3, 3,   2, 6, 3, 2,   5, 5, 2, 2,   -1, 0, 9, 9,   0, 0, 2, 9,
        3, 3, 0, 2,   10, 0, 6, 1,  10, 0, 5, 1,  INT_MAX, 0, 2, 1,   10, 0, 5, 1});
    // clang-format on
    // Where the output is not cut, the items that are read may overlap.
    for (int uncut : {0, inputs_of(trial.key()) == 0 ? 0 : int{uncut_out}}) {
      const InPlace form = uncut == 0 ? trial.in_place_forms().back() : InPlace::no;
      for (const ShapeArrays& shapes : lines) trial.add(shapes, {64}, 1, form, uncut, {24});
      trial.add(boxes, {15, 9, 1, true}, 3, form, uncut, {9, 9});
    }
  });
}

TEST_P(ElementwiseItems, CountsOnTheDevice) {
  for_each_key([](ElementwiseTrial& trial) {
    // Each has an item that is bad only once the count reaches it.
    for (ShapeArrays shapes : {trial.segments(Type::s32, {0, 9, 30, 20, 40}),
                               trial.windows(Type::s64, {0, 20, 40, 5}, 10)}) {
      for (Real count : {-3, 0, 2, 4, 7}) {
        shapes.count = trial.array(trial.any_signed_type(), {count});
        trial.add(shapes, {50});
      }
    }
  });
}

TEST_P(ElementwiseItems, OnePlanFindsTheOverlapsAmongThousandsAtEachLaunch) {
  const Key key{Op::add_scalar, Type::f32, Type::f32, Type::f32, Variant::plain};
  sweep({key}, [&](Rig& rig, const Key&) {
    ElementwiseTrial trial(rig, key);
    const std::size_t count = quick() ? 600 : 2'500;
    const ShapeArrays boxes = trial.regions(Positions(4 * count));
    const ShapeArrays lines = trial.windows(Type::s32, Positions(count), 3);
    trial.give_own_values(trial.add(boxes, {300, 200, 1, true}, 1, InPlace::over_a), ~0);
    trial.add(lines, {10 * count}, 1, InPlace::over_a);
    trial.upload();
    Batch batch;
    trial.record(batch);
    const Plan plan = runtime().plan(batch, strategy());
    for (int frame = 0; frame < 3; ++frame) {
      Positions rects, starts;
      for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t end : {300, 200, 6, 6}) rects.push_back(trial.random().below(end));
        starts.push_back(trial.random().below(10 * count));
      }
      trial.rewrite(boxes.starts, rects);
      trial.rewrite(lines.starts, starts);
      trial.upload();
      plan.launch(cudaStreamPerThread).wait();
      trial.verify();
    }
  });
}

NPPBATCH_TEST_ON(ElementwiseItems, fused_targets());

}  // namespace
}  // namespace nppbatch::test
