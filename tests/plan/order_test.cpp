#include <gtest/gtest.h>

#include <algorithm>
#include <bitset>
#include <vector>

#include "tests/plan/planner.hpp"
#include "tests/support/random.hpp"

namespace nppbatch::test {
namespace {

constexpr std::size_t arena = 2048;
using Bytes = std::bitset<arena>;
using Byte = std::uint8_t;

/// What a job touches, worked out byte by byte and apart from the planner.
struct Touched {
  Bytes read, written;
  bool unknown = false;

  bool conflicts(const Touched& other) const {
    return unknown || other.unknown || (written & (other.read | other.written)).any() ||
           (read & other.written).any();
  }
};

/// Random jobs on one small arena, so that they often meet.
class Generator {
 public:
  explicit Generator(std::uint64_t seed) : random_(seed), spread_(random_.pick({64, 400, 1600})) {}

  void add_job() {
    width_ = random_.one_in(20) ? 0 : 1 + random_.below(8);
    height_ = random_.one_in(2) ? 1 : 1 + random_.below(4);
    count_ = random_.one_in(2) ? 1 : 1 + random_.below(4);
    images_ = height_ > 1 || random_.one_in(3);
    const Operand a = operand(), b = operand(), out = operand();
    const bool legal_out = out.bytes.count() == width_ * height_ * count_;
    const auto apart = [&](const Operand& input) { return (input.bytes & out.bytes).none(); };

    switch (random_.below(8)) {
      case 0:
        if (legal_out) add(fill(1, out.view), {{}, out.bytes});
        return;
      case 1:
        if (legal_out && apart(a)) add(copy(a.view, out.view), {a.bytes, out.bytes});
        return;
      case 2:
        if (legal_out && apart(a) && apart(b)) {
          add(minimum(a.view, b.view, out.view), {a.bytes | b.bytes, out.bytes});
        }
        return;
      case 3:
        if (legal_out && apart(a)) {
          add(random_.one_in(2) ? minimum(a.view, out.view, out.view)
                                : minimum(out.view, a.view, out.view),
              {a.bytes | out.bytes, out.bytes});
        }
        return;
      case 4:
      case 5:
        return add_reduction(a);
      case 6:
        return add(idle_task(reads(a.view).reads(b.view).writes(out.view)),
                   {a.bytes | b.bytes, out.bytes});
      default:
        if (random_.one_in(4)) return add(idle_task({}), {{}, {}, true});
        return add(idle_task(independent()), {});
    }
  }

  Batch batch;
  std::vector<Touched> touched;

 private:
  struct Operand {
    HostShapedView<Byte> view;
    Bytes bytes;
  };

  Operand operand() {
    const std::size_t base = random_.below(spread_);
    const std::size_t pitch = random_.pick<std::size_t>({width_, 16, 16, 21});
    const std::size_t stride = random_.pick<std::size_t>({0, 3, width_, pitch * height_, 64, 100});
    Bytes bytes;
    for (std::size_t item = 0; item < count_; ++item) {
      for (std::size_t i = 0; i < width_ * height_; ++i) {
        bytes.set(base + item * stride + i / width_ * pitch + i % width_);
      }
    }
    if (!images_) return {rows(at<Byte>(base), count_, width_, stride), bytes};
    return {planes(image(at<Byte>(base), pitch, width_, height_), count_, stride), bytes};
  }

  void add_reduction(const Operand& input) {
    const std::size_t first = random_.below(spread_);
    Bytes results;
    for (std::size_t item = 0; item < count_; ++item) results.set(first + item);
    if ((results & input.bytes).any()) return;
    add(max_value(input.view, at<Byte>(first)), {input.bytes, results});
  }

  template <class AnyJob>
  void add(AnyJob job, const Touched& bytes) {
    batch.add(std::move(job));
    touched.push_back(bytes);
  }

  Random random_;
  std::size_t spread_, width_ = 0, height_ = 0, count_ = 0;
  bool images_ = false;
};

TEST(Order, EachJobIsInTheEarliestWaveThatAllPairsAllow) {
  int one_wave = 0, deep = 0;
  for (std::uint64_t seed = 0; seed < 4000; ++seed) {
    Generator generator(seed);
    while (generator.batch.size() < 2 + seed % (seed % 2 == 0 ? 5 : 60)) generator.add_job();
    const detail::Analysis analysis = analyse(generator.batch);

    std::vector<std::uint32_t> waves(generator.touched.size());
    for (std::size_t job = 0; job < waves.size(); ++job) {
      for (std::size_t earlier = 0; earlier < job; ++earlier) {
        if (!generator.touched[job].conflicts(generator.touched[earlier])) continue;
        waves[job] = std::max(waves[job], waves[earlier] + 1);
      }
      ASSERT_EQ(wave_of(analysis, job), waves[job]) << "seed " << seed << ", job " << job;
    }
    ASSERT_EQ(analysis.waves, *std::max_element(waves.begin(), waves.end()) + 1) << seed;
    one_wave += analysis.waves == 1 ? 1 : 0;
    deep += analysis.waves > 5 ? 1 : 0;
  }
  EXPECT_GT(one_wave, 400);
  EXPECT_GT(deep, 400);
}

TEST(Order, AdjacentOutputsOfASharedInputAreOneWave) {
  Batch batch;
  for (int i = 0; i < 100; ++i) batch.add(sum(signal(at(4096), 1000), at(0) + i * 37 % 100));
  EXPECT_EQ(analyse(batch).waves, 1U);
}

TEST(Order, TilesOfOnePitchedImageAreOneWaveUntilTwoShareAPixel) {
  const auto frame = image(at(0), 1024, 250, 256);
  Batch batch;
  for (int i = 0; i < 64; ++i) {
    const auto tile = frame.region({i % 8 * 30, i / 8 * 32, 30, 32});
    batch.add(add(tile, 1.0F, tile));
  }
  batch.add(fill(0.0F, frame.region({240, 0, 10, 256})));
  EXPECT_EQ(analyse(batch).waves, 1U);
  batch.add(sum(frame.region({29, 31, 1, 1}), at(1 << 20)));
  EXPECT_EQ(analyse(batch).waves, 2U);
}

TEST(Order, AHundredChainsOfThreeStepsAreThreeLaunches) {
  Addresses memory;
  Batch batch;
  for (std::size_t chain = 0; chain < 100; ++chain) {
    const std::size_t length = 1000 + 7 * chain;
    const auto x = signal(memory.take(length), length), y = signal(memory.take(length), length);
    batch.add(subtract(x, 1.0F, y));
    batch.add(square(y, y));
    batch.add(sum(y, memory.take(1)));
  }
  for (const Strategy strategy : {Strategy::fused, Strategy::automatic}) {
    const detail::Schedule planned = schedule(batch, policy(strategy));
    EXPECT_EQ(planned.waves, 3U);
    EXPECT_EQ(planned.kernel_launches, 3U);
  }
}

TEST(Order, MasksAndShapesOnTheDeviceAreDependenciesToo) {
  int *offsets = at<int>(0), *count = at<int>(1024);
  const auto mask = image(at<Byte>(2048), 16, 16, 16);
  const auto pixels = image(at(8192), 64, 16, 16);
  const auto ragged = segments(signal(at(8192), 256), offsets, device_count(count, 8));
  const auto waves_after = [](const Job& writer, const Job& reader) {
    Batch batch;
    batch.add(writer);
    batch.add(reader);
    return analyse(batch).waves;
  };
  EXPECT_EQ(waves_after(fill(1, mask), mean(pixels.masked(mask), at(4096))), 2U);
  EXPECT_EQ(waves_after(fill(1, signal(count, 1)), sum(ragged, at(4096))), 2U);
  EXPECT_EQ(waves_after(fill(1, signal(offsets + 8, 1)), sum(ragged, at(4096))), 2U);
  EXPECT_EQ(waves_after(fill(1, signal(offsets + 9, 1)), sum(ragged, at(4096))), 1U);
}

TEST(Order, OneJobMayBeInPlaceButNotPartlySo) {
  Batch batch;
  batch.add(square(signal(at(0), 100), signal(at(0), 100)));
  EXPECT_NO_THROW(analyse(batch));
  batch.add(square(signal(at(0), 100), signal(at(4), 100)));
  EXPECT_THROW(analyse(batch), InvalidArgument);
}

}  // namespace
}  // namespace nppbatch::test
