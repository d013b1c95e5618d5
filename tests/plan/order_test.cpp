#include "runtime/plan/order.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bitset>
#include <vector>

#include "tests/plan/planner.hpp"
#include "tests/support/random.hpp"

namespace nppbatch::test {
namespace {

constexpr std::size_t arena = 4096;
using Bytes = std::bitset<arena>;
using Byte = std::uint8_t;

/// With all the bytes that share an aligned unit with one of them.
Bytes in_units(const Bytes& bytes, std::size_t unit) {
  Bytes whole;
  for (std::size_t byte = 0; byte < arena; ++byte) {
    for (std::size_t i = 0; bytes[byte] && i < unit; ++i) whole.set(byte / unit * unit + i);
  }
  return whole;
}

/// What a job touches, worked out byte by byte and apart from the planner.
struct Touched {
  Bytes read, written;
  bool unknown = false;

  bool conflicts(const Touched& other) const {
    return unknown || other.unknown || (written & (other.read | other.written)).any() ||
           (read & other.written).any();
  }
};

/// The arena as pieces of virtual memory, of which several may lead to one block.
class Pieces final : public detail::plan::MemoryMap {
 public:
  static constexpr std::size_t size = 256, count = arena / size;

  Pieces(Random& random, std::size_t blocks) {
    for (std::size_t i = 0; i < count; ++i)
      block_[i] = 1 + (blocks == 0 ? i : random.below(blocks));
  }

  detail::plan::Mapping locate(const detail::jobs::Range& range) override {
    const std::uint64_t origin = detail::address_of(at(0));
    const std::uint64_t first = (range.begin - origin) / size,
                        last = (range.end - 1 - origin) / size;
    detail::plan::Mapping mapping{
        {origin + first * size, origin + (last + 1) * size}, detail::plan::MemoryKind::device, 0};
    mapping.block = block_[first];
    mapping.joined = last != first;
    return mapping;
  }

  /// The bytes that are behind these addresses.
  Bytes physical(const Bytes& addresses) const {
    Bytes bytes;
    for (std::size_t i = 0; i < arena; ++i) {
      if (addresses[i]) bytes.set((block_[i / size] - 1) * size + i % size);
    }
    return bytes;
  }

 private:
  std::uint64_t block_[count];
};

/// Random jobs on one small arena, so that they often meet.
class Generator {
 public:
  Generator(std::uint64_t seed, std::size_t jobs)
      : random_(seed),
        spread_(random_.pick({64, 400, 1600, 3000})),
        with_equivalents_(!random_.one_in(3)) {
    while (batch.size() < jobs) {
      choose_shape();
      // The jobs of a loop share a form, and so are first looked at in columns.
      const std::size_t turns = random_.one_in(4) ? 2 + random_.below(5) : 1;
      const std::size_t step = random_.pick<std::size_t>({width_, width_ + 1, 8, 32, 64});
      const Random same_job = random_;
      for (std::size_t turn = 0; turn < turns; ++turn) {
        random_ = same_job;
        offset_ = turn * step;
        add_job();
      }
    }
  }

  /// Checks and routes the jobs, then orders them.
  detail::plan::Analysis analysed(detail::plan::Analysis analysis) const {
    for (const auto& [job, accepted] : equivalents_) {
      route_to_npp(batch.recording(), job, Strategy::streams, analysis);
      EXPECT_EQ(analysis.sites[job].route == detail::plan::Route::npp, accepted) << "job " << job;
    }
    order(batch, analysis);
    return analysis;
  }

  Batch batch;
  std::vector<Touched> touched;

 private:
  struct Operand {
    HostShapedView<Byte> view;
    Bytes bytes;
    std::vector<Bytes> items;
  };

  void choose_shape() {
    width_ = random_.one_in(20) ? 0 : 1 + random_.below(8);
    height_ = random_.one_in(2) ? 1 : 1 + random_.below(4);
    count_ = random_.one_in(2) ? 1 : 1 + random_.below(4);
    images_ = height_ > 1 || random_.one_in(3);
  }

  void add_job() {
    const Operand a = operand(true), b = operand(true), out = operand(false);
    const bool legal_out = out.bytes.count() == width_ * height_ * count_;
    const auto apart = [&](const Operand& input) { return (input.bytes & out.bytes).none(); };

    switch (random_.below(9)) {
      case 0:
        if (legal_out) add_elementwise(fill(1, out.view), {}, out);
        return;
      case 1:
        if (legal_out && apart(a)) add_elementwise(copy(a.view, out.view), a.bytes, out);
        return;
      case 2:
        if (legal_out && apart(a) && apart(b)) {
          add_elementwise(minimum(a.view, b.view, out.view), a.bytes | b.bytes, out);
        }
        return;
      case 3:
        if (legal_out && apart(a)) {
          add_elementwise(random_.one_in(2) ? minimum(a.view, out.view, out.view)
                                            : minimum(out.view, a.view, out.view),
                          a.bytes | out.bytes, out);
        }
        return;
      case 4:
      case 5:
        return add_reduction(a);
      case 6:
        return add(idle_task(reads(a.view).reads(b.view).writes(out.view)),
                   {a.bytes | b.bytes, in_units(out.bytes, detail::jobs::npp_write_unit)});
      case 7:
        return add_call(a, out);
      default:
        if (random_.one_in(4)) return add(idle_task({}), {{}, {}, true});
        return add(idle_task(independent()), {});
    }
  }

  Operand operand(bool input) {
    const bool bottom_up = images_ && random_.one_in(4);
    const std::size_t distance =
        input && random_.one_in(8) ? 0 : random_.pick<std::size_t>({width_, 16, 16, 21});
    const std::size_t pitch = bottom_up ? 0 - distance : distance;
    const std::size_t base = place() + (bottom_up ? (height_ - 1) * distance : 0);
    const std::size_t stride =
        random_.pick<std::size_t>({0, 3, width_, distance * height_, 64, 100});
    Bytes bytes;
    std::vector<Bytes> items(count_);
    for (std::size_t item = 0; item < count_; ++item) {
      for (std::size_t i = 0; i < width_ * height_; ++i) {
        items[item].set(base + item * stride + i / width_ * pitch + i % width_);
      }
      bytes |= items[item];
    }
    if (!images_) return {rows(at<Byte>(base), count_, width_, stride), bytes, items};
    return {planes(image(at<Byte>(base), pitch, width_, height_), count_, stride), bytes, items};
  }

  std::size_t place() {
    const std::size_t alignment = random_.pick({1, 1, 32});
    return random_.below(spread_) / alignment * alignment + offset_;
  }

  bool wants_npp() { return with_equivalents_ && !random_.one_in(4); }

  void add_elementwise(const Job& job, const Bytes& read, const Operand& out) {
    bool equivalent = wants_npp();
    if (equivalent) {
      Bytes earlier;
      for (const Bytes& item : out.items) {
        equivalent = equivalent && (in_units(item, detail::jobs::npp_write_unit) & earlier).none();
        earlier |= item;
      }
      equivalents_.emplace_back(batch.size(), equivalent);
    }
    add(job, {read, equivalent ? in_units(out.bytes, detail::jobs::npp_write_unit) : out.bytes});
  }

  /// Even NPP writes its results exactly.
  void add_reduction(const Operand& input) {
    const std::size_t first = place();
    Bytes results;
    for (std::size_t item = 0; item < count_; ++item) results.set(first + item);
    if ((results & input.bytes).any()) return;
    if (wants_npp()) equivalents_.emplace_back(batch.size(), true);
    add(max_value(input.view, at<Byte>(first)), {input.bytes, results});
  }

  void add_call(const Operand& input, const Operand& out) {
    const std::size_t result = place();
    add_npp_call(batch, reads(input.view).writes(out.view).writes(at<Byte>(result), 1));
    batch.recording().accesses.back().exact = true;
    touched.push_back({input.bytes, in_units(out.bytes, detail::jobs::npp_write_unit).set(result)});
  }

  template <class AnyJob>
  void add(AnyJob job, const Touched& bytes) {
    batch.add(std::move(job));
    touched.push_back(bytes);
  }

  Random random_;
  std::size_t spread_, width_ = 0, height_ = 0, count_ = 0, offset_ = 0;
  bool with_equivalents_;
  bool images_ = false;
  std::vector<std::pair<std::size_t, bool>>
      equivalents_;  ///< Each job that has one, and whether it may use it.
};

TEST(Order, EachJobIsInTheEarliestWaveThatAllPairsAllow) {
  int one_wave = 0, deep = 0;
  for (std::uint64_t seed = 0; seed < 4000; ++seed) {
    const Generator generator(seed, 2 + seed % (seed % 2 == 0 ? 5 : 60));
    // Virtual memory that is mapped only once is ordered as exactly as any other.
    Random random(seed);
    Pieces unaliased(random, 0);
    const detail::plan::Analysis analysis = generator.analysed(
        seed % 3 == 0 ? check(generator.batch, unaliased) : check(generator.batch));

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

TEST(Order, JobsThatMeetThroughTwoMappingsKeepTheirOrder) {
  int hidden = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const Generator generator(seed, 2 + seed % 12);
    Random random(seed);
    Pieces pieces(random, random.pick({1, 3, 12}));
    const detail::plan::Analysis analysis = generator.analysed(check(generator.batch, pieces));

    std::vector<Touched> physical;
    for (const Touched& job : generator.touched) {
      physical.push_back({pieces.physical(job.read), pieces.physical(job.written), job.unknown});
    }
    for (std::size_t job = 0; job < physical.size(); ++job) {
      for (std::size_t earlier = 0; earlier < job; ++earlier) {
        if (!physical[job].conflicts(physical[earlier])) continue;
        ASSERT_LT(wave_of(analysis, earlier), wave_of(analysis, job)) << "seed " << seed;
        hidden += generator.touched[job].conflicts(generator.touched[earlier]) ? 0 : 1;
      }
    }
  }
  EXPECT_GT(hidden, 400);
}

TEST(Order, TilesThatNppWritesAreOneWaveOnlyIfNoTwoShareAUnit) {
  const auto waves = [](int width, bool equivalents) {
    const auto frame = image(at<Byte>(0), 2048, 12 * width, 8 * 135);
    Batch batch;
    for (int i = 0; i < 96; ++i) {
      const auto tile = frame.region({i % 12 * width, i / 12 * 135, width, 135});
      batch.add(fill(9, tile));
    }
    detail::plan::Analysis analysis = check(batch);
    for (std::size_t job = 0; equivalents && job < batch.size(); ++job) {
      route_to_npp(batch.recording(), job, Strategy::streams, analysis);
    }
    order(batch, analysis);
    return analysis.waves;
  };
  EXPECT_EQ(waves(150, true), 2U);
  EXPECT_EQ(waves(152, true), 1U);
  EXPECT_EQ(waves(150, false), 1U);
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
    const detail::plan::Schedule planned = schedule(batch, policy(strategy));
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

TEST(Order, TheLongestChainIsOfConflictsFromWaveToWave) {
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const Generator generator(seed, 40);
    const detail::plan::Analysis analysis = generator.analysed(check(generator.batch));
    ASSERT_EQ(analysis.longest_path.size() + 1, analysis.waves) << "seed " << seed;
    std::uint32_t wave = 0;
    for (const detail::plan::Wait& wait : analysis.longest_path) {
      ASSERT_EQ(wave_of(analysis, wait.earlier), wave) << "seed " << seed;
      ASSERT_EQ(wave_of(analysis, wait.job), ++wave) << "seed " << seed;
      ASSERT_TRUE(generator.touched[wait.job].conflicts(generator.touched[wait.earlier]))
          << "seed " << seed;
    }
  }
}

TEST(Order, ManyBoxesOfOneImageAreOrderedAsTheirPixelsSay) {
  constexpr int width = 200, height = 120;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const auto frame = image(at<Byte>(0), random.pick({width, 256}), width, height);
    std::vector<std::uint32_t> after_use(std::size_t{width} * height), after_write(after_use),
        waves;
    Batch batch;
    for (std::size_t job = 0; job < 600; ++job) {
      const auto side = [&](int most) {
        return 1 + static_cast<int>(random.below(random.one_in(30) ? most : 12));
      };
      Rect box{0, 0, side(width), side(height)};
      box.x = static_cast<int>(random.below(width - box.width + 1));
      box.y = static_cast<int>(random.below(height - box.height + 1));
      const bool writes = random.one_in(1 + seed % 4);
      batch.add(writes ? fill(1, frame.region(box))
                       : max_value(frame.region(box), at<Byte>((1 << 20) + job)));

      const auto each_pixel = [&](auto visit) {
        for (int i = 0; i < box.width * box.height; ++i)
          visit((box.y + i / box.width) * width + box.x + i % box.width);
      };
      std::uint32_t& wave = waves.emplace_back();
      each_pixel([&](int i) { wave = std::max(wave, writes ? after_use[i] : after_write[i]); });
      each_pixel([&](int i) {
        after_use[i] = std::max(after_use[i], wave + 1);
        if (writes) after_write[i] = wave + 1;
      });
    }
    const detail::plan::Analysis analysis = analyse(batch);
    ASSERT_EQ(std::vector(analysis.wave.begin(), analysis.wave.end()), waves) << "seed " << seed;
  }
}

// Row by row, each of these would take hours, or more memory than there is.
TEST(Order, TheHeightOfRectanglesCostsNothing) {
  constexpr int tall = 1 << 22, strips = 20'000;
  const auto frame = image(at<Byte>(0), 1 << 18, 1 << 17, tall);
  Batch batch;
  batch.add(fill(1, frame));
  for (int i = 0; i < strips; ++i)
    batch.add(fill(2, frame.region({i * 7919 % strips * 4, 0, 4, tall})));
  for (int i = 0; i < strips; ++i)
    batch.add(max_value(frame.region({i, i, 9, tall - i}), at<Byte>((1ULL << 42U) + i)));
  EXPECT_EQ(analyse(batch).waves, 3U);
}

TEST(Order, EvenAndOddColumnsAreToldApartAtOnce) {
  const auto columns = [](std::uint64_t first) {
    return planes(image(at(first), 1 << 22, 1, 1 << 18), 1 << 19, 8);
  };
  Batch batch;
  batch.add(copy(columns(0), columns(4)));
  EXPECT_EQ(analyse(batch).waves, 1U);
  batch.add(copy(columns(0), columns(8)));
  EXPECT_THROW(analyse(batch), InvalidArgument);
}

}  // namespace
}  // namespace nppbatch::test
