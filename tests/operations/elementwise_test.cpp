// Every key of every element-wise operation, against the references.
#include <algorithm>

#include "tests/operations/elementwise_trial.hpp"

namespace nppbatch::test {
namespace {

using InPlace = ElementwiseTrial::InPlace;

class Elementwise : public SweepTest {
 protected:
  void for_each_key(void (*add_jobs)(ElementwiseTrial&)) {
    sweep(elementwise_keys(), [&](Rig& rig, const Key& key) {
      ElementwiseTrial trial(rig, key);
      add_jobs(trial);
      trial.check();
    });
  }
};

std::size_t widest_element(const Key& key) { return std::max(bytes_of(key.a), bytes_of(key.out)); }

TEST_P(Elementwise, LengthsRoundEveryEdge) {
  for_each_key([](ElementwiseTrial& trial) {
    const std::size_t size = widest_element(trial.key());
    for (std::size_t length : short_lengths(size)) trial.add({length}, Values::plain);
    const std::vector<std::size_t> lengths = long_lengths(size);
    trial.add({lengths[trial.random().below(lengths.size())]}, Values::plain);
  });
}

TEST_P(Elementwise, EveryAlignmentOfEachOperand) {
  for_each_key([](ElementwiseTrial& trial) {
    const Key& key = trial.key();
    for (std::size_t a = 0; a < 16 / alignment_of(key.a); ++a) {
      for (std::size_t out = 0; out < 16 / alignment_of(key.out); ++out) {
        for (std::size_t b : {out, trial.random().below(16)}) {
          trial.add({1 + trial.random().below(70)}, Values::plain, {a}, {b}, {out});
        }
      }
    }
  });
}

TEST_P(Elementwise, ViewsThatEndWithTheirOwnAllocations) {
  for_each_key([](ElementwiseTrial& trial) {
    for (const Shape& shape : {Shape{531}, Shape{21, 3, 1, true}}) {
      Layout layouts[] = {trial.any_layout(), trial.any_layout(), trial.any_layout()};
      for (Layout& layout : layouts) layout.own_allocation = true;
      trial.add(shape, Values::plain, layouts[0], layouts[1], layouts[2]);
    }
  });
}

TEST_P(Elementwise, HardValuesWithEveryScalarRoundingAndScale) {
  for_each_key([](ElementwiseTrial& trial) {
    for (Values values : elementwise_values_for(trial.key())) {
      for (const Arguments& arguments : trial.argument_choices()) {
        const std::size_t length = values == Values::boundaries ? 400 : 30;
        trial.add({length}, values).arguments = arguments;
      }
    }
  });
}

TEST_P(Elementwise, InPlace) {
  for_each_key([](ElementwiseTrial& trial) {
    for (InPlace form : trial.in_place_forms()) {
      for (const Shape& shape : {Shape{3}, Shape{2'501}, Shape{37, 1, 9}, Shape{23, 5, 2, true}}) {
        trial.add(shape, Values::plain, 1, form);
      }
    }
  });
}

TEST_P(Elementwise, RowsRunsAndSharedOperands) {
  for_each_key([](ElementwiseTrial& trial) {
    for (Spacing spacing : {Spacing::packed, Spacing::padded, Spacing::overlapped,
                            Spacing::repeated, Spacing::single}) {
      for (const Shape& shape : {Shape{0, 1, 3}, Shape{5, 1, 0}, Shape{1, 1, 70}, Shape{16, 1, 9},
                                 Shape{131, 1, 3}, Shape{9, 3, 4, true}}) {
        const Layout shared = trial.any_layout(spacing);
        const Layout own =
            trial.any_layout(trial.random().pick({Spacing::packed, Spacing::padded}));
        const bool shares_a = inputs_of(trial.key()) == 1 || trial.random().one_in(2);
        trial.add(shape, Values::plain, shares_a ? shared : own, shares_a ? own : shared, own)
            .job_per_item = trial.random().one_in(2);
      }
    }
  });
}

TEST_P(Elementwise, PitchedImagesKeepTheirPadding) {
  for_each_key([](ElementwiseTrial& trial) {
    const std::size_t sizes[][2] = {{0, 3}, {3, 0}, {1, 1}, {1, 9}, {15, 2}, {16, 4}, {33, 7}};
    for (const auto& [width, height] : sizes) {
      for (std::size_t channels = 1; channels <= 4; ++channels) {
        trial.add({width, height, 1, true}, Values::plain, channels);
      }
    }
    for (std::size_t padding : {0, 16}) {
      const Layout aligned{0, padding, Spacing::packed};
      trial.add({32, 6, 2, true}, Values::plain, aligned, aligned, aligned);
    }
    const std::size_t pixels = 140'001 / widest_element(trial.key());
    trial.add(trial.random().pick<Shape>(
                  {{pixels / 2, 2, 1, true}, {1, pixels, 1, true}, {251, pixels / 240, 1, true}}),
              Values::plain);
  });
}

NPPBATCH_TEST_ON(Elementwise, fused_targets());

}  // namespace
}  // namespace nppbatch::test
