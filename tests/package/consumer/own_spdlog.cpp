// nppbatch logs at its most verbose beside a host's spdlog, which must not notice.

#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>

#include <cstdio>
#include <memory>
#include <sstream>
#include <vector>

#include <nppbatch/nppbatch.hpp>

namespace npb = nppbatch;

namespace {

int messages_from_a_batch() {
  int messages = 0;
  npb::Options options;
  options.log_level = npb::LogLevel::trace;
  options.log = [&](npb::LogLevel, std::string_view) { ++messages; };
  npb::Runtime runtime(options);
  const auto samples = runtime.upload(std::vector<float>{1, 2, 3});
  auto total = runtime.allocate<float>(1);
  npb::Batch batch;
  batch.add(npb::sum(npb::signal(samples.data(), 3), total.data()));
  runtime.run(batch);
  return messages;
}

}  // namespace

int main() {
  std::ostringstream text;
  // The library's own name, so that registering its logger would throw.
  spdlog::set_default_logger(std::make_shared<spdlog::logger>(
      "nppbatch", std::make_shared<spdlog::sinks::ostream_sink_mt>(text)));
  spdlog::set_pattern("host: %v");
  spdlog::set_level(spdlog::level::debug);

  const int messages = messages_from_a_batch();

  spdlog::trace("hidden");
  spdlog::debug("shown");
  int loggers = 0;
  spdlog::apply_all([&](const std::shared_ptr<spdlog::logger>&) { ++loggers; });
  std::printf("%d messages from nppbatch, %d loggers, and the host's log: %s", messages, loggers,
              text.str().c_str());
  return messages > 0 && loggers == 1 && text.str() == "host: shown\n" ? 0 : 1;
}
