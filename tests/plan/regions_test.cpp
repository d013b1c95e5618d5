#include "runtime/jobs/regions.hpp"

#include <gtest/gtest.h>

#include <bitset>
#include <string>

#include "tests/support/random.hpp"

namespace nppbatch::test {
namespace {

using detail::Region;
using Bytes = std::bitset<512>;

constexpr int trials = 50'000;

Region random_region(Random& random) {
  return {1 + random.below(60), 1 + random.below(8), 1 + random.below(5),
          random.below(24),     1 + random.below(5), random.below(60)};
}

Bytes bytes_of_block(const Region& region, std::uint64_t block) {
  Bytes bytes;
  for (std::uint64_t y = 0; y < region.height; ++y) {
    for (std::uint64_t x = 0; x < region.width; ++x) {
      bytes.set(region.base + block * region.stride + y * region.pitch + x);
    }
  }
  return bytes;
}

Bytes bytes_of(const Region& region) {
  Bytes bytes;
  for (std::uint64_t block = 0; block < region.count; ++block) {
    bytes |= bytes_of_block(region, block);
  }
  return bytes;
}

std::string text_of(const Region& r) {
  return testing::PrintToString(std::vector{r.base, r.width, r.height, r.pitch, r.count, r.stride});
}

TEST(Regions, OverlapExactlyWhenTheyShareAByte) {
  Random random(1);
  int interleaved = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Region a = random_region(random), b = random_region(random);
    const bool shared = (bytes_of(a) & bytes_of(b)).any();
    ASSERT_EQ(detail::jobs::overlap(a, b), shared) << text_of(a) << text_of(b);
    if (!shared && detail::jobs::bounds_of(a).overlaps(detail::jobs::bounds_of(b))) ++interleaved;
  }
  EXPECT_GT(interleaved, trials / 20);
}

TEST(Regions, BlocksOverlapExactlyWhenTwoShareAByte) {
  Random random(2);
  for (int trial = 0; trial < trials; ++trial) {
    const Region region = random_region(random);
    const bool shared = bytes_of(region).count() < region.count * bytes_of_block(region, 0).count();
    ASSERT_EQ(detail::jobs::blocks_overlap(region), shared) << text_of(region);
  }
}

TEST(Regions, SimplifyingKeepsTheBytesAndAddsNoPiece) {
  Random random(3);
  for (int trial = 0; trial < trials; ++trial) {
    const Region region = random_region(random), simple = detail::jobs::simplified(region);
    ASSERT_EQ(bytes_of(simple), bytes_of(region)) << text_of(region);
    ASSERT_LE(detail::jobs::pieces_of(simple), detail::jobs::pieces_of(region)) << text_of(region);
  }
}

TEST(Regions, GaplessPlanesAreOnePiece) {
  EXPECT_EQ(detail::jobs::pieces_of(detail::jobs::simplified({64, 100, 30, 100, 1000, 3000})), 1U);
}

TEST(Regions, BoundsRunFromTheFirstByteToTheLast) {
  Random random(4);
  for (int trial = 0; trial < trials; ++trial) {
    const Region region = random_region(random);
    const Bytes bytes = bytes_of(region);
    const detail::jobs::Range bounds = detail::jobs::bounds_of(region);
    ASSERT_TRUE(bytes[bounds.begin] && bytes[bounds.end - 1]) << text_of(region);
    ASSERT_TRUE((bytes >> bounds.end).none() && (bytes << (bytes.size() - bounds.begin)).none());
  }
}

}  // namespace
}  // namespace nppbatch::test
