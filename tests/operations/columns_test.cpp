// Every key of every operation on columns, alone and beside rows and signals.
#include "tests/operations/elementwise_trial.hpp"
#include "tests/operations/reduction_trial.hpp"

namespace nppbatch::test {
namespace {

/// For an operation with a gathered key, that is the one that reads columns.
std::vector<Key> column_keys() {
  return reduction_keys([](const Key& key) {
    return key.variant == (detail::gathers(key) ? Variant::gathered : Variant::plain);
  });
}

Layout any_columns(Trial& trial) {
  Layout layout = trial.any_layout(Spacing::columns);
  if (trial.random().one_in(2)) layout.padding = 0;
  return layout;
}

/// Columns, rows, or one signal for all.
Layout any_neighbour(Trial& trial) {
  if (trial.random().one_in(2)) return any_columns(trial);
  return trial.any_layout(trial.random().pick({Spacing::padded, Spacing::single}));
}

void add_columns(ReductionTrial& trial, const Shape& shape, Values values) {
  Layout a = any_columns(trial), b = any_neighbour(trial);
  a.own_allocation = shape.width == 131;
  if (inputs_of(trial.key()) == 2 && trial.random().one_in(2)) std::swap(a, b);
  trial.add(trial.inputs(shape, values, a, b, {}));
}

using Columns = ReductionSweep;

TEST_P(Columns, FewOrManyAndShortOrLong) {
  for_each_key(
      [](ReductionTrial& trial) {
        for (const Shape& shape : {Shape{0, 1, 3}, Shape{5, 1, 0}, Shape{1, 1, 9}, Shape{2, 1, 270},
                                   Shape{17, 1, 33}, Shape{131, 1, 7}, Shape{700, 1, 1}})
          add_columns(trial, shape, trial.random().pick({Values::peaks_at_ends, Values::ties}));
        // Each of these is several tiles.
        const Shape shape =
            trial.random().pick<Shape>({{300, 1, 37}, {4'500, 1, 2}, {1'100, 1, 9}});
        add_columns(trial, shape, trial.random().pick({Values::plain, Values::ties}));
      },
      column_keys());
}

TEST_P(Columns, TiesZerosNanInfinitiesAndHardSums) {
  for_each_key(
      [](ReductionTrial& trial) {
        for (Values values : values_for(trial.key())) add_columns(trial, {70, 1, 3}, values);
      },
      column_keys());
}

TEST_P(Columns, VeryLongOnesKeepTheirAccuracy) {
  const std::vector<Key> keys = reduction_keys([](const Key& key) {
    return key.a == Type::f32 && key.b == Type::f32 && key.variant == Variant::plain &&
           (key.op == Op::mean_stddev || key.op == Op::max_index || key.op == Op::dot ||
            key.op == Op::zero_crossings || key.op == Op::histogram);
  });
  for_each_key(
      [](ReductionTrial& trial) {
        for (Values values : {Values::large_mean, Values::ties})
          add_columns(trial, {quick() ? std::size_t{20'001} : 150'001, 1, 2}, values);
      },
      keys);
}

TEST_P(Columns, ElementwiseBesideRowsAndInPlace) {
  sweep(elementwise_keys(), [](Rig& rig, const Key& key) {
    ElementwiseTrial trial(rig, key);
    for (const Shape& shape : {Shape{0, 1, 3}, Shape{5, 1, 0}, Shape{1, 1, 9}, Shape{3, 1, 270},
                               Shape{300, 1, 1}, Shape{290, 1, 5}}) {
      const Layout columns = any_columns(trial), rows = trial.any_layout();
      const Layout other = any_neighbour(trial);
      for (ElementwiseTrial::InPlace form : trial.in_place_forms())
        trial.add(shape, Values::plain, columns, columns, columns, 1, form);
      trial.add(shape, Values::plain, columns, other, rows);
      trial.add(shape, Values::plain, other, rows, columns).job_per_item = shape.count == 5;
      trial.give_own_values(trial.add(shape, Values::plain, columns, other, columns), ~0);
    }
    trial.check();
  });
}

NPPBATCH_TEST_ON(Columns, fused_targets());

}  // namespace
}  // namespace nppbatch::test
