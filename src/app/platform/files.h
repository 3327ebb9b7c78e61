#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <streambuf>
#include <string_view>

namespace tictactoe {

/// Throws `InputError`, with the cause but not the name, if the file cannot be read or is too
/// large.
std::unique_ptr<std::streambuf> openForReading(const std::filesystem::path& path,
                                               std::uint64_t mostBytes);

/// Standard input, read in the same way.
std::unique_ptr<std::streambuf> openStandardInput();

/// Throws `InputError` if standard input is a file that is too large.
void requireStandardInputAtMost(std::uint64_t mostBytes);

/// Replaces a leading `~` with the home folder, as a shell would.
std::filesystem::path withHomeFolder(const std::filesystem::path& path);

/// Creates the folder and any missing parents, each for its owner alone. Throws `WriteError`.
void createPrivateFolder(const std::filesystem::path& path);

/// Throws `WriteError` now if a later write to `path` would find no folder.
void requireFolderOf(const std::filesystem::path& path);

/// Whether a write to `path` would replace anything. A device, a pipe and an empty file lose
/// nothing.
bool holdsContents(const std::filesystem::path& path);

/// Whatever goes wrong, a kill included, `path` holds either all of its old contents or all of the
/// new. Throws `WriteError`.
void writeAtomically(const std::filesystem::path& path, std::string_view contents);

}  // namespace tictactoe
