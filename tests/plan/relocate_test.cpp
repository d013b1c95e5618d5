#include "runtime/plan/relocate.hpp"

#include <gtest/gtest.h>

#include <cstring>
#include <vector>

#include "runtime/plan/order.hpp"
#include "tests/plan/planner.hpp"

namespace nppbatch::test {
namespace {

using namespace detail;
using namespace detail::jobs;
using namespace detail::kernels;
using namespace detail::plan;

constexpr std::uint64_t size = 1 << 16, a = 0, b = size, c = 2 * size, d = 3 * size;

Relocation move(std::uint64_t from, std::uint64_t to, std::uint64_t bytes = size) {
  return {{address_of(at(from)), address_of(at(from)) + bytes}, address_of(at(to))};
}

/// Has every kind of pointer that a job can hold, and a scalar that looks like one.
Batch batch_on(std::uint64_t in, std::uint64_t out) {
  double lookalike = 0;
  const std::uint64_t address = address_of(at(a));
  std::memcpy(&lookalike, &address, sizeof lookalike);

  Batch batch;
  batch.add(max_index(rows(at(in), 4, 100), at(out), at<int>(out + 64)));
  batch.add(add(signal(at<double>(in), 8), lookalike, signal(at<double>(out + 128), 8)));
  batch.add(mean(image(at(in), 64, 8, 8).masked(image(at<std::uint8_t>(in + 512), 8, 8, 8)),
                 at(out + 256)));
  batch.add(sum(windows(signal(at(in), 100), at<int>(in + 1024), at<int>(in + 2048),
                        device_count(at<int>(in + 4096), 5))
                    .reporting(at<ShapeReport>(out + 512)),
                at(out + 1024)));
  Opaque& call = add_npp_call(batch, reads(at(in), 8).writes(at(out + 2048), 8));
  for (const std::uint64_t word : {address_of(at(in)), address, address_of(at(out + 2048)), 0UL})
    batch.recording().arguments.append() = word;
  for (const std::uint16_t word : {0, 2, 3}) batch.recording().pointers.append() = word;
  call.arguments.size = 4;
  call.pointers.size = 3;
  batch.temporary(at(out), 4);
  return batch;
}

std::vector<std::uint64_t> words_of(const Batch& batch) {
  const Recording& recording = batch.recording();
  std::vector<std::uint64_t> words(recording.arguments.begin(), recording.arguments.end());
  words.push_back(recording.temporaries.at(0).region.base);
  for (std::size_t job = 0; job < batch.size(); ++job) {
    const Record& record = recording.records[job];
    words.insert(words.end(), record.word, record.word + max_words);
    for_each_use(recording, job, [&](const Use& use) { words.push_back(use.region.base); });
  }
  return words;
}

/// Returns whether the moves were faithful.
bool relocate(Recording& recording, const std::vector<Relocation>& moves) {
  Summary summary;
  summary.take(recording);
  Displacement displacement(recording, summary, moves);
  displacement.toggle(recording, summary);
  return displacement.faithful();
}

bool relocate_copy(const std::vector<Relocation>& moves) {
  return relocate(batch_on(a, b).recording(), moves);
}

TEST(Relocate, GivesTheBatchThatWouldHaveBeenRecorded) {
  for (const auto& [in, out] : {std::pair(c, d), std::pair(b, a), std::pair(a, c)}) {
    Batch batch = batch_on(a, b);
    EXPECT_TRUE(relocate(batch.recording(), {move(a, in), move(b, out)}));
    EXPECT_EQ(words_of(batch), words_of(batch_on(in, out)));
  }
}

TEST(Relocate, SaysWhenAlignmentsOrOverlapsMayHaveChanged) {
  EXPECT_TRUE(relocate_copy({move(a, c)}));
  EXPECT_FALSE(relocate_copy({move(a, c + 4)}));
  EXPECT_FALSE(relocate_copy({move(a, b)}));
  EXPECT_FALSE(relocate_copy({move(a, c), move(b, c + 16)}));
}

/// Whether moves are faithful to two fills of 150 bytes: one at `a`, the other 150 past `b`.
bool faithful_to_fills(bool equivalents, const std::vector<Relocation>& moves) {
  Batch batch;
  for (const std::uint64_t first : {a, b + 150})
    batch.add(fill(1, signal(at<std::uint8_t>(first), 150)));
  Analysis analysis = check(batch);
  for (std::size_t job = 0; equivalents && job < batch.size(); ++job) {
    route_to_npp(batch.recording(), job, Strategy::streams, analysis);
  }
  return Displacement(batch.recording(), analysis.summary, moves).faithful();
}

TEST(Relocate, KnowsThatNppAsksMoreOfAlignmentsThanTheKernelsDo) {
  EXPECT_TRUE(faithful_to_fills(false, {move(a, c + 48)}));
  EXPECT_FALSE(faithful_to_fills(true, {move(a, c + 48)}));
  EXPECT_TRUE(faithful_to_fills(true, {move(a, c + 256)}));
  EXPECT_FALSE(relocate_copy({move(a, c + 48)}));
}

TEST(Relocate, KnowsThatNeighboursCanComeToShareAWriteUnit) {
  const std::vector<Relocation> beside_one_that_stays{move(a, b, 150)};
  const std::vector<Relocation> beside_each_other{move(a, c, 150), move(b + 150, c + 150, 150)};
  for (const auto& moves : {beside_one_that_stays, beside_each_other}) {
    EXPECT_TRUE(faithful_to_fills(false, moves));
    EXPECT_FALSE(faithful_to_fills(true, moves));
  }
}

TEST(Relocate, MovesABottomUpImageByAllItsRows) {
  const auto flipped_sum = [](std::uint64_t first) {
    Batch batch;
    batch.add(sum(image(at(first + 192), -64, 16, 4), at(d)));
    return batch;
  };
  Batch batch = flipped_sum(a);
  EXPECT_THROW(relocate(batch.recording(), {move(a + 192, c, 256)}), InvalidArgument);
  EXPECT_TRUE(relocate(batch.recording(), {move(a, c, 256)}));
  EXPECT_EQ(batch.recording().records[0].word[0], flipped_sum(c).recording().records[0].word[0]);
}

TEST(Relocate, TakesAMoveForEachJobInAnyOrder) {
  constexpr std::uint64_t jobs = 1000;
  Batch batch;
  std::vector<Relocation> moves;
  for (std::uint64_t i = 0; i < jobs; ++i) {
    batch.add(fill(1, signal(at(a + 64 * i), 16)));
    const std::uint64_t other = i * 37 % jobs;
    moves.push_back(move(a + 64 * other, c + 64 * (jobs - other), 64));
  }
  EXPECT_TRUE(relocate(batch.recording(), moves));
  for (std::uint64_t i = 0; i < jobs; ++i) {
    ASSERT_EQ(batch.recording().records[i].word[0], address_of(at(c + 64 * (jobs - i))));
  }
}

TEST(Relocate, RefusesMovesThatCutAViewOrContradictEachOther) {
  EXPECT_THROW(relocate_copy({move(a, c, 100)}), InvalidArgument);
  EXPECT_THROW(relocate_copy({move(a, c), move(a + 16, d)}), InvalidArgument);
  EXPECT_THROW(relocate_copy({{move(a, c).from, 0}}), InvalidArgument);
  EXPECT_THROW(relocate_copy({move(a, c, UINT64_MAX)}), InvalidArgument);
}

TEST(Relocate, RefusesToMoveATasksMemory) {
  Batch batch;
  batch.add(idle_task(reads(at(a), 8)));
  EXPECT_TRUE(relocate(batch.recording(), {move(b, c)}));
  EXPECT_THROW(relocate(batch.recording(), {move(a, c)}), Unsupported);
}

}  // namespace
}  // namespace nppbatch::test
