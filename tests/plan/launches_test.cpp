#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include <nppbatch/detail/device/items.hpp>

#include "kernels/tiled/size_classes.hpp"
#include "tests/plan/planner.hpp"
#include "tests/support/random.hpp"

namespace nppbatch::test {
namespace {

using namespace detail;
using namespace detail::jobs;
using namespace detail::kernels;
using namespace detail::plan;

/// Whether the tiles are a partition of the extent, in bands from top to bottom.
bool partition(std::vector<Tile> tiles, const Extent& extent) {
  if (extent.width == 0) return tiles.size() == 1 && tiles[0].width == 0;
  std::sort(tiles.begin(), tiles.end(),
            [](const Tile& a, const Tile& b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); });
  std::uint64_t x = 0, y = 0, band = 0;
  for (const Tile& tile : tiles) {
    if (x == 0) band = tile.height;
    if (tile.x != x || tile.y != y || tile.height != band || band == 0 || tile.width == 0) {
      return false;
    }
    x += tile.width;
    if (x == extent.width) {
      x = 0;
      y += band;
    }
  }
  return x == 0 && y == extent.height;
}

/// From 1 to 2^`bits`, with each magnitude as likely, and often beside a power of two.
std::uint64_t random_size(Random& random, std::size_t bits) {
  const std::uint64_t power = std::uint64_t{2} << random.below(bits);
  if (random.one_in(3)) return power - 1 + random.below(3);
  return static_cast<std::uint64_t>(random.between(1, power));
}

TEST(Tiling, CoversEveryElementOnce) {
  Random random(1);
  for (int trial = 0; trial < 1500; ++trial) {
    const bool flat = random.one_in(2);
    const Extent extent{random_size(random, flat ? 40 : 20),
                        flat ? 1 : static_cast<std::uint32_t>(random_size(random, 16))};
    const auto bytes = random.pick<std::uint32_t>({1, 2, 3, 4, 8, 12, 16});
    const Tiling tiling = tiling_of(extent, bytes, random.pick<std::uint32_t>({0, 0, 1, 3}));
    std::vector<Tile> tiles(tiling.tiles);
    for (std::uint32_t i = 0; i < tiling.tiles; ++i) tiles[i] = tile_of(extent, tiling, i);
    ASSERT_TRUE(partition(tiles, extent))
        << extent.width << " x " << extent.height << " x " << bytes;
    if (tiling.tiles > 1) continue;
    ASSERT_EQ(tiling_of_class(class_of(tiling)).log_threads, tiling.log_threads);
  }
}

/// An item as it was asked for, and the tiles that launches have given it.
struct Wanted {
  Op op;
  std::uint64_t input, width, height;
  std::vector<Tile> tiles = {};
  Extent extent = {};
};

/// Random batches in which each item has its own first output, by whose address it is known.
class Generator {
 public:
  explicit Generator(std::uint64_t seed) : random_(seed) {
    for (std::size_t groups = 1 + random_.below(12); groups != 0; --groups) {
      if (random_.one_in(4)) {
        add_run();
      } else {
        add_view();
      }
    }
  }

  /// Items whose shapes are on the device have scratch, but no tables to walk.
  void add_device_shaped() {
    const std::size_t length = random_size(random_, 24), count = random_size(random_, 10);
    const auto whole = signal(memory_.take(length), length);
    const int* starts = memory_.take<int>(count + 1);
    batch.add(sum(segments(whole, starts, count), memory_.take(count)));
    batch.add(min_value(windows(whole, starts, starts, count), memory_.take(count)));
    batch.add(max_value(windows(whole, starts, length / 2, count), memory_.take(count)));
  }

  Batch batch;
  std::map<std::uint64_t, Wanted> items;

 private:
  void want(Op op, const HostShapedView<float>& view, const void* out, std::size_t out_stride) {
    const Operand& in = view.operand();
    for (std::uint64_t i = 0; i < in.count; ++i) {
      items.emplace(address_of(out) + i * out_stride,
                    Wanted{op, in.data.address + i * in.data.stride, in.width, in.height});
    }
  }

  /// Evenly spaced jobs, forwards or backwards, with lengths round the shortest run that is merged.
  void add_run() {
    const auto jobs = random_.pick<std::size_t>({2, 40, 255, 256, 257, 600});
    const std::size_t length = random_size(random_, 15), gap = random_.below(2 * jobs);
    float *in = memory_.take((jobs + 1) * length), *out = memory_.take(jobs);
    const bool backwards = random_.one_in(3);
    for (std::size_t k = 0; k < jobs; ++k) {
      const std::size_t i = backwards ? jobs - 1 - k : k;
      const auto view = signal(in + (i + (i >= gap ? 1 : 0)) * length, length);
      batch.add(sum(view, out + i));
      want(Op::sum, view, out + i, 0);
    }
  }

  void add_view() {
    const std::size_t count = random_.pick<std::size_t>({0, 1, 1, 1, 1, 2, 33, 300});
    const std::size_t height = random_.one_in(2) ? 1 : random_size(random_, 8);
    const std::size_t width = random_.one_in(15) ? 0 : random_size(random_, height == 1 ? 18 : 10);
    const std::size_t pitch = width + random_.pick({0, 5}), size = pitch * height;
    const auto make = [&]() -> HostShapedView<float> {
      float* data = memory_.take(count * size);
      if (height == 1) return rows(data, count, width, size);
      return planes(image(data, 4 * pitch, width, height), count, 4 * size);
    };
    const HostShapedView<float> view = make();
    if (width != 0 && random_.one_in(3)) {
      // What follows reads this job's output, and so makes a second wave.
      const HostShapedView<float> source = make();
      batch.add(square(source, view));
      want(Op::square, source, at(view.operand().data.address - address_of(at(0))), 4 * size);
    }
    for (int jobs = random_.pick({1, 1, 2, 4, 20}); jobs != 0; --jobs) add_reduction(view, count);
  }

  void add_reduction(const HostShapedView<float>& view, std::size_t count) {
    const Op op = random_.pick({Op::sum, Op::mean, Op::max_index, Op::norm_l2});
    if (op == Op::mean) {
      auto* out = memory_.take<double>(count);
      batch.add(mean(view, out));
      return want(op, view, out, sizeof *out);
    }
    float* out = memory_.take(count);
    batch.add(op == Op::sum       ? sum(view, out)
              : op == Op::norm_l2 ? norm_l2(view, out)
                                  : max_index(view, out, memory_.take<int>(count)));
    want(op, view, out, sizeof *out);
  }

  Random random_;
  Addresses memory_;
};

/// Does with one launch what the blocks of its kernel do, and notes which tiles they take.
class Walker {
 public:
  Walker(const KernelLaunch& planned, const Needs& needs, std::map<std::uint64_t, Wanted>& items)
      : planned_(planned), items_(items), launch_(planned.launch) {
    launch_ = planned.placed({needs.tables.data(), at<std::byte>(0), at<std::byte>(0)});
  }

  void walk() {
    const Span* spans = launch_.spans != nullptr ? launch_.spans : &launch_.span;
    std::vector<int> slots(planned_.slots);
    const Span* span = spans;
    for (std::uint32_t block = 0; block < launch_.grid.blocks; ++block) {
      while (span + 1 != spans + launch_.grid.spans && span[1].first_block <= block) ++span;
      const std::uint32_t local = block - span->first_block, tiles = span->tiling.tiles;
      const std::uint32_t share = tuning::block_threads >> span->tiling.log_threads;
      if (tiles > 1) ++slots.at(span->first_slot + local);
      const std::uint32_t first = local / tiles * share;
      ASSERT_LT(first, span->count) << "an idle block";
      for (std::uint32_t unit = first; unit < std::min(first + share, span->count); ++unit) {
        visit(id_of(launch_, *span, unit), span->tiling, local % tiles);
      }
    }
    EXPECT_EQ(slots, std::vector<int>(slots.size(), 1));
  }

 private:
  void visit(ItemId id, const Tiling& tiling, std::uint32_t index) {
    const Item item = item_of(launch_, id);
    const Extent extent = extent_of(item.form, item.record.width, item.record.height);
    ASSERT_TRUE(!planned_.gapless || extent.height == 1);
    // Results are reproducible only if no other item has a say in the tiling.
    const Tiling alone =
        tiling_of(extent, planned_.kernel->element_bytes, 0, planned_.kernel->split);
    ASSERT_TRUE(alone.log_threads == tiling.log_threads && alone.tiles == tiling.tiles);

    const auto credit = [&](const Item& member) {
      Wanted& wanted = items_.at(member.record.word[1]);
      ASSERT_TRUE(wanted.op == member.form.op && wanted.input == item.record.word[0] &&
                  wanted.width == item.record.width && wanted.height == item.record.height);
      wanted.extent = extent;
      wanted.tiles.push_back(tile_of(extent, tiling, index));
    };
    if (item.form.op != Op::shared_pass) return credit(item);
    const auto first = static_cast<std::uint32_t>(item.record.word[first_member_word]);
    for (std::uint32_t i = 0; i < item.record.word[member_count_word]; ++i) {
      credit(item_of(launch_, {first + i, id.index}));
    }
  }

  const KernelLaunch& planned_;
  std::map<std::uint64_t, Wanted>& items_;
  Launch launch_;
};

TEST(Launches, CoverEveryElementOfEveryItemOnce) {
  int passes = 0, split = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Generator generator(seed);
    const Schedule planned =
        schedule(generator.batch, policy(seed % 5 == 0 ? Strategy::streams : Strategy::fused));
    for (const Step& step : planned.steps) {
      const KernelLaunch& launch = planned.launches.at(step.first);
      ASSERT_NO_FATAL_FAILURE(Walker(launch, planned.needs[0], generator.items).walk());
      passes += launch.launch.form.op == Op::shared_pass ? 1 : 0;
      split += launch.slots != 0 ? 1 : 0;
    }
    for (const auto& [output, item] : generator.items) {
      ASSERT_EQ(item.extent.width * item.extent.height, item.width * item.height);
      ASSERT_TRUE(partition(item.tiles, item.extent)) << item.width << " x " << item.height;
    }
  }
  EXPECT_GT(passes, 50);
  EXPECT_GT(split, 50);
}

void expect_apart_and_within(std::vector<Range> parts, std::size_t size) {
  std::sort(parts.begin(), parts.end(),
            [](const Range& a, const Range& b) { return a.begin < b.begin; });
  std::uint64_t end = 0;
  for (const Range& part : parts) {
    EXPECT_GE(part.begin, end);
    EXPECT_EQ(part.begin % 16, 0U);
    end = part.end;
  }
  EXPECT_LE(end, size);
}

TEST(Launches, OfOneWaveShareNoScratch) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Generator generator(seed);
    generator.add_device_shaped();
    const Schedule planned =
        schedule(generator.batch, policy(seed % 3 == 0 ? Strategy::graph : Strategy::fused));
    std::vector<std::vector<Range>> scratch(planned.waves), zeroed(planned.waves);
    for (const Stage& stage : planned.stages) {
      for (std::uint32_t step = stage.first_step; step < stage.end_step; ++step) {
        const KernelLaunch& launch = planned.launches[planned.steps[step].first];
        const auto note = [&](auto& waves, std::size_t offset, std::size_t bytes) {
          if (bytes == 0) return;
          ASSERT_NE(offset, nowhere);
          waves[stage.wave].push_back({offset, offset + bytes});
        };
        const std::size_t slots = launch.kernel->partial_bytes == 0 ? 0 : launch.slots;
        note(scratch, launch.partials, slots * launch.kernel->partial_bytes);
        note(zeroed, launch.tickets, slots * sizeof(std::uint32_t));
        if (!launch.sorts()) continue;
        note(scratch, launch.sorting.grid, sizeof(Grid));
        note(scratch, launch.sorting.items, size_classes * launch.items * sizeof(std::uint32_t));
        note(scratch, launch.sorting.spans,
             (size_classes + std::min<std::size_t>(launch.items, slots)) * sizeof(Span));
        note(zeroed, launch.sorting.counters, sizeof(SortCounters));
      }
    }
    for (const auto& parts : scratch) expect_apart_and_within(parts, planned.needs[0].scratch);
    for (const auto& parts : zeroed) expect_apart_and_within(parts, planned.needs[0].zeroed);
  }
}

TEST(Launches, ARunOfEqualJobsNeedsNoTables) {
  Batch batch;
  for (int i = 0; i < 100; ++i) {
    batch.add(max_index(signal(at(4096) + i * 10'000, 10'000), at(0) + i, at<int>(1024) + i));
  }
  const Schedule planned = schedule(batch);
  EXPECT_EQ(planned.kernel_launches, 1U);
  EXPECT_TRUE(planned.needs[0].tables.empty());
}

TEST(Launches, BinsAreClearedFirstOnlyWhereAnItemMayBeSplit) {
  const auto launches = [](const auto& pixels) {
    Batch batch;
    batch.add(histogram(pixels, 0, 256, 16, at<int>(0)));
    return schedule(batch).kernel_launches;
  };
  const auto* starts = at<int>(1024);
  const auto whole = signal(at<std::uint8_t>(4096), tuning::whole_bytes);
  const auto split = signal(at<std::uint8_t>(4096), tuning::whole_bytes + 1);
  EXPECT_EQ(launches(whole), 1U);
  EXPECT_EQ(launches(split), 2U);
  EXPECT_EQ(launches(windows(split, starts, tuning::whole_bytes, 3)), 1U);
  EXPECT_EQ(launches(windows(split, starts, tuning::whole_bytes + 1, 3)), 2U);
  // These are sorted first.
  EXPECT_EQ(launches(segments(whole, starts, 3)), 2U);
  EXPECT_EQ(launches(segments(split, starts, 3)), 3U);
}

TEST(Launches, StatisticsOfOneInputReadItOnce) {
  Addresses memory;
  Batch batch;
  for (int i = 0; i < 50; ++i) {
    const auto x = signal(memory.take(5000), 5000);
    batch.add(mean(x, memory.take(1)));
    batch.add(max_index(x, memory.take(1), memory.take<int>(1)));
    batch.add(norm_l2(x, memory.take(1)));
  }
  const Schedule planned = schedule(batch);
  ASSERT_EQ(planned.kernel_launches, 1U);
  EXPECT_EQ(planned.launches[0].bytes, sizeof(float) * 50 * 5000);
}

TEST(Launches, APlanHoldsAtMost128BytesAFusedJobOnEachSide) {
  constexpr std::size_t jobs = 20'000;
  Runtime runtime(Backend::cpu);
  const std::vector<float> x(4000);
  std::vector<float> out(jobs);
  for (const std::size_t statistics : {1, 2}) {
    Random random(statistics);
    Batch batch;
    while (batch.size() < jobs) {
      const auto view = signal(x.data() + random.below(2000), 1 + random.below(2000));
      batch.add(sum(view, &out[batch.size()]));
      if (statistics == 2) batch.add(max_value(view, &out[batch.size()]));
    }
    const PlanSummary summary = runtime.plan(batch, Strategy::fused).summary();
    EXPECT_LE(summary.host_bytes, 128 * jobs) << statistics;
    EXPECT_LE(summary.device_bytes, 128 * jobs) << statistics;
  }
}

}  // namespace
}  // namespace nppbatch::test
