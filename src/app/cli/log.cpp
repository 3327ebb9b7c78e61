#include "cli/log.h"

#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "platform/environment.h"
#include "text/errors.h"

namespace tictactoe {

Log::Log(const LogOptions& options) {
  try {
    if (options.file) {
      logger_.sinks().push_back(std::make_shared<spdlog::sinks::basic_file_sink_mt>(*options.file));
    } else {
      logger_.sinks().push_back(std::make_shared<spdlog::sinks::stderr_sink_mt>());
    }
  } catch (const spdlog::spdlog_ex& error) {
    throw WriteError(std::string("cannot write the log: ") + error.what());
  }
  logger_.set_level(spdlog::level::from_str(options.level.value_or(options.file ? "info" : "off")));
  logger_.flush_on(spdlog::level::trace);
  logger_.set_error_handler(
      [this](const std::string& cause) { std::call_once(failed_, [&] { failure_ = cause; }); });
}

void Log::requireAllWritten() const {
  if (!failure_.empty()) throw WriteError("cannot write the log: " + failure_);
}

bool logsToTerminal(const LogOptions& options) {
  return !options.file && isTerminal(StandardStream::Errors);
}

}  // namespace tictactoe
