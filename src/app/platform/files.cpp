#include "platform/files.h"

#include <fmt/format.h>

#include <random>

#include "platform/byte_input.h"
#include "platform/environment.h"
#include "platform/file_descriptor.h"
#include "platform/text_input.h"
#include "text/errors.h"
#include "text/path.h"
#include "text/text.h"

namespace tictactoe {
namespace {

namespace fs = std::filesystem;

/// Whether `path` stands for one of our open descriptors, as `/dev/fd/1` does.
bool namesADescriptor(const fs::path& path) {
  std::error_code ignored;
  return fs::equivalent(path.parent_path(), "/dev/fd", ignored);
}

/// A link stays a link: it is the file at its end that is replaced.
fs::path endOfLinks(fs::path path) {
  constexpr int kMostLinks = 40;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path) && !namesADescriptor(path);
       ++links) {
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

void replaceFile(const fs::path& path, std::string_view contents) {
  const bool existed = fs::exists(path);
  if (existed) FileDescriptor::forWriting(path);  // A read-only file is refused here.

  std::random_device random;
  const fs::path draft =
      path.parent_path() / fmt::format(".tictactoe-{:08x}{:08x}.tmp", random(), random());
  FileDescriptor file = FileDescriptor::forNewFile(draft);
  try {
    if (existed) fs::permissions(draft, fs::status(path).permissions());
    writeAll(file.number(), contents);
    flushToDisk(file.number());
    file.close();  // Windows neither renames nor removes an open file.
    fs::rename(draft, path);
  } catch (const std::system_error&) {
    file.close();
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

}  // namespace

std::unique_ptr<std::streambuf> openForReading(const fs::path& path, std::uint64_t mostBytes) {
  try {
    const auto file = std::make_shared<FileDescriptor>(FileDescriptor::forReading(path));
    requireSizeAtMost(knownSizeOf(file->number()), mostBytes);
    return std::make_unique<ByteInput>(
        [file](std::span<char> buffer) { return readSome(file->number(), buffer); });
  } catch (const std::system_error& error) {
    throw InputError(error.code().message());
  }
}

std::unique_ptr<std::streambuf> openStandardInput() {
  return std::make_unique<ByteInput>(
      [](std::span<char> buffer) { return readSome(kStandardInput, buffer); });
}

void requireStandardInputAtMost(std::uint64_t mostBytes) {
  requireSizeAtMost(knownSizeOf(kStandardInput), mostBytes);
}

fs::path withHomeFolder(const fs::path& path) {
  const std::string home = homeFolder().string();
  if (path.empty() || *path.begin() != "~") return path;
  // Without a home folder, the name must not make a file called ~, which is dangerous to delete.
  return pathOf((home.empty() ? "/no home folder/." : home) + path.string().substr(1));
}

void createPrivateFolder(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) return;
  if (path.has_relative_path() && path.has_parent_path()) createPrivateFolder(path.parent_path());
  std::error_code error;
  if (fs::create_directory(path, error)) fs::permissions(path, fs::perms::owner_all, ignored);
  if (error) throw WriteError(fmt::format("cannot create {}: {}", path.string(), error.message()));
}

void requireFolderOf(const fs::path& path) {
  std::error_code ignored;
  if (path.has_parent_path() && !fs::is_directory(withHomeFolder(path).parent_path(), ignored)) {
    throw WriteError(fmt::format("cannot write {}: there is no such folder", path.string()));
  }
}

bool holdsContents(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && !fs::is_empty(path, ignored) &&
         !namesADescriptor(endOfLinks(path));
}

void writeAtomically(const fs::path& path, std::string_view contents) {
  try {
    if (const fs::path end = endOfLinks(path); namesADescriptor(end)) {
      // The shell opened it, perhaps to append. Replacing that file would destroy what it holds.
      writeAll(wholeNumber(end.filename().string()).value_or(-1), contents);
    } else if (fs::exists(path) && !fs::is_regular_file(path)) {
      // A device or a pipe must be written to, never replaced.
      writeAll(FileDescriptor::forWriting(path).number(), contents);
    } else {
      replaceFile(endOfLinks(path), contents);
    }
  } catch (const std::system_error& error) {
    throw WriteError(fmt::format("cannot write {}: {}", path.string(), error.code().message()));
  }
}

}  // namespace tictactoe
