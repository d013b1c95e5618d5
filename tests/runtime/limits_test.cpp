#include <chrono>
#include <future>

#include "tests/runtime/fixtures.hpp"
#include "tests/runtime/gate.hpp"
#include "tests/runtime/peaks.hpp"

namespace nppbatch::test {
namespace {

using Limits = RuntimeTest;

TEST_P(Limits, BadOptionsAreRefusedByName) {
  const auto creating = [](int streams, std::size_t max_in_flight) {
    Options settings = options();
    settings.streams = streams;
    settings.max_in_flight = max_in_flight;
    return [settings] { const Runtime runtime(settings); };
  };
  EXPECT_TRUE(throws<InvalidArgument>("`streams`", creating(0, 1)));
  EXPECT_TRUE(throws<LimitExceeded>("`streams`", creating(limits::max_streams + 1, 1)));
  EXPECT_TRUE(throws<InvalidArgument>("`max_in_flight`", creating(1, 0)));
}

TEST_P(Limits, OptionsAtTheirLimitsWork) {
  for (const int streams : {1, limits::max_streams}) {
    Options settings = options();
    settings.streams = streams;
    settings.max_in_flight = 1;
    Runtime extreme(settings);
    EXPECT_EQ(extreme.options().streams, streams);
    Peaks peaks(extreme, limits::max_streams + 2);
    for (int i = 0; i < 2; ++i) extreme.submit(peaks.batch(), stream(), Strategy::streams);
    EXPECT_TRUE(peaks.found(0));
  }
}

TEST_P(Limits, SizesPastThemAreRefused) {
  EXPECT_TRUE(throws<LimitExceeded>(std::to_string(limits::max_jobs),
                                    [] { Batch().reserve(limits::max_jobs + 1); }));
  Buffer<float> cells = upload<float>({0, 0});
  const Batch batch =
      batch_of(sum(rows(cells.data(), limits::max_items + 1, 1, 0), cells.data() + 1));
  EXPECT_TRUE(throws<LimitExceeded>(std::to_string(limits::max_items), [&] { run(batch); }));
  EXPECT_EQ(runtime().counters().batches, 0U);
}

NPPBATCH_TEST_ON(Limits, both_backends());

class BackPressure : public RuntimeTest {
 protected:
  static constexpr std::size_t depth = 4;

  static Runtime shallow_runtime() {
    Options settings = options();
    settings.max_in_flight = depth;
    return Runtime(settings);
  }
};

TEST_P(BackPressure, OnlyTheSubmitPastTheLimitWaits) {
  Runtime shallow = shallow_runtime();
  Peaks peaks(shallow, 3);
  const auto submit = [&] { return shallow.submit(peaks.batch(), stream(), strategy()); };
  submit().wait();
  stall(stream());
  for (std::size_t i = 0; i < depth; ++i) submit();
  shallow.synchronize();

  Gate gate(stream());
  const Submission oldest = submit();
  for (std::size_t i = 1; i < depth; ++i) submit();
  std::future<bool> waited = std::async(std::launch::async, [&] {
    submit();
    return oldest.ready();
  });
  EXPECT_EQ(waited.wait_for(std::chrono::milliseconds(20)), std::future_status::timeout);
  EXPECT_TRUE(gate.open());
  EXPECT_TRUE(waited.get());
  EXPECT_TRUE(peaks.found(0));
}

TEST_P(BackPressure, MemoryStaysBoundedWhenSubmitsOutrunTheGpu) {
  Runtime shallow = shallow_runtime();
  Peaks peaks(shallow, 3);
  shallow.submit(peaks.batch(), stream(), strategy()).wait();
  const Counters one = shallow.counters();
  for (int i = 0; i < 200; ++i) {
    stall(stream(), std::chrono::microseconds(300));
    shallow.submit(peaks.batch(), stream(), strategy());
  }
  EXPECT_EQ(shallow.counters().device_bytes, one.device_bytes);
  EXPECT_LE(shallow.counters().pinned_bytes, (depth + 1) * one.pinned_bytes);
  EXPECT_TRUE(peaks.found(0));
}

NPPBATCH_TEST_ON(BackPressure, gpu_targets());

}  // namespace
}  // namespace nppbatch::test
