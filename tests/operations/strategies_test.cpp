// Every key under the other strategies. Where NPP itself runs, its corner cases are its own, so
// the data has no ties, NaN or infinities.
#include "tests/operations/elementwise_trial.hpp"
#include "tests/operations/reduction_trial.hpp"

namespace nppbatch::test {
namespace {

TEST(Catalogue, EveryRowHasOneReferenceAndSomeKey) {
  std::map<Op, int> keys;
  for (const Key& key : keys_where([](Op) { return true; })) ++keys[key.op];
  for (const detail::Schema& row : detail::catalogue::schemas) {
    EXPECT_NE(has_reduction_reference(row.op), has_elementwise_reference(row.op)) << row.name;
    EXPECT_GT(keys[row.op], 0) << row.name;
  }
}

using Strategies = SweepTest;

TEST_P(Strategies, Reductions) {
  sweep(reduction_keys(), [](Rig& rig, const Key& key) {
    ReductionTrial trial(rig, key);
    std::vector<Shape> shapes;
    if (key.variant == Variant::plain || key.variant == Variant::gathered)
      shapes.push_back({301, 1, 2});
    if (takes_images(key)) shapes.push_back({37, 6, 1, true});
    for (const Shape& shape : shapes) {
      const Inputs inputs = trial.inputs(shape, Values::plain);
      // All output types, since only some of them have an NPP function.
      for (const Settings& settings : every_settings(key, shape.image)) {
        const bool plain = settings.scale == 0 && settings.ddof <= 1 && settings.bins < 1000;
        if (plain) trial.add(key, inputs, settings);
      }
    }
    if (key.variant == Variant::plain) {
      const Layout columns = trial.any_layout(Spacing::columns);
      trial.add(trial.inputs({41, 1, 3}, Values::plain, columns, columns, columns));
    }
    trial.add(trial.inputs(trial.line(0), Values::plain));
    trial.check();
  });
}

TEST_P(Strategies, Elementwise) {
  sweep(elementwise_keys(), [](Rig& rig, const Key& key) {
    ElementwiseTrial trial(rig, key);
    for (ElementwiseTrial::InPlace form : trial.in_place_forms()) {
      for (const Shape& shape : {Shape{101, 1, 2}, Shape{19, 4, 1, true}}) {
        trial.add(shape, Values::plain, 1, form).arguments = trial.argument_choices().front();
      }
    }
    trial.add({0}, Values::plain);
    trial.give_own_values(trial.add({33, 1, 2}, Values::plain), ~0);
    trial.give_own_values(trial.add({5, 3, 1, true}, Values::plain, 3), 1);
    trial.add(trial.segments(Type::s32, {1, 9, 30}), {33});
    const Layout columns = trial.any_layout(Spacing::columns);
    for (const Layout& out : {columns, trial.any_layout()}) {
      trial.add({21, 1, 4}, Values::plain, columns, columns, out).arguments =
          trial.argument_choices().front();
    }
    trial.check();
  });
}

NPPBATCH_TEST_ON(Strategies, on_both_backends({Strategy::automatic, Strategy::sequential,
                                               Strategy::streams, Strategy::graph}));

}  // namespace
}  // namespace nppbatch::test
