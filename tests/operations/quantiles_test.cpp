// Quantiles at each size for which the GPU searches in another way, on data that defeats sampling.
#include <cmath>

#include <nppbatch/nppbatch.hpp>

#include "tests/operations/reduction_trial.hpp"

namespace nppbatch::test {
namespace {

/// The longest item whose keys a block holds, or half that of 8-byte elements, and the longest that
/// one block streams.
constexpr std::size_t held = 8'192, streamed = 49'152;

enum class Pattern {
  full_range,
  all_equal,
  two_values,  ///< Half of each, so that the median lies between them.
  heavy_ties,
  rising,
  falling,
  periodic,
  close,         ///< Neighbouring keys, which only the last digit tells apart.
  two_clusters,  ///< Far apart, with half in each.
  rare_outliers,
  ends,  ///< Only the ends of the type, and what lies next to them.
  every_binade,
  mostly_nan,  ///< This and all that follow are for floating-point types.
  all_nan,
};

std::vector<Pattern> patterns_for(Type type) {
  const Pattern last = is_integer(type) ? Pattern::every_binade : Pattern::all_nan;
  std::vector<Pattern> patterns;
  for (int i = 0; i <= static_cast<int>(last); ++i) patterns.push_back(static_cast<Pattern>(i));
  return patterns;
}

Real element(Pattern pattern, Type type, std::size_t i, std::size_t count, Random& random) {
  const Real low = lowest(type), high = highest(type), share = (i + 0.5L) / count;
  const Real last_digit = is_integer(type) ? 1 : std::ldexp(64.0L, 1 - digits(type));
  switch (pattern) {
    case Pattern::all_equal:
      return 37;
    case Pattern::two_values:
      return i % 2 == 0 ? -3 : 90;
    case Pattern::heavy_ties:
      return random.one_in(4) ? random.between(-100, 100) : random.pick({0.0L, -0.0L, 7.0L});
    case Pattern::rising:
      return low * (1 - share) + high * share;
    case Pattern::falling:
      return 100 - 200 * share;
    case Pattern::periodic:
      return i % 16 == 0 ? 120 : i % 48;
    case Pattern::close:
      return 64 + last_digit * random.below(50);
    case Pattern::two_clusters:
      return i % 2 == 0 ? low * random.between(0.9, 1) : high * random.between(0.9, 1);
    case Pattern::rare_outliers:
      return random.one_in(2'000) ? random.between(low, high) : 5;
    case Pattern::ends:
      return random.pick({bottom(type), low, low + 1, high - 1, high, top(type), top(type)});
    case Pattern::every_binade:
      return std::ldexp(random.pick({low, high}) * random.between(0.5, 1),
                        -random.integer(0, (is_integer(type) ? 1 : 2) * std::ilogb(high) + 3));
    case Pattern::mostly_nan:
      return random.one_in(1 + count / 6) ? random.between(-9, 9) : random.pick<Real>({NAN, -NAN});
    default:
      return NAN;
  }
}

class QuantileTrial : public ReductionTrial {
 public:
  using ReductionTrial::ReductionTrial;

  Inputs patterned(const Shape& shape, Pattern pattern, std::size_t channels = 1,
                   Spacing spacing = Spacing::padded) {
    Inputs inputs;
    inputs.values = Values::full_range;
    inputs.a = before_.place(key_.a, shape, any_layout(spacing), channels);
    if (pattern == Pattern::full_range) {
      before_.write(inputs.a, Values::full_range, random_);
      return inputs;
    }
    std::vector<Number> values(shape.width * shape.height);
    for (std::size_t entry = 0; entry < shape.count * channels; ++entry) {
      for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = element(pattern, key_.a, i, values.size(), random_);
      before_.write(inputs.a, entry / channels, entry % channels, values);
    }
    return inputs;
  }

  Pattern any_pattern() {
    const std::vector<Pattern> patterns = patterns_for(key_.a);
    return patterns[random_.below(patterns.size())];
  }

  /// Keeps about one pixel in `sparseness`.
  Inputs masked(Inputs inputs, std::size_t sparseness) {
    inputs.mask = before_.place(Type::u8, inputs.a.shape, any_layout(Spacing::single));
    std::vector<Number> bytes(inputs.a.shape.width * inputs.a.shape.height);
    for (Number& byte : bytes) byte = random_.one_in(sparseness) ? 128 : 0;
    before_.write(inputs.mask, 0, 0, bytes);
    return inputs;
  }

  void add_median(const Inputs& inputs) {
    add({Op::median, key_.a, key_.a, key_.a, key_.variant}, inputs, {Type::f64});
  }

  /// Each item has its own `q` if none is given.
  void add_quantile(const Inputs& inputs, std::optional<double> q = {}) {
    Settings settings{Type::f64};
    settings.q = q.value_or(0.5);
    settings.own = q ? 0 : 1;
    add(key_, inputs, settings);
  }

  /// The median, and a quantile at or near an end or anywhere.
  void add_both(const Inputs& inputs) {
    add_median(inputs);
    const auto anywhere = static_cast<double>(random_.between(0, 1));
    add_quantile(inputs,
                 random_.pick({0.0, 1.0, 1e-5, 1 - 1e-5, 0.003, 0.997, anywhere, anywhere}));
  }
};

class Quantiles : public SweepTest {
 protected:
  /// Every type, or if `quick()` one of each size.
  void for_each_type(const std::function<void(QuantileTrial&)>& body) {
    for (const Key& key : reduction_keys()) {
      if (key.op != Op::quantile || key.variant != Variant::plain) continue;
      const bool sampled =
          key.a == Type::u8 || key.a == Type::f16 || key.a == Type::f32 || key.a == Type::s64;
      if (quick() && !sampled) continue;
      sweep({key}, [&](Rig& rig, const Key&) {
        QuantileTrial trial(rig, key);
        body(trial);
      });
    }
  }

  /// A second launch finds the scratch as the first left it.
  void check_twice(QuantileTrial& trial) {
    trial.upload();
    Batch batch;
    trial.record(batch);
    const Plan plan = runtime().plan(batch, strategy());
    plan.launch(cudaStreamPerThread).wait();
    trial.upload();
    plan.launch(cudaStreamPerThread).wait();
    trial.verify();
  }
};

TEST_P(Quantiles, OfEveryTinyLength) {
  for_each_type([](QuantileTrial& trial) {
    for (std::size_t length = 0; length <= 24; ++length) {
      for (Pattern pattern : patterns_for(trial.key().a)) {
        const Inputs inputs = trial.patterned({length, 1, 3}, pattern);
        trial.add_both(inputs);
        trial.add_quantile(inputs);
      }
    }
    trial.check();
  });
}

TEST_P(Quantiles, OfItemsThatABlockHolds) {
  for_each_type([](QuantileTrial& trial) {
    for (std::size_t edge = 32; edge <= held; edge *= 2) {
      for (std::size_t length : {edge - 1, edge, edge + 1})
        trial.add_both(trial.patterned({length}, trial.any_pattern()));
    }
    for (Pattern pattern : patterns_for(trial.key().a)) {
      for (std::size_t length : {100, 1'500}) trial.add_both(trial.patterned({length}, pattern));
    }
    trial.check();
  });
}

TEST_P(Quantiles, OfItemsThatABlockStreams) {
  for_each_type([](QuantileTrial& trial) {
    // Half of the longer ones is more than a block can list.
    for (Pattern pattern : patterns_for(trial.key().a))
      trial.add_both(
          trial.patterned({trial.random().pick<std::size_t>({17'000, 24'576})}, pattern));
    for (std::size_t length : {held / 2 + 2, held + 2, streamed})
      trial.add_both(trial.patterned({length}, Pattern::full_range));
    trial.check();
  });
}

TEST_P(Quantiles, OfItemsThatBlocksShare) {
  for_each_type([&](QuantileTrial& trial) {
    for (Pattern pattern : patterns_for(trial.key().a))
      trial.add_both(trial.patterned({streamed + 2}, pattern));
    trial.add_median(trial.patterned({streamed + 1}, Pattern::full_range));
    check_twice(trial);
  });
}

TEST_P(Quantiles, UnderMasksThatLeaveFewOrNoneInEachChannel) {
  for_each_type([&](QuantileTrial& trial) {
    for (const Shape& shape : {Shape{45, 40, 2, true}, Shape{131, 77, 1, true},
                               Shape{1, 5'000, 1, true}, Shape{251, 199, 1, true}}) {
      const std::size_t channels = 1 + trial.random().below(4);
      Inputs inputs = trial.patterned(shape, trial.any_pattern(), channels);
      if (trial.random().one_in(2)) trial.make_holes(inputs);
      trial.add_quantile(inputs);
      for (std::size_t sparseness : {3, 300, 9'000, 1 << 30})
        trial.add_both(trial.masked(inputs, sparseness));
    }
    check_twice(trial);
  });
}

TEST_P(Quantiles, OfEverySizeInOneLaunch) {
  for_each_type([&](QuantileTrial& trial) {
    std::vector<Shape> shapes{{0},          {7, 1, 300},        {streamed + 9, 1, 2},
                              {600, 1, 9},  {19'000, 1, 2},     {70'001},
                              {70'001},     {40, 30, 3, true},  {3, 1, 2},
                              {held + 500}, {300, 170, 1, true}};
    trial.random().shuffle(shapes);
    for (const Shape& shape : shapes)
      trial.add_quantile(trial.patterned(shape, trial.any_pattern(), shape.image ? 2 : 1));
    check_twice(trial);
  });
}

TEST_P(Quantiles, OfColumns) {
  for_each_type([&](QuantileTrial& trial) {
    for (const Shape& shape :
         {Shape{9, 1, 300}, Shape{500, 1, 35}, Shape{held + 1, 1, 3}, Shape{streamed + 1, 1, 2}})
      trial.add_quantile(trial.patterned(shape, Pattern::full_range, 1, Spacing::columns));
    check_twice(trial);
  });
}

TEST_P(Quantiles, OfLongSegmentsAndOverlappingWindowsAndRegions) {
  for_each_type([&](QuantileTrial& trial) {
    Inputs line = trial.patterned({120'000}, Pattern::full_range);
    line.shapes = trial.segments(Type::s32, {1, 50'000, 50'000, 50'010, 55'000, 56'000, 120'000});
    trial.add_quantile(line);
    line.shapes = trial.windows(Type::s64, {3, 0, 9, 100'000, 17}, Type::u32,
                                {streamed + 1, 70'000, 12, 30'000, streamed});
    trial.add_median(line);
    line.shapes = trial.windows(Type::s32, {0, 100'000, 5}, streamed + 1);
    trial.add_median(line);
    line.shapes.reporting = false;
    trial.add_quantile(line, 0.9);

    Inputs picture = trial.patterned({260, 200, 1, true}, trial.any_pattern(), 2);
    picture.shapes =
        trial.regions({0, 0, 260, 200, 9, 9, 3, 3, 1, 1, 259, 199, 200, 0, 61, 9, 20, 30, 90, 90});
    trial.add_quantile(trial.masked(picture, 2));
    check_twice(trial);
  });
}

TEST_P(Quantiles, OfMoreLongWindowsThanHaveScratchOfTheirOwn) {
  const int count = quick() ? 3 : 700, length = streamed + 1;
  std::vector<std::uint16_t> ramp(length + count);
  std::vector<int> starts(count);
  std::vector<float> middles(count);
  for (std::size_t i = 0; i < ramp.size(); ++i) ramp[i] = static_cast<std::uint16_t>(i);
  for (int i = 0; i < count; ++i) starts[i] = i, middles[i] = static_cast<float>(i + (length >> 1));
  const auto x = upload(ramp);
  const auto first = upload(starts), lengths = upload(std::vector<int>(count, length));
  auto out = upload(std::vector<float>(count));
  run(median(windows(signal(x), first.data(), lengths.data(), count), out.data()));
  EXPECT_EQ(out.download(), middles);
}

NPPBATCH_TEST_ON(Quantiles, fused_targets());

}  // namespace
}  // namespace nppbatch::test
