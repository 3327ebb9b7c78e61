#pragma once

#include <spdlog/logger.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/ostream_sink.h>

#include <memory>
#include <sstream>
#include <string>

namespace tictactoe {

/// A logger whose sink keeps each line as `level: message`.
struct CapturedLog {
  CapturedLog() {
    logger.set_formatter(std::make_unique<spdlog::pattern_formatter>(
        "%l: %v", spdlog::pattern_time_type::local, /*eol=*/"\n"));
    logger.set_level(spdlog::level::debug);
  }

  [[nodiscard]] std::string text() const { return lines.str(); }

  std::ostringstream lines;
  spdlog::logger logger{"test", std::make_shared<spdlog::sinks::ostream_sink_mt>(lines)};
};

}  // namespace tictactoe
