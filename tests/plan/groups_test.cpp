// Jobs that share a form are checked, ordered, merged and moved together. These tests hold that to
// what the same jobs give one by one.

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "kernels/key_sort.hpp"
#include "runtime/plan/relocate.hpp"
#include "tests/plan/planner.hpp"
#include "tests/support/random.hpp"

namespace nppbatch::test {
namespace {

using namespace detail;
using namespace detail::jobs;
using namespace detail::kernels;
using namespace detail::plan;

constexpr std::uint64_t zone = 1 << 20, area = std::uint64_t{1} << 44U;

/// The jobs of a few loops, one after another or in turns, whose operands lie in a few zones.
class Loops {
 public:
  explicit Loops(std::uint64_t seed) : random_(seed) {
    const std::size_t loops = 1 + random_.below(3);
    const auto rounds = random_.pick<std::size_t>({2, 3, 9, 70});
    std::vector<std::vector<Job>> all(loops);
    for (std::vector<Job>& loop : all) loop = make_loop(rounds);
    const bool in_turns = random_.one_in(2);
    for (std::size_t i = 0; i < loops * rounds; ++i) {
      jobs.push_back(in_turns ? all[i % loops][i / loops] : all[i / rounds][i % rounds]);
    }
  }

  /// Changes one job, or every one, in a way that is often an error.
  void spoil() {
    Record& record = jobs[random_.below(jobs.size())].detail.record;
    std::uint64_t& word = record.word[random_.below(2)];
    switch (random_.below(5)) {
      case 0:
        word = random_.pick<std::uint64_t>({0, word + 1, record.word[0] + 4, UINT64_MAX - 3});
        return;
      case 1:
        word += area * (1 + random_.below(4));
        return;
      case 2:
        record.width = random_.pick<std::uint64_t>({0, 9, 40, 1U << 31U, area, UINT64_MAX});
        return;
      case 3:
        word = 2 * area - 4 * random_.below(12);
        return;
      default:
        // A run that leaves its allocation at either end, or goes round the address space.
        const auto step = random_.pick<std::uint64_t>({4, 6, 0 - 4ULL, 1ULL << 61U});
        std::uint64_t next = random_.pick({area + 16, 2 * area - 16});
        for (Job& job : jobs) job.detail.record.word[1] = std::exchange(next, next + step);
    }
  }

  std::vector<Job> jobs;

 private:
  std::vector<Job> make_loop(std::size_t rounds) {
    std::vector<std::size_t> slots(rounds);
    std::iota(slots.begin(), slots.end(), 0);
    if (random_.one_in(4)) std::reverse(slots.begin(), slots.end());
    if (random_.one_in(4)) random_.shuffle(slots);
    if (random_.one_in(5)) slots[random_.below(rounds)] = slots[random_.below(rounds)];

    const std::size_t kind = random_.below(7), shortest = random_.pick({8, 8, 8, 5, 0});
    const std::size_t step = random_.pick({0, 16, 32, 32, 512, 512}), entry = random_.pick({4, 8});
    const std::uint64_t in = zone * random_.below(8), out = zone * random_.below(8);
    const std::uint64_t lag = in == out ? random_.pick({512, 4096, 65536}) : 0;
    std::vector<Job> loop;
    for (const std::size_t slot : slots) {
      const std::size_t width = shortest + random_.below(9 - shortest);
      float *x = at(in + slot * step), *y = at(out + lag + slot * step);
      float* result = at(out + zone / 2 + slot * entry);
      const auto tile = [&](float* data) { return image(data, 128, width, 3); };
      loop.push_back(kind == 0   ? sum(signal(x, width), result)
                     : kind == 1 ? max_index(tile(x), result, at<int>(in + zone / 4 + 4 * slot))
                     : kind == 2 ? square(signal(x, width), signal(y, width))
                     : kind == 3 ? add(tile(x), tile(y), tile(y))
                     : kind == 4 ? copy(rows(x, 2, width, 8), rows(y, 2, width, 8))
                     : kind == 5 ? sum(rows(x, 2, width, 0), result)
                                 : fill(0.0F, signal(result, width / 8)));
    }
    return loop;
  }

  Random random_;
};

Batch batch_of(const std::vector<Job>& jobs) {
  Batch batch;
  for (const Job& job : jobs) batch.add(job);
  return batch;
}

/// The same jobs, each with a form of its own by a field that the planner does not read.
Batch loose_batch_of(std::vector<Job> jobs) {
  for (std::uint32_t i = 0; i < jobs.size(); ++i) jobs[i].detail.form.shapes.clipped = i;
  return batch_of(jobs);
}

/// An error's message, or each job's site.
std::string verdict_on(const Batch& batch, int devices) {
  try {
    std::string text;
    for (const Site& site : analyse(batch, devices).sites) {
      text += std::to_string(100 * site.device + 10 * static_cast<int>(site.route) +
                             static_cast<int>(site.restraint)) +
              ' ';
    }
    return text;
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Groups, PassOrFailAsTheirJobsDoAlone) {
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 6000; ++seed) {
    Loops loops(seed);
    if (seed % 4 != 0) loops.spoil();
    const int devices = seed % 3 == 0 ? 3 : 1;
    const std::string expected = verdict_on(loose_batch_of(loops.jobs), devices);
    ASSERT_EQ(verdict_on(batch_of(loops.jobs), devices), expected) << "seed " << seed;
    refused += expected[0] == 'j' ? 1 : 0;
  }
  EXPECT_GT(refused, 1500);
  EXPECT_LT(refused, 4500);
}

std::vector<std::uint32_t> waves_by_all_pairs(const Recording& recording) {
  std::vector<std::vector<Use>> uses(recording.records.size());
  std::vector<std::uint32_t> waves(uses.size());
  for (std::size_t job = 0; job < uses.size(); ++job) {
    for_each_use(recording, job, [&](const Use& use) { uses[job].push_back(use); });
    for (std::size_t earlier = 0; earlier < job; ++earlier) {
      for (const Use& a : uses[job]) {
        for (const Use& b : uses[earlier]) {
          if (!(a.writes() || b.writes()) || !overlap(a.region, b.region)) continue;
          waves[job] = std::max(waves[job], waves[earlier] + 1);
        }
      }
    }
  }
  return waves;
}

TEST(Groups, AreOrderedAsAllPairsOfTheirJobsSay) {
  int one_wave = 0, several = 0, checked_whole = 0;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    const Batch batch = batch_of(Loops(seed).jobs);
    const Analysis analysis = analyse(batch);
    std::vector<std::uint32_t> waves(analysis.wave.begin(), analysis.wave.end());
    waves.resize(batch.size());
    ASSERT_EQ(waves, waves_by_all_pairs(batch.recording())) << "seed " << seed;
    ++(analysis.waves == 1 ? one_wave : several);
    checked_whole += analysis.summary.groups[0].unchecked == JobGroup::Unchecked::nothing ? 1 : 0;
  }
  EXPECT_GT(one_wave, 400);
  EXPECT_GT(several, 400);
  EXPECT_GT(checked_whole, 1000);
}

/// An error's message; or whether the moves are faithful, and the words after them.
std::string outcome_of(Batch batch, const std::vector<Relocation>& moves) {
  const auto words = [&] {
    std::string text;
    for (const Record& record : batch.recording().records) {
      text.append(reinterpret_cast<const char*>(record.word), sizeof record.word);
    }
    return text;
  };
  const std::string before = words();
  Summary summary = analyse(batch).summary;
  try {
    Displacement displacement(batch.recording(), summary, moves);
    displacement.toggle(batch.recording(), summary);
    const std::string after = words();
    // The summary has moved too, so it can serve the way back.
    Batch returned = batch;
    Summary moved = summary;
    std::vector<Relocation> back;
    for (const Relocation& move : moves) back.push_back({move.target(), move.from.begin});
    displacement.toggle(batch.recording(), summary);
    EXPECT_EQ(words(), before);
    if (!displacement.faithful()) return "unfaithful " + after;
    batch = returned;
    Displacement(batch.recording(), moved, back).toggle(batch.recording(), moved);
    EXPECT_EQ(words(), before);
    return "faithful " + after;
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Groups, MoveAsTheirJobsDoAlone) {
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    const std::vector<Job> jobs = Loops(seed).jobs;
    const std::uint64_t from = area + zone * random.below(8) + random.pick({0, 0, 16, 1024});
    const std::vector<Relocation> moves{
        {{from, from + random.pick({zone, zone, 4 * zone, zone / 1024})},
         area + zone * random.below(24) + random.pick({0, 0, 0, 4})}};
    ASSERT_EQ(outcome_of(batch_of(jobs), moves), outcome_of(loose_batch_of(jobs), moves))
        << "seed " << seed;
  }
}

TEST(Groups, HaveEveryLongRunMergedWhereverItBegins) {
  for (std::size_t before = 0; before < 600; ++before) {
    for (const std::size_t after : {0, 1, 300}) {
      Batch batch;
      for (std::size_t i = 0; i < before + 256 + after; ++i) {
        const bool in_run = i >= before && i < before + 256;
        batch.add(sum(signal(at(zone) + 8 * i, in_run ? 8 : 1 + i % 4), at(0) + i));
      }
      const Schedule planned = schedule(batch);
      // Without the run there would be one span, of the smallest items.
      ASSERT_EQ(planned.launches.at(0).launch.grid.spans, before + after == 0 ? 1U : 2U);
      ASSERT_EQ(planned.launches.at(0).items, batch.size());
    }
  }
}

TEST(Forms, AreStoredOnceInWhateverOrderTheyCome) {
  Random random(1);
  Batch batch;
  for (const std::size_t pitches : {1, 3, 1000, 100}) {
    batch.clear();
    for (std::size_t i = 0; i < 3000; ++i) {
      const std::size_t pitch = 64 + 4 * (i < 2000 ? i % pitches : random.below(pitches));
      batch.add(sum(image(at(zone), pitch, 8, 8), at(0) + i));
      ASSERT_EQ(batch.recording().form_of(i).pitch[0], pitch);
      if (i == 1500) batch = Batch(batch);
    }
    EXPECT_EQ(batch.recording().forms.size(), pitches);
  }
}

TEST(Forms, OfAHundredPitchesKeepAPlanWithin128BytesAJob) {
  constexpr std::size_t jobs = 20'000;
  const std::vector<float> pixels(1000);
  std::vector<float> out(jobs);
  Batch batch;
  for (std::size_t i = 0; i < jobs; ++i) {
    batch.add(sum(image(pixels.data(), 32 + 4 * (i % 100), 8, 8), &out[i]));
  }
  const PlanSummary summary = Runtime(Backend::cpu).plan(batch, Strategy::fused).summary();
  EXPECT_LE(summary.host_bytes, 128 * jobs);
  EXPECT_LE(summary.device_bytes, 128 * jobs);
}

TEST(KeySort, AgreesWithAStableSort) {
  Random random(1);
  KeySort sorter;
  for (const std::size_t count : {0, 1, 50, 96, 700, 5000, 300}) {
    for (const std::uint64_t mask : {0ULL, 0xff0ULL, 0x8000'0300'0001'fffcULL, ~0ULL}) {
      std::vector<KeySort::Pair> expected;
      sorter.clear();
      for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint64_t bits = random.below(1ULL << 32U) << 32U | random.below(1ULL << 32U);
        expected.push_back({(bits & mask) ^ area, i});
        sorter.add(expected.back().key, i);
      }
      std::stable_sort(expected.begin(), expected.end(),
                       [](const auto& a, const auto& b) { return a.key < b.key; });
      const Slice<const KeySort::Pair> sorted = sorter.sorted();
      ASSERT_TRUE(std::equal(sorted.begin(), sorted.end(), expected.begin(), expected.end(),
                             [](const auto& a, const auto& b) { return a.value == b.value; }));
    }
  }
}

}  // namespace
}  // namespace nppbatch::test
