// Every key of every reduction on segments, windows and regions.
#include <climits>

#include <nppbatch/elementwise.hpp>
#include <nppbatch/reductions.hpp>

#include "tests/operations/reduction_trial.hpp"
#include "tests/support/same_elements.hpp"

namespace nppbatch::test {
namespace {

/// Builds device-shaped views of one signal or image.
class ShapeTrial : public ReductionTrial {
 public:
  using ReductionTrial::ReductionTrial;

  /// Signals need a gathered key only for their finite values.
  bool takes_signals() const {
    return key_.variant == Variant::plain ||
           (key_.variant == Variant::gathered && (!is_integer(key_.a) || !takes_images()));
  }
  bool takes_images() const { return test::takes_images(key_); }

  Inputs segments(const Inputs& whole, Type type, const Positions& offsets) {
    return shaped(whole, Trial::segments(type, offsets));
  }

  Inputs windows(const Inputs& whole, Type type, const Positions& starts, std::size_t length) {
    return shaped(whole, Trial::windows(type, starts, length));
  }

  Inputs windows(const Inputs& whole, Type type, const Positions& starts, Type length_type,
                 const Positions& lengths) {
    return shaped(whole, Trial::windows(type, starts, length_type, lengths));
  }

  Inputs regions(const Inputs& whole, const Positions& rects) {
    return shaped(whole, Trial::regions(rects));
  }

  Inputs counted(Inputs view, Type type, Real count) {
    view.shapes.count = array(type, {count});
    return view;
  }

  /// Also as host-shaped jobs, which must give the same bits.
  void add_with_twin(const Inputs& view) { add_twin(add(view), Spelling::in_order); }

 private:
  static Inputs shaped(Inputs whole, const ShapeArrays& shapes) {
    whole.shapes = shapes;
    return whole;
  }
};

class DeviceShapes : public SweepTest {
 protected:
  void for_each_key(const std::function<void(ShapeTrial&)>& body) {
    sweep(reduction_keys(), [&](Rig& rig, const Key& key) {
      ShapeTrial trial(rig, key);
      body(trial);
    });
  }
};

void add_signals_of_every_class(ShapeTrial& trial) {
  Positions lengths{0, 0, 1, 2};
  for (std::size_t bytes :
       {64, 80, 128, 300, 512, 1'000, 2'048, 2'100, 8'192, 13'000, 25'000, int{split_bytes}}) {
    const std::size_t length = bytes / trial.pixel_bytes();
    lengths.push_back(static_cast<Real>(length));
  }
  trial.random().shuffle(lengths);
  Positions offsets{3};
  for (Real length : lengths) offsets.push_back(offsets.back() + length);
  const auto size = static_cast<std::size_t>(offsets.back());
  const Values values = trial.random().pick({Values::plain, Values::full_range, Values::ties});
  const Inputs whole = trial.inputs({size}, values);
  trial.add_with_twin(trial.segments(whole, trial.any_position_type(), offsets));

  const Real end = size;
  Inputs fixed = trial.windows(whole, trial.any_position_type(), {end - 77, 0, 1, 1, 40}, 77);
  fixed.shapes.reporting = false;
  trial.add_with_twin(fixed);
  trial.add_with_twin(trial.windows(whole, trial.any_position_type(), {end - 1, 5, end, 0, 7},
                                    trial.any_position_type(), {1, 900, 0, 2'100, 13}));
}

void add_regions_of_every_class(ShapeTrial& trial) {
  const std::size_t height = split_bytes / trial.pixel_bytes() / 150 + 1;
  // The largest take most of the time, and a key with signals has met tiles already.
  const Real rows = trial.takes_signals() ? 25 : height;
  const Values values = trial.random().pick({Values::plain, Values::full_range, Values::ties});
  const Inputs whole = trial.inputs({151, static_cast<std::size_t>(rows), 1, true}, values);
  // clang-format off
  trial.add_with_twin(trial.regions(whole, {
      5, 2, 17, 3,   1, 0, 150, rows,   150, rows - 1, 1, 1,   151, 0, 0, 4,   9, rows, 5, 0,
      7, 0, 1, 20,   0, 3, 151, 1,      3, 1, 64, 16,          3, 1, 64, 16}));
  // clang-format on
}

TEST_P(DeviceShapes, GiveTheBitsOfHostShapedJobs) {
  for_each_key([](ShapeTrial& trial) {
    if (trial.takes_signals()) add_signals_of_every_class(trial);
    if (trial.takes_images()) add_regions_of_every_class(trial);
    trial.check();
  });
}

TEST_P(DeviceShapes, ThatAreAllShortGiveThoseBitsToo) {
  for_each_key([](ShapeTrial& trial) {
    if (trial.key().variant != Variant::plain) return;
    const std::size_t longest = 128 / trial.pixel_bytes();
    Positions offsets{1};
    for (std::size_t length : {longest, longest / 2 + 1, longest / 2, longest - 1, std::size_t{0},
                               std::size_t{3}, longest})
      offsets.push_back(offsets.back() + static_cast<Real>(length));
    const Inputs whole = trial.inputs({static_cast<std::size_t>(offsets.back())},
                                      trial.random().pick({Values::full_range, Values::ties}));
    trial.add_with_twin(trial.segments(whole, trial.any_position_type(), offsets));
    for (const std::size_t length : {longest / 2, longest, longest + 1}) {
      Inputs fixed = trial.windows(whole, trial.any_position_type(), {0, 1, 2, 3, 7}, length);
      fixed.shapes.reporting = false;
      trial.add_with_twin(fixed);
    }
    trial.check();
  });
}

TEST_P(DeviceShapes, HistogramsOfSplitWindowsAndRegionsStartFromZero) {
  sweep(reduction_keys([](const Key& key) { return key.op == Op::histogram; }),
        [](Rig& rig, const Key& key) {
          ShapeTrial trial(rig, key);
          const std::size_t length = split_bytes / trial.pixel_bytes(), height = length / 150 + 1;
          Inputs fixed = trial.windows(trial.inputs({length + 5}, Values::plain), Type::s32,
                                       {5, 0, 6}, length);
          fixed.shapes.reporting = false;
          trial.add(fixed);
          const Inputs picture = trial.inputs({151, height, 1, true}, Values::plain);
          trial.add(trial.regions(picture, {3, 1, 64, 16, 1, 0, 150, static_cast<Real>(height)}));
          trial.check();
        });
}

void add_bad_signals(ShapeTrial& trial) {
  const Inputs whole = trial.inputs({100}, Values::plain);
  const Type type = trial.any_position_type();
  // The far values wrap to small ones in narrower or unchecked arithmetic.
  const Real far = highest(type), wraps = type == Type::s64 ? 0x1p32L + 5 : far - 3;
  trial.add(trial.segments(whole, type, {0, 10, 4, 30, 101, 90, 100, far, far, 2, wraps}));
  trial.add(trial.segments(whole, trial.any_signed_type(), {-1, 5, 9, -7, -2, 50}));
  trial.add(trial.windows(whole, type, {90, 91, far, 0, wraps, 100}, 10));
  trial.add(trial.windows(whole, type, {0, 1}, 101));
  trial.add(trial.windows(whole, type, {0, 100, 101, 1, 50, far, 3, 7}, type,
                          {100, 0, 0, 100, far, far, wraps, 9}));
  trial.add(trial.windows(whole, trial.any_signed_type(), {4, -1, 20, -0x1p31L, 8},
                          trial.any_signed_type(), {4, 5, -1, -0x1p31L, 8}));
}

void add_bad_regions(ShapeTrial& trial) {
  const Inputs whole = trial.inputs({20, 10, 1, true}, Values::plain);
  // clang-format off
  trial.add(trial.regions(whole, {
      0, 0, 20, 10,   -1, 0, 5, 5,   0, -1, 5, 5,   5, 5, -1, 2,   5, 5, 2, -1,   5, 5, -2, -2,
      1, 0, 20, 1,    0, 1, 1, 10,   21, 0, 0, 1,   2, 3, 4, 5,
      INT_MAX, 0, 2, 1,   0, INT_MAX, 1, 2,   2, 0, INT_MAX, 1,   0, 0, 65'536, 65'536}));
  // clang-format on
}

TEST_P(DeviceShapes, BadShapesGiveEmptyResultsAndAreReported) {
  for_each_key([](ShapeTrial& trial) {
    if (trial.takes_signals()) add_bad_signals(trial);
    if (trial.takes_images()) add_bad_regions(trial);
    trial.check();
  });
}

TEST_P(DeviceShapes, CountsOnTheDevice) {
  for_each_key([](ShapeTrial& trial) {
    std::vector<Inputs> views;
    if (trial.takes_signals()) {
      const Inputs whole = trial.inputs({60}, Values::plain);
      views.push_back(trial.segments(whole, Type::s32, {0, 9, 30, 31, 60}));
      views.push_back(trial.windows(whole, Type::s64, {0, 9, 99, 31}, 20));
    } else {
      const Inputs whole = trial.inputs({9, 9, 1, true}, Values::plain);
      views.push_back(trial.regions(whole, {0, 0, 9, 9, 1, 2, 3, 4, 8, 8, 2, 2, 4, 0, 5, 5}));
    }
    for (const Inputs& view : views) {
      for (Real count : {0, 2, 4, 7}) {
        trial.add(trial.counted(view, trial.any_position_type(), count));
      }
    }
    trial.add(trial.counted(views[0], trial.any_signed_type(), -3));
    trial.add(trial.counted(views[0], Type::s64, 0x1p32L + 1));
    trial.check();
  });
}

/// Four items, of which the second and the last change their class and their validity.
Positions shapes_of_frame(const ShapeTrial& trial, const Shape& whole, int frame) {
  const Real width = whole.width, height = whole.height;
  if (trial.takes_signals()) {
    if (frame == 1) return {2, 9, 9, 200, width + 1};
    return {Real(frame), 5, width - 20, width - 7, width};
  }
  if (frame == 1) return {0, 0, 3, 3, 1, 1, 0, 1, 5, 0, 40, 2, 1, 0, width, 1};
  return {Real(frame), 0, 5, 2, 0, 0, width, height, 9, 1, 7, 1, 0, 1, 2, 1};
}

TEST_P(DeviceShapes, OnePlanFollowsShapesThatAnEarlierJobWrites) {
  for_each_key([&](ShapeTrial& trial) {
    // Wide types reach a second tile, whose tickets must start afresh, in few elements.
    const std::size_t pixels = trial.pixel_bytes() >= 8 ? split_bytes / trial.pixel_bytes() : 600;
    const Shape shape = trial.takes_signals() ? Shape{pixels} : Shape{pixels / 2, 2, 1, true};
    const Inputs whole = trial.inputs(shape, Values::plain);
    const Positions first = shapes_of_frame(trial, shape, 0);
    const Inputs view =
        trial.counted(trial.takes_signals() ? trial.segments(whole, Type::s32, first)
                                            : trial.regions(whole, first),
                      Type::s32, 4);
    const Grid staged = trial.array(Type::s32, first), staged_count = trial.array(Type::s32, {4});
    trial.add(view);
    trial.upload();

    const auto ints = [&](const Grid& grid) { return HostShapedView<int>(trial.operand(grid)); };
    Batch batch;
    batch.add(copy(ints(staged), ints(view.shapes.starts)));
    batch.add(copy(ints(staged_count), ints(view.shapes.count)));
    trial.record(batch);
    const Plan plan = runtime().plan(batch, strategy());

    for (int frame = 0; frame < 3; ++frame) {
      const Positions shapes = shapes_of_frame(trial, shape, frame);
      const Positions count{frame == 2 ? 3.0L : 4.0L};
      trial.rewrite(staged, shapes);
      trial.rewrite(staged_count, count);
      trial.rewrite(view.shapes.starts, Positions(shapes.size(), -1));
      trial.rewrite(view.shapes.count, {0});
      trial.upload();
      plan.launch(cudaStreamPerThread).wait();
      trial.rewrite(view.shapes.starts, shapes);
      trial.rewrite(view.shapes.count, count);
      trial.verify();
    }
  });
}

TEST_P(DeviceShapes, AMillionTinyItemsBesideAHugeOne) {
  const int tiny = quick() ? 5'000 : 1'000'000, huge = quick() ? 100'000 : 10'000'000;
  const int count = tiny + 1, huge_item = tiny / 3;
  std::vector<std::uint8_t> samples;
  std::vector<int> offsets{0}, peaks, sums;
  for (int i = 0; i < count; ++i) {
    const int length = i == huge_item ? huge : 1 + i % 8;
    peaks.push_back(i == huge_item ? huge - 2 : i / 8 % length);
    sums.push_back(length + 8);
    samples.resize(samples.size() + length, 1);
    samples[offsets.back() + peaks.back()] = 9;
    offsets.push_back(offsets.back() + length);
  }
  const auto x = upload(samples);
  const auto edges = upload(offsets);
  auto value = runtime().allocate<std::uint8_t>(count);
  auto index = upload(std::vector<int>(count, -7));
  auto total = upload(std::vector<int>(count, -7));
  const auto items = segments(signal(x.data(), x.size()), edges.data(), count);
  Batch batch;
  batch.add(max_index(items, value.data(), index.data()));
  batch.add(sum(items, total.data()));
  run(batch);
  EXPECT_TRUE(same_elements(value.download(), std::vector<std::uint8_t>(count, 9)));
  EXPECT_TRUE(same_elements(index.download(), peaks));
  EXPECT_TRUE(same_elements(total.download(), sums));
}

NPPBATCH_TEST_ON(DeviceShapes, fused_targets());

}  // namespace
}  // namespace nppbatch::test
