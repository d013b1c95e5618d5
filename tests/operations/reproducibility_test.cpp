// A fused job gives the same bits whatever else its batch holds.
#include "tests/operations/reduction_trial.hpp"

namespace nppbatch::test {
namespace {

/// Sums of these depend on their order.
constexpr Values uneven = Values::full_range;

using SameBits = SweepTest;

TEST_P(SameBits, AloneInCompanyInRunsAndAsRows) {
  sweep(reduction_keys(), [](Rig& rig, const Key& key) {
    ReductionTrial trial(rig, key);
    for (std::size_t bytes : {50, 700, 5'000, 20'000, int{split_bytes}}) {
      // Only floating-point input makes long items worth their time here.
      if (bytes > 5'000 && (is_integer(key.a) || bytes_of(key.a) < 4)) continue;
      const Layout overlapped = trial.any_layout(Spacing::overlapped);
      const Shape shape = trial.line(bytes / trial.pixel_bytes(), bytes > 5'000 ? 2 : 3);
      const std::size_t rows =
          trial.add(trial.inputs(shape, uneven, overlapped, trial.any_layout(), overlapped));
      for (Spelling spelling : {Spelling::in_order, Spelling::shuffled, Spelling::alone}) {
        trial.add_twin(rows, spelling);
      }
    }
    trial.check();
  });
}

TEST_P(SameBits, InARunOfSmallItemsAndShuffled) {
  const std::vector<Key> keys = reduction_keys(
      [](const Key& key) { return inputs_of(key) == 1 && key.variant == Variant::plain; });
  sweep(keys, [](Rig& rig, const Key& key) {
    // A run has its own kernel only where it is the whole launch.
    for (const std::size_t most : {15, 64, 256, 1'000, 6'144}) {
      ReductionTrial trial(rig, key);
      const std::size_t bytes = most - trial.random().below(most / 2);
      const Shape shape = trial.line(std::max<std::size_t>(bytes / trial.pixel_bytes(), 1),
                                     most <= 64 ? 300 : 20'000 / most + 7);
      const Spacing spacing =
          trial.random().pick({Spacing::packed, Spacing::padded, Spacing::overlapped});
      const Values values = trial.random().pick({uneven, Values::ties, Values::peaks_at_ends});
      const Layout layout = trial.any_layout(spacing);
      const std::size_t listed = trial.add(key, trial.inputs(shape, values, layout, layout, layout),
                                           trial.any_settings(key, false), Spelling::shuffled);
      trial.add_twin(listed, Spelling::one_job_alone);
      trial.check();
    }
  });
}

/// The reductions that can read the inputs of `key`.
std::vector<Key> companions_of(const Key& key) {
  std::vector<Key> companions;
  for (const Key& other : reduction_keys()) {
    if (other.a == key.a && other.b == key.b && other.variant == key.variant &&
        inputs_of(other) == inputs_of(key)) {
      companions.push_back(other);
    }
  }
  return companions;
}

TEST_P(SameBits, WhenReductionsShareOneInput) {
  const std::vector<Key> leaders =
      reduction_keys([](const Key& key) { return companions_of(key).front().op == key.op; });
  sweep(leaders, [](Rig& rig, const Key& leader) {
    ReductionTrial trial(rig, leader);
    const std::size_t pixel = trial.pixel_bytes();
    for (const Shape& shape :
         {trial.line(0), trial.line(40 / pixel, 2), trial.line(3'000 / pixel, 2),
          trial.line(30'000 / pixel), trial.line(split_bytes / pixel), Shape{37, 11, 2, true}}) {
      const bool has_nan = !is_integer(leader.a) && shape.image;
      const Inputs inputs = trial.inputs(shape, has_nan ? Values::some_nan : uneven);
      const Spelling spelling = trial.random().pick({Spelling::one_job, Spelling::in_order});
      // All of them on short items, and a different few on each long one.
      const bool everyone = shape.width * pixel <= 3'000;
      for (const Key& key : companions_of(leader)) {
        if (!takes_images(key) && shape.image) continue;
        if (!everyone && trial.random().one_in(2)) continue;
        const Settings settings = trial.any_settings(key, shape.image);
        trial.add_twin(trial.add(key, inputs, settings, spelling), Spelling::alone);
      }
    }
    trial.check();
  });
}

NPPBATCH_TEST_ON(SameBits, fused_targets());

}  // namespace
}  // namespace nppbatch::test
