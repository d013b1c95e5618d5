// What works with g++ alone and no GPU.

#include <nppbatch/occupancy.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <climits>

#include "tests/support/gpu.hpp"

namespace nppbatch {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

// The figures of the CUDA programming guide and of NVIDIA's occupancy calculator.
TEST(AllocationUnits, MatchThePublishedFigures) {
  const struct {
    ComputeCapability capability;
    std::size_t shared_memory_unit;
    int sub_partitions, blocks;
  } cases[] = {{{6, 0}, 256, 2, 32}, {{7, 0}, 256, 4, 32}, {{7, 5}, 256, 4, 16},
               {{8, 0}, 128, 4, 32}, {{8, 6}, 128, 4, 16}, {{8, 9}, 128, 4, 24},
               {{9, 0}, 128, 4, 32}};
  for (const auto& expected : cases) {
    SCOPED_TRACE(expected.capability.major * 10 + expected.capability.minor);
    const AllocationUnits units = allocation_units(expected.capability);
    EXPECT_EQ(units.register_unit, 256);
    EXPECT_EQ(units.shared_memory_unit, expected.shared_memory_unit);
    EXPECT_EQ(units.warp_multiple, expected.sub_partitions);
    EXPECT_EQ(units.sub_partitions, expected.sub_partitions);
    EXPECT_EQ(units.max_blocks_per_multiprocessor, expected.blocks);
  }
}

TEST(AllocationUnits, NameAnUnknownArchitecture) {
  EXPECT_THAT([] { allocation_units({99, 1}); }, ThrowsMessage<Unsupported>(HasSubstr("99.1")));
}

TEST(RegistersPerBlock, RoundUpToWholeWarpsAndUnits) {
  const ComputeCapability hopper{9, 0};
  EXPECT_EQ(registers_per_block(hopper, 32, 256), 32 * 256);
  EXPECT_EQ(registers_per_block(hopper, 33, 256), 40 * 256);
  EXPECT_EQ(registers_per_block(hopper, 32, 33), 32 * 64);
  EXPECT_EQ(registers_per_block(hopper, 1, 1), 256);
  EXPECT_EQ(registers_per_block(hopper, 0, 1), 0);
}

TEST(RegistersPerBlock, RefuseImpossibleCounts) {
  const ComputeCapability hopper{9, 0};
  EXPECT_THAT([&] { registers_per_block(hopper, -1, 32); },
              ThrowsMessage<InvalidArgument>(HasSubstr("`registers_per_thread`: -1")));
  EXPECT_THAT([&] { registers_per_block(hopper, 32, 0); },
              ThrowsMessage<InvalidArgument>(HasSubstr("`threads_per_block`: 0")));
  EXPECT_THROW(registers_per_block(hopper, INT_MAX, INT_MAX), InvalidArgument);
}

TEST(Occupancy, RefusesANullKernel) {
  void (*const kernel)(float*, int) = nullptr;
  const auto refused = ThrowsMessage<InvalidArgument>(HasSubstr("`kernel`: null pointer"));
  EXPECT_THAT([&] { kernel_attributes(kernel); }, refused);
  EXPECT_THAT([&] { registers_per_block(kernel, 32); }, refused);
  EXPECT_THAT([&] { active_blocks_per_multiprocessor(kernel, 32); }, refused);
  EXPECT_THAT([&] { active_blocks_per_device(kernel, 32); }, refused);
  EXPECT_THAT([&] { best_block_size(kernel); }, refused);
}

TEST(AllocationUnits, AgreeWithTheDevices) {
  NPPBATCH_NEED_GPU();
  for (const DeviceInfo& device : query_devices().devices) {
    EXPECT_EQ(allocation_units(device.compute_capability).max_blocks_per_multiprocessor,
              device.max_blocks_per_multiprocessor);
  }
}

}  // namespace
}  // namespace nppbatch
