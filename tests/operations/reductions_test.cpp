// Every key of every reduction on host-shaped signals, against the references.
#include "tests/operations/reduction_trial.hpp"

namespace nppbatch::test {
namespace {

using Reductions = ReductionSweep;

TEST_P(Reductions, RaggedShuffledLengthsRoundEveryEdge) {
  for_each_key([](ReductionTrial& trial) {
    for (std::size_t length : short_lengths(trial.pixel_bytes())) {
      trial.add(trial.inputs(trial.line(length), Values::peaks_at_ends), Spelling::shuffled);
    }
  });
}

TEST_P(Reductions, LengthsRoundTiles) {
  for_each_key([](ReductionTrial& trial) {
    // Each key takes one length up to a tile and one beyond, as all five would take too long.
    const std::vector<std::size_t> lengths = long_lengths(trial.pixel_bytes());
    for (std::size_t length :
         {lengths[trial.random().below(3)], lengths[3 + trial.random().below(2)]}) {
      const Values values = trial.random().pick({Values::plain, Values::peaks_at_ends});
      trial.add(trial.inputs(trial.line(length), values));
    }
  });
}

TEST_P(Reductions, EveryAlignmentOfEachOperand) {
  for_each_key([](ReductionTrial& trial) {
    const Key& key = trial.key();
    const bool second = inputs_of(key) == 2 || key.variant == Variant::masked;
    for (std::size_t a = 0; a < 16 / alignment_of(key.a); ++a) {
      for (std::size_t b = 0; b < (second ? 16 / alignment_of(key.b) : 1); ++b) {
        const Layout mask{inputs_of(key) == 2 ? trial.random().below(16) : b};
        const std::size_t pack = 16 / bytes_of(key.a);
        for (std::size_t packs : {std::size_t{1}, second ? 5 : std::size_t{40}}) {
          const Shape shape = trial.line(packs * pack + trial.random().below(pack + 1) - pack / 2);
          trial.add(trial.inputs(shape, Values::peaks_at_ends, {a}, {b}, mask));
        }
      }
    }
  });
}

TEST_P(Reductions, ItemsThatEndWithTheirOwnAllocations) {
  for_each_key([](ReductionTrial& trial) {
    for (std::size_t length : {7, 531}) {
      Layout layouts[] = {trial.any_layout(), trial.any_layout(), trial.any_layout()};
      for (Layout& layout : layouts) layout.own_allocation = true;
      trial.add(trial.inputs(trial.line(length), Values::peaks_at_ends, layouts[0], layouts[1],
                             layouts[2]));
    }
  });
}

TEST_P(Reductions, TiesZerosNanInfinitiesAndHardSums) {
  for_each_key([](ReductionTrial& trial) {
    for (Values values : values_for(trial.key())) {
      for (std::size_t length : {1, 2, 11, 90, 420}) {
        trial.add(trial.inputs(trial.line(length), values));
      }
    }
  });
}

TEST_P(Reductions, HardValuesAcrossWarpsAndTiles) {
  for_each_key([](ReductionTrial& trial) {
    // All kinds for every key would take minutes; each operation meets them over its types.
    std::vector<Values> kinds = values_for(trial.key());
    trial.random().shuffle(kinds);
    trial.add(trial.inputs(trial.line(9'000 / trial.pixel_bytes()), Values::ties));
    trial.add(trial.inputs(trial.line(9'000 / trial.pixel_bytes()), kinds[0]));
    trial.add(trial.inputs(trial.line(split_bytes / trial.pixel_bytes()), kinds[1]));
  });
}

TEST_P(Reductions, LongDeviationsWithALargeMeanOrAnOutlierFirst) {
  const std::vector<Key> keys =
      reduction_keys([](const Key& key) { return key.op == Op::mean_stddev; });
  for_each_key(
      [](ReductionTrial& trial) {
        for (Values values : {Values::large_mean, Values::outlier_first, Values::huge}) {
          const Inputs inputs = trial.inputs(trial.line(split_bytes / trial.pixel_bytes()), values);
          for (Type number : {Type::f32, Type::f64}) trial.add(trial.key(), inputs, {number});
        }
      },
      keys);
}

TEST_P(Reductions, EveryOutputTypeScaleAndOption) {
  for_each_key([](ReductionTrial& trial) {
    for (const Inputs& inputs :
         {trial.inputs(trial.line(0), Values::plain), trial.inputs(trial.line(2, 4), Values::ties),
          trial.inputs(trial.line(4, 4), Values::plain),
          trial.inputs(trial.line(75), Values::full_range)}) {
      for (const Settings& settings : every_settings(trial.key(), inputs.a.shape.image)) {
        trial.add(trial.key(), inputs, settings);
      }
    }
  });
}

TEST_P(Reductions, RowsAndEvenlySpacedJobs) {
  for_each_key([](ReductionTrial& trial) {
    for (Spacing spacing :
         {Spacing::packed, Spacing::padded, Spacing::overlapped, Spacing::repeated}) {
      for (const Shape& shape : {trial.line(0, 3), trial.line(5, 0), trial.line(1, 70),
                                 trial.line(16, 33), trial.line(203, 5)}) {
        const Layout a = trial.any_layout(spacing);
        const Layout b = trial.any_layout(trial.random().pick({spacing, Spacing::single}));
        const Inputs inputs = trial.inputs(shape, Values::peaks_at_ends, a, b, b);
        trial.add_twin(trial.add(inputs), Spelling::in_order);
      }
    }
    // More items than one block takes, however few lanes each has.
    trial.add(trial.inputs(trial.line(3, 530), Values::plain));
  });
}

NPPBATCH_TEST_ON(Reductions, fused_targets());

}  // namespace
}  // namespace nppbatch::test
