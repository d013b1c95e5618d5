#include <spdlog/spdlog.h>

#include <cstdlib>
#include <stdexcept>

#include "tests/runtime/fixtures.hpp"

namespace nppbatch::test {
namespace {

class Logging : public RuntimeTest {
 protected:
  Logging() {
    if (const char* level = std::getenv(variable)) saved_ = level;
    unsetenv(variable);
  }

  ~Logging() override { saved_ ? set_level(saved_->c_str()) : unsetenv(variable); }

  static int set_level(const char* level) { return setenv(variable, level, 1); }

  /// Plans and runs a batch, and returns what that printed.
  static std::string printed_by_a_run(const Options& options) {
    testing::internal::CaptureStdout();
    testing::internal::CaptureStderr();
    EXPECT_NO_THROW({
      Runtime runtime(options);
      Buffer<int> out = runtime.allocate<int>(4);
      const Batch batch = batch_of(fill(1, signal(out.data(), 4)));
      runtime.plan(batch);
      runtime.run(batch);
    });
    return testing::internal::GetCapturedStdout() + testing::internal::GetCapturedStderr();
  }

 private:
  static constexpr const char* variable = "NPPBATCH_LOG_LEVEL";
  std::optional<std::string> saved_;
};

TEST_P(Logging, IsQuietByDefault) {
  EXPECT_EQ(printed_by_a_run(options()), "");
  EXPECT_EQ(printed_by_a_run(Options()), "");
}

TEST_P(Logging, TheEnvironmentSetsALevelThatAnOptionOverrides) {
  set_level("debug");
  EXPECT_TRUE(has_text(printed_by_a_run(options()), "1 job under automatic"));
  Options quiet = options();
  quiet.log_level = LogLevel::off;
  EXPECT_EQ(printed_by_a_run(quiet), "");
  set_level("error");
  EXPECT_EQ(printed_by_a_run(options()), "");
  set_level("loud");
  EXPECT_TRUE(throws<InvalidArgument>("`loud`", [] { const Runtime runtime(options()); }));
}

TEST_P(Logging, ACallbackTakesThePlaceOfPrinting) {
  std::string debug;
  Options settings = options();
  settings.log = [&](LogLevel level, std::string_view message) {
    EXPECT_GE(level, LogLevel::debug);
    if (level == LogLevel::debug) debug += message;
  };
  EXPECT_EQ(printed_by_a_run(settings), "");
  EXPECT_EQ(debug, "");
  settings.log_level = LogLevel::debug;
  EXPECT_EQ(printed_by_a_run(settings), "");
  EXPECT_TRUE(has_text(debug, "1 job under automatic"));
}

TEST_P(Logging, ACallbackThatThrowsFailsNoBatch) {
  Options settings = options();
  settings.log_level = LogLevel::trace;
  settings.log = [](LogLevel /*level*/, std::string_view /*message*/) {
    throw std::runtime_error("the disk is full");
  };
  EXPECT_EQ(printed_by_a_run(settings), "");
}

TEST_P(Logging, SpdlogsRegistryIsUntouched) {
  const auto registry = [] {
    std::string text = spdlog::default_logger()->name();
    spdlog::apply_all([&](const std::shared_ptr<spdlog::logger>& logger) {
      text += "[" + logger->name() + std::to_string(logger->level()) + "]";
    });
    return text;
  };
  const std::string before = registry();
  Options settings = options();
  settings.log_level = LogLevel::error;
  const Runtime first(settings), second(settings);
  EXPECT_EQ(registry(), before);
}

NPPBATCH_TEST_ON(Logging, both_backends());

}  // namespace
}  // namespace nppbatch::test
