// GoogleTest's own main exits with 0 however many cases were skipped. This one exits with 77, which
// CTest shows as skipped. With --list_skipped=FILE it names those cases in FILE, for another CTest
// entry to report, and exits with 77 only if none ran.
#include <gtest/gtest.h>

#include <fstream>
#include <iostream>
#include <string>
#include <string_view>

namespace {

constexpr int skipped_status = 77;

bool list_skipped(const testing::UnitTest& tests, const std::string& path) {
  std::ofstream file(path);
  for (int s = 0; s < tests.total_test_suite_count(); ++s) {
    const testing::TestSuite& suite = *tests.GetTestSuite(s);
    for (int t = 0; t < suite.total_test_count(); ++t) {
      const testing::TestInfo& test = *suite.GetTestInfo(t);
      if (test.result()->Skipped())
        file << "skipped " << suite.name() << '.' << test.name() << '\n';
    }
  }
  return file.flush().good();
}

}  // namespace

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  constexpr std::string_view option = "--list_skipped=";
  const bool listing = argc == 2 && std::string_view(argv[1]).substr(0, option.size()) == option;

  if (const int status = RUN_ALL_TESTS(); status != 0) return status;

  const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
  if (listing && !list_skipped(tests, argv[1] + option.size())) {
    std::cerr << "cannot write " << argv[1] + option.size() << '\n';
    return 1;
  }
  if (tests.skipped_test_count() == 0) return 0;
  return listing && tests.successful_test_count() > 0 ? 0 : skipped_status;
}
