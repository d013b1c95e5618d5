#include "runtime/engine/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>
#include <cstdlib>
#include <mutex>
#include <string>
#include <utility>

#include <nppbatch/error.hpp>

namespace nppbatch::detail::engine {
namespace {

/// In the order of LogLevel, which up to `error` is also spdlog's.
constexpr std::array<std::string_view, 6> level_names{"trace",   "debug", "info",
                                                      "warning", "error", "off"};

LogLevel level_of(const Options& options) {
  if (options.log_level) return *options.log_level;
  const char* setting = std::getenv("NPPBATCH_LOG_LEVEL");
  if (setting == nullptr || *setting == '\0')
    return options.log ? LogLevel::warning : LogLevel::off;
  for (std::size_t i = 0; i < level_names.size(); ++i) {
    if (level_names[i] == setting) return static_cast<LogLevel>(i);
  }
  throw InvalidArgument(std::string("NPPBATCH_LOG_LEVEL is `") + setting +
                        "`; it takes trace, debug, info, warning, error or off");
}

class CallbackSink final : public spdlog::sinks::base_sink<std::mutex> {
 public:
  explicit CallbackSink(decltype(Options::log) callback) : callback_(std::move(callback)) {}

 private:
  void sink_it_(const spdlog::details::log_msg& message) override {
    callback_(static_cast<LogLevel>(message.level),
              {message.payload.data(), message.payload.size()});
  }
  void flush_() override {}

  decltype(Options::log) callback_;
};

}  // namespace

struct Log::Logger : spdlog::logger {
  using spdlog::logger::logger;
};

Log::Log(const Options& options) : level_(level_of(options)) {
  if (level_ == LogLevel::off) return;
  spdlog::sink_ptr sink;
  if (options.log) {
    sink = std::make_shared<CallbackSink>(options.log);
  } else {
    sink = std::make_shared<spdlog::sinks::stderr_sink_mt>();
  }
  logger_ = std::make_shared<Logger>("nppbatch", std::move(sink));
  logger_->set_level(spdlog::level::trace);
  logger_->set_error_handler([](const std::string& /*message*/) {});  // spdlog's own would print.
}

void Log::write(LogLevel level, std::string_view message) const noexcept {
  if (!wants(level)) return;
  try {
    logger_->log(static_cast<spdlog::level::level_enum>(level),
                 spdlog::string_view_t(message.data(), message.size()));
  } catch (...) {  // A host's failing callback must not fail a batch.
  }
}

}  // namespace nppbatch::detail::engine
