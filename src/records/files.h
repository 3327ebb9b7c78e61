#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string_view>

namespace tictactoe {

/// Throws `InputError`, with the cause but not the name, if the file cannot be read or is too
/// large.
std::filebuf openForReading(const std::filesystem::path& path, std::uint64_t mostBytes);

/// Whatever goes wrong, a kill included, `path` holds either all of its old contents or all of the
/// new. Throws `WriteError`.
void writeAtomically(const std::filesystem::path& path, std::string_view contents);

}  // namespace tictactoe
