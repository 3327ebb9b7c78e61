#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

namespace tictactoe {

/// An empty folder that lasts for one test.
struct ScratchFolder {
  ScratchFolder() { std::filesystem::create_directory(path); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { std::filesystem::remove_all(path); }

  [[nodiscard]] std::ptrdiff_t fileCount() const {
    return std::distance(std::filesystem::directory_iterator(path), {});
  }

  std::filesystem::path path = std::filesystem::temp_directory_path() /
                               ("tictactoe-test-" + std::to_string(std::random_device()()));
};

inline std::string contentsOf(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

}  // namespace tictactoe
