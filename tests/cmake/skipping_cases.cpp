// One case of each outcome, for skips.sh to choose from.
#include <gtest/gtest.h>

TEST(Case, Passes) { SUCCEED(); }
TEST(Case, Skips) { GTEST_SKIP(); }
TEST(Case, Fails) { FAIL(); }
