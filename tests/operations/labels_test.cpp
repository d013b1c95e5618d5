// Every operation that takes labels, against the references.
#include <nppbatch/nppbatch.hpp>

#include "tests/operations/reduction_trial.hpp"

namespace nppbatch::test {
namespace {

/// Where the pixels of the labels lie.
enum class Arrangement {
  blobs,      ///< Discs that cover each other, on a background.
  one_label,  ///< The last, on every pixel.
  cells,      ///< Of 2 by 2 pixels, with the labels in turn.
  scattered,  ///< Drawn for each pixel.
  stripes,    ///< Slanted, so that neither rows nor columns have runs.
  background,
};

constexpr Arrangement every_arrangement[] = {Arrangement::blobs,   Arrangement::one_label,
                                             Arrangement::cells,   Arrangement::scattered,
                                             Arrangement::stripes, Arrangement::background};

std::vector<Number> draw_labels(Arrangement arrangement, std::size_t width, std::size_t height,
                                std::size_t count, Random& random) {
  std::vector<Number> labels(width * height);
  if (count == 0 || labels.empty()) return labels;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const std::size_t x = i % width, y = i / width, cell = y / 2 * ((width + 1) / 2) + x / 2;
    if (arrangement == Arrangement::one_label) labels[i] = count;
    if (arrangement == Arrangement::cells) labels[i] = 1 + cell % count;
    if (arrangement == Arrangement::scattered) labels[i] = random.below(count + 1);
    if (arrangement == Arrangement::stripes) labels[i] = (x + y) % (count + 1);
  }
  for (std::size_t label = 1; arrangement == Arrangement::blobs && label <= count; ++label) {
    const std::size_t x = random.below(width), y = random.below(height);
    const std::size_t radius = 1 + random.below(20);
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const std::size_t dx = i % width - x, dy = i / width - y;  // Their squares wrap back.
      if (dx * dx + dy * dy < radius * radius) labels[i] = label;
    }
  }
  return labels;
}

class LabelTrial : public ReductionTrial {
 public:
  using ReductionTrial::ReductionTrial;

  Type any_label_type(std::size_t count) {
    while (true) {
      const Type type =
          random_.pick({Type::u8, Type::s8, Type::u16, Type::s16, Type::u32, Type::s32, Type::s64});
      if (highest(type) > count) return type;
    }
  }

  Inputs labelled(std::size_t width, std::size_t height, Arrangement arrangement, std::size_t count,
                  Values values = Values::plain, std::size_t channels = 1) {
    Inputs inputs;
    inputs.values = values;
    inputs.a = place(key_.a, {width, height, 1, true}, channels);
    before_.write(inputs.a, values, random_);
    inputs.mask = place(any_label_type(count), inputs.a.shape, 1);
    before_.write(inputs.mask, 0, 0, draw_labels(arrangement, width, height, count, random_));
    inputs.shapes.source = ShapeSource::labels;
    inputs.shapes.capacity = count;
    inputs.shapes.reporting = !random_.one_in(4);
    return inputs;
  }

  /// Gives a few pixels labels that no count allows, some of which wrap to good ones in 32 bits.
  void spoil(Inputs& inputs) {
    const Grid& labels = inputs.mask;
    inputs.shapes.reporting = true;
    for (Real label : {inputs.shapes.capacity + 1.0L, highest(labels.type), lowest(labels.type),
                       -1.0L, 0x1p32L + 1, 1 - 0x1p32L}) {
      const std::size_t x = random_.below(labels.shape.width);
      store(labels.type, label, before_.at(labels.at(0, x, random_.below(labels.shape.height))));
    }
  }

 private:
  /// One in three is bottom-up, and one in three ends with its own allocation.
  Grid place(Type type, const Shape& shape, std::size_t channels) {
    Layout layout = any_layout();
    layout.own_allocation = shape.width * shape.height > 500 && random_.one_in(3);
    Grid grid = before_.place(type, shape, layout, channels);
    if (shape.width * shape.height != 0 && random_.one_in(3)) {
      grid.address = grid.at(0, 0, shape.height - 1);
      grid.pitch = 0 - grid.pitch;
    }
    return grid;
  }
};

/// The plain keys of the operations that take labels, whose pixels are real.
std::vector<Key> label_keys(const std::function<bool(const Key&)>& wanted) {
  std::vector<Key> keys;
  for (const Key& key : keys_where(has_reduction_reference)) {
    if (key.variant == Variant::plain && has_trait(key, detail::takes_labels) &&
        !is_complex(key.a) && wanted(key))
      keys.push_back(key);
  }
  return keys;
}

/// One key for each way of tallying.
std::vector<Key> tally_keys() {
  return label_keys([](const Key& key) {
    const bool floats = key.a == Type::f32 || key.a == Type::f64;
    if (key.op == Op::sum) return floats || key.a == Type::s64;
    if (key.op == Op::mean_stddev) return floats || key.a == Type::u8;
    if (key.op == Op::min_max_index) return floats;
    return key.a == Type::f32 && (key.op == Op::count || key.op == Op::median ||
                                  has_trait(key, detail::takes_only_labels));
  });
}

class Labels : public SweepTest {
 protected:
  void for_each_key(void (*add_jobs)(LabelTrial&)) {
    sweep(label_keys([](const Key&) { return true; }), [&](Rig& rig, const Key& key) {
      LabelTrial trial(rig, key);
      add_jobs(trial);
      trial.check();
    });
  }

  /// All of them, even if `quick()`.
  void for_each_tally(const std::function<void(LabelTrial&)>& body) {
    for (const Key& key : tally_keys()) {
      sweep({key}, [&](Rig& rig, const Key&) {
        LabelTrial trial(rig, key);
        body(trial);
      });
    }
  }
};

TEST_P(Labels, InEveryArrangementWithAnyChannels) {
  for_each_key([](LabelTrial& trial) {
    for (Arrangement arrangement : every_arrangement) {
      const std::size_t count = trial.random().pick({1, 3, 40, 300});
      const Values values = trial.random().pick({Values::plain, Values::ties, Values::full_range});
      trial.add(trial.labelled(71, 37, arrangement, count, values, 1 + trial.random().below(4)));
    }
  });
}

TEST_P(Labels, OfImagesRoundTheSizeOfAPatch) {
  for_each_key([](LabelTrial& trial) {
    const std::size_t sizes[][2] = {{0, 0},   {0, 5},   {5, 0},   {1, 1},  {1, 300},
                                    {300, 1}, {31, 15}, {32, 16}, {33, 17}};
    for (const auto& [width, height] : sizes) {
      const Arrangement arrangement =
          trial.random().pick({Arrangement::scattered, Arrangement::one_label});
      trial.add(trial.labelled(width, height, arrangement, 3, Values::peaks_at_ends));
    }
  });
}

TEST_P(Labels, TiesZerosNanInfinitiesAndHardSums) {
  for_each_key([](LabelTrial& trial) {
    for (Values values : values_for(trial.key())) {
      const Arrangement arrangement =
          trial.random().pick({Arrangement::one_label, Arrangement::scattered, Arrangement::cells});
      trial.add(trial.labelled(40, 19, arrangement, trial.random().pick({2, 90}), values));
    }
  });
}

TEST_P(Labels, EveryOutputTypeScaleAndOption) {
  for_each_key([](LabelTrial& trial) {
    for (const Inputs& inputs :
         {trial.labelled(5, 3, Arrangement::scattered, 8, Values::ties, 2),
          trial.labelled(35, 4, Arrangement::cells, 2, Values::full_range)}) {
      for (const Settings& settings : every_settings(trial.key(), true))
        trial.add(trial.key(), inputs, settings);
    }
  });
}

TEST_P(Labels, FiniteValuesOnly) {
  for_each_key([](LabelTrial& trial) {
    const bool has_channels = !has_trait(trial.key(), detail::takes_only_labels);
    for (std::size_t count : {2, 400}) {
      const std::size_t channels = has_channels ? 1 + trial.random().below(4) : 1;
      Inputs inputs =
          trial.labelled(45, 20, Arrangement::scattered, count, Values::plain, channels);
      trial.make_holes(inputs);
      trial.add(inputs);
    }
  });
}

TEST_P(Labels, BadOnesAreSkippedAndReported) {
  for_each_key([](LabelTrial& trial) {
    for (std::size_t count : {0, 5, 5, 200}) {
      Inputs inputs = trial.labelled(67, 18, Arrangement::cells, count, Values::plain,
                                     1 + trial.random().below(3));
      trial.spoil(inputs);
      trial.add(inputs);
    }
  });
}

TEST_P(Labels, CountsOnTheDevice) {
  for_each_key([](LabelTrial& trial) {
    Inputs inputs = trial.labelled(40, 17, Arrangement::scattered, 6);
    for (Real count : {0.0L, 4.0L, 6.0L, 9.0L, -2.0L, 0x1p32L + 1}) {
      inputs.shapes.count =
          trial.array(count < 0 || count > 9 ? Type::s64 : trial.any_position_type(), {count});
      trial.add(inputs);
    }
  });
}

TEST_P(Labels, DeviationsOfALargeMeanOrAnOutlierOverManyPatches) {
  const auto wanted = [](const Key& key) { return key.op == Op::mean_stddev; };
  sweep(label_keys(wanted), [](Rig& rig, const Key& key) {
    LabelTrial trial(rig, key);
    for (Values values : {Values::large_mean, Values::outlier_first, Values::huge, Values::tiny}) {
      for (Arrangement arrangement : {Arrangement::one_label, Arrangement::stripes}) {
        const Inputs inputs = trial.labelled(211, 97, arrangement, 2, values);
        for (Type number : {Type::f32, Type::f64}) trial.add(key, inputs, {number});
      }
    }
    trial.check();
  });
}

TEST_P(Labels, OneHugeAndAHundredThousandSmall) {
  for_each_tally([](LabelTrial& trial) {
    const std::size_t width = quick() ? 251 : 801, height = quick() ? 200 : 500;
    trial.add(trial.labelled(width, height, Arrangement::one_label, 2, Values::full_range));
    trial.add(trial.labelled(width, height, Arrangement::cells, width * height / 4, Values::ties));
    trial.check();
  });
}

TEST_P(Labels, MorePatchesThanAGpuHasWarps) {
  if (quick() || GetParam().backend == Backend::cpu) return;  // It takes long, and tests warps.
  for_each_tally([](LabelTrial& trial) {
    // A warp keeps the pieces of the first, and has too many of the others.
    trial.add(trial.labelled(2, 200'000, Arrangement::cells, 5'000, Values::full_range));
    trial.add(trial.labelled(9, 150'000, Arrangement::scattered, 5'000, Values::full_range));
    trial.add(trial.labelled(300'000, 3, Arrangement::scattered, 3, Values::full_range));
    trial.check();
  });
}

TEST_P(Labels, TheSameBitsInEveryJob) {
  for_each_tally([](LabelTrial& trial) {
    for (std::size_t count : {3, 2'000}) {
      const std::size_t first =
          trial.add(trial.labelled(250, 130, Arrangement::scattered, count, Values::full_range));
      trial.add_twin(first, Spelling::one_job);
      trial.add_twin(first, Spelling::one_job_alone);
    }
    trial.check();
  });
}

TEST_P(Labels, OnePlanFollowsLabelsAndACountThatEarlierJobsWrite) {
  for_each_tally([&](LabelTrial& trial) {
    constexpr std::size_t width = 260, height = 200, capacity = 50;
    Inputs inputs = trial.labelled(width, height, Arrangement::background, capacity);
    const Grid staged = trial.memory().place(Type::s32, inputs.a.shape, {});
    const Grid staged_count = trial.array(Type::s32, {0});
    inputs.mask = trial.memory().place(Type::s32, inputs.a.shape, trial.any_layout());
    inputs.shapes.count = trial.array(Type::s32, {0});
    inputs.shapes.reporting = true;
    trial.add(inputs);
    trial.upload();

    const auto ints = [&](const Grid& grid) { return HostShapedView<int>(trial.operand(grid)); };
    Batch batch;
    batch.add(copy(ints(staged), ints(inputs.mask)));
    batch.add(copy(ints(staged_count), ints(inputs.shapes.count)));
    trial.record(batch);
    const Plan plan = runtime().plan(batch, strategy());

    const std::pair<Arrangement, Real> frames[] = {{Arrangement::one_label, 50},
                                                   {Arrangement::scattered, 20},
                                                   {Arrangement::blobs, 50},
                                                   {Arrangement::one_label, 50}};
    for (const auto& [arrangement, count] : frames) {
      const std::vector<Number> labels =
          draw_labels(arrangement, width, height, capacity, trial.random());
      trial.memory().write(staged, 0, 0, labels);
      trial.rewrite(staged_count, {count});
      trial.memory().write(inputs.mask, 0, 0, std::vector<Number>(labels.size(), -1));
      trial.rewrite(inputs.shapes.count, {0});
      trial.upload();
      plan.launch(cudaStreamPerThread).wait();
      trial.memory().write(inputs.mask, 0, 0, labels);
      trial.rewrite(inputs.shapes.count, {count});
      trial.verify();
    }
  });
}

NPPBATCH_TEST_ON(Labels, fused_targets());

}  // namespace
}  // namespace nppbatch::test
