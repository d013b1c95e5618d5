#include <nppbatch/detail/job/array.hpp>

#include <gtest/gtest.h>

#include <cstring>
#include <string>

#include <nppbatch/detail/job/job_bits.hpp>
#include <nppbatch/detail/job/job_builder.hpp>

#include "tests/support/random.hpp"

namespace nppbatch::test {
namespace {

TEST(Array, KeepsItsContentsThroughGrowthAndCopies) {
  detail::Array<char> array;
  std::string expected;
  for (int i = 0; i < 1000; ++i) expected += array.append() = static_cast<char>('a' + i % 26);
  const detail::Array<char> copy = array;
  array = {};
  EXPECT_TRUE(array.empty());
  EXPECT_EQ(std::string(copy.begin(), copy.end()), expected);
}

// These go member by member, so one that is added to a job must be added to them.
TEST(JobBits, AreAllTheBytesOfAJob) {
  Random random(1);
  unsigned char bytes[sizeof(Job)];
  for (unsigned char& byte : bytes) byte = static_cast<unsigned char>(1 + random.below(255));
  Job job;
  std::memcpy(&job, bytes, sizeof job);
  job.detail.form.image = true;
  job.detail.record.form = 0;
  const Job copy = detail::spilled(job), blank = detail::blank_job(), zeros{};
  EXPECT_EQ(std::memcmp(&copy, &job, sizeof job), 0);
  EXPECT_EQ(std::memcmp(&blank, &zeros, sizeof job), 0);
}

}  // namespace
}  // namespace nppbatch::test
