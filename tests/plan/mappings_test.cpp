// What the check makes of memory that kernels may not use freely, and of memory mapped twice.
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "tests/plan/planner.hpp"

namespace nppbatch::test {
namespace {

using namespace detail;
using namespace detail::jobs;
using namespace detail::kernels;
using namespace detail::plan;

constexpr std::uint64_t piece_bytes = 1024, piece_floats = piece_bytes / sizeof(float);

/// Adjoining pieces of device memory, joined as the driver's are.
class VirtualMemory final : public MemoryMap {
 public:
  struct Piece {
    std::uint64_t block;
    Permission permission = Permission::write;
  };

  explicit VirtualMemory(std::vector<Piece> pieces) : pieces_(std::move(pieces)) {}

  plan::Mapping locate(const Range& range) override {
    ++queries;
    std::size_t piece = (range.begin - address_of(at(0))) / piece_bytes;
    const std::uint64_t begin = address_of(at(piece * piece_bytes));
    plan::Mapping mapping{{begin, begin}, MemoryKind::device, 0, pieces_.at(piece).block};
    for (; mapping.range.end < range.end; mapping.range.end += piece_bytes) {
      mapping.permission = std::min(mapping.permission, pieces_.at(piece++).permission);
      mapping.joined = mapping.range.end != begin;
    }
    return mapping;
  }

  int queries = 0;

 private:
  std::vector<Piece> pieces_;
};

float* piece(std::uint64_t number) { return at(number * piece_bytes); }

template <class... Jobs>
Batch batch_of(const Jobs&... jobs) {
  Batch batch;
  (batch.add(jobs), ...);
  return batch;
}

template <class... Memory>
testing::AssertionResult refused(const std::string& cause, const Batch& batch, Memory&... memory) {
  try {
    check(batch, memory...);
  } catch (const InvalidArgument& error) {
    if (std::string(error.what()).find(cause) != std::string::npos)
      return testing::AssertionSuccess();
    return testing::AssertionFailure() << error.what();
  }
  return testing::AssertionFailure() << "it was accepted";
}

std::uint32_t waves(const Batch& batch, MemoryMap& memory) {
  Analysis analysis = check(batch, memory);
  order(batch, analysis);
  return analysis.waves;
}

TEST(Permissions, ReadOnlyMemoryIsReadAndNotWritten) {
  const auto constant = signal(at(0, Area::read_only), 8), device = signal(at(0), 8);
  EXPECT_NO_THROW(check(batch_of(abs(constant, device))));
  EXPECT_TRUE(refused("argument `out`: it is written, but", batch_of(abs(device, constant))));
  EXPECT_TRUE(refused("read-only", batch_of(copy(device, constant))));
  EXPECT_TRUE(refused("argument `sum`", batch_of(sum(device, at(0, Area::read_only)))));

  Batch call;
  add_npp_call(call, writes(constant));
  EXPECT_TRUE(refused("read-only", call));
  // A task may write it on the host.
  EXPECT_NO_THROW(check(batch_of(idle_task(writes(constant)))));
}

TEST(Permissions, MemoryWithAnotherAddressOnTheDeviceIsOnlyTransferred) {
  const auto host = signal(at(0, Area::elsewhere), 8), pinned = signal(at(0, Area::pinned), 8);
  EXPECT_TRUE(refused("cudaHostGetDevicePointer", batch_of(sum(host, at(0)))));
  const Analysis analysis =
      check(batch_of(copy(host, pinned), copy(pinned, host), copy(signal(at(0), 8), host)));
  for (const Site& site : analysis.sites) EXPECT_EQ(site.route, Route::transfer);
}

TEST(Permissions, EachPieceOfARangeCountsAndNoOther) {
  VirtualMemory memory({{1}, {2, Permission::read}, {3}, {4, Permission::none}});
  const auto first_three = signal(piece(0), 3 * piece_floats);
  EXPECT_NO_THROW(check(
      batch_of(sum(signal(piece(0), 2 * piece_floats), piece(2)), fill(0, signal(piece(0), 1))),
      memory));
  EXPECT_TRUE(refused("read-only", batch_of(fill(0, first_three)), memory));
  EXPECT_TRUE(refused("cuMemSetAccess", batch_of(sum(signal(piece(3) - 1, 2), piece(0))), memory));
  EXPECT_TRUE(
      refused("read-only", batch_of(copy(signal(piece(0), 1), signal(piece(1), 1))), memory));
  EXPECT_TRUE(refused(
      "job 1", batch_of(idle_task(reads(first_three)), idle_task(writes(piece(1), 1))), memory));
}

TEST(Permissions, ALoopIsRefusedAtTheJobThatReachesReadOnlyMemory) {
  VirtualMemory memory({{1}, {2, Permission::read}, {3}});
  Batch batch = batch_of(idle_task(reads(piece(0), 3 * piece_floats)));
  for (std::size_t i = 0; i < 5; ++i) batch.add(fill(0, signal(piece(0) + 64 * i, 64)));
  EXPECT_TRUE(refused("job 5", batch, memory));
}

TEST(Aliases, AMirroredRingIsOrderedAcrossItsSeam) {
  VirtualMemory ring({{1}, {1}, {2}});
  const Job fill_start = fill(1, signal(piece(0), 8));
  EXPECT_EQ(waves(batch_of(fill_start, sum(signal(piece(1), 8), piece(2))), ring), 2U);
  EXPECT_EQ(waves(batch_of(fill_start, sum(signal(piece(1) - 8, 16), piece(2))), ring), 2U);
}

TEST(Aliases, ReadsAndJobsOnOneMappingStayIndependent) {
  VirtualMemory ring({{1}, {1}, {2}});
  EXPECT_EQ(
      waves(batch_of(sum(signal(piece(0), 8), piece(2)), sum(signal(piece(1), 8), piece(2) + 1)),
            ring),
      1U);
  EXPECT_EQ(waves(batch_of(fill(1, signal(piece(0), 8)), fill(2, signal(piece(0) + 8, 8))), ring),
            1U);
}

TEST(Aliases, CostNoQueryUnlessARangeSpansPiecesOfVirtualMemory) {
  for (const std::uint64_t block : {0, 1}) {
    VirtualMemory memory({{block}, {2 * block}});
    Batch batch;
    for (std::size_t i = 0; i < 16; ++i)
      batch.add(sum(signal(piece(0) + 16 * i, 16), piece(1) + i));
    EXPECT_EQ(waves(batch, memory), 1U);
    EXPECT_EQ(memory.queries, 2);
  }
}

}  // namespace
}  // namespace nppbatch::test
