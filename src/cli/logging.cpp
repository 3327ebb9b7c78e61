#include "cli/logging.h"

#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "text/errors.h"

namespace tictactoe {

spdlog::logger makeLogger(const Options& options, std::string& failure) {
  spdlog::logger logger("tictactoe");
  try {
    if (options.logFile) {
      logger.sinks().push_back(
          std::make_shared<spdlog::sinks::basic_file_sink_st>(*options.logFile));
    } else {
      logger.sinks().push_back(std::make_shared<spdlog::sinks::stderr_sink_st>());
    }
  } catch (const spdlog::spdlog_ex& error) {
    throw WriteError(std::string("cannot write the log: ") + error.what());
  }
  logger.set_level(
      spdlog::level::from_str(options.logLevel.value_or(options.logFile ? "info" : "off")));
  logger.flush_on(spdlog::level::trace);
  logger.set_error_handler([&failure](const std::string& cause) { failure = cause; });
  return logger;
}

}  // namespace tictactoe
