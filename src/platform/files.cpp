#include "platform/files.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <random>

#include "platform/environment.h"
#include "platform/file_descriptor.h"
#include "platform/text_input.h"
#include "text/errors.h"
#include "text/text.h"

namespace tictactoe {
namespace {

namespace fs = std::filesystem;

void writeAll(int descriptor, std::string_view contents) {
  while (!contents.empty()) {
    contents.remove_prefix(checked(::write(descriptor, contents.data(), contents.size())));
  }
}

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
  if (existed) checked(::access(path.c_str(), W_OK));

  std::random_device random;
  const fs::path draft =
      path.parent_path() / fmt::format(".tictactoe-{:08x}{:08x}.tmp", random(), random());
  const FileDescriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  try {
    if (existed) fs::permissions(draft, fs::status(path).permissions());
    writeAll(file.number(), contents);
    checked(::fsync(file.number()));
    fs::rename(draft, path);
  } catch (const std::system_error&) {
    ::unlink(draft.c_str());
    throw;
  }
}

}  // namespace

std::filebuf openForReading(const fs::path& path, std::uint64_t mostBytes) {
  std::filebuf file;
  if (file.open(path, std::ios::in | std::ios::binary) == nullptr) {
    throw InputError(std::generic_category().message(errno));
  }
  requireSizeAtMost(knownSizeOf(path), mostBytes);
  return file;
}

std::uint64_t knownSizeOf(const fs::path& path) {
  std::error_code notARegularFile;
  const std::uintmax_t size = fs::file_size(path, notARegularFile);
  return notARegularFile ? 0 : size;
}

fs::path withHomeFolder(const fs::path& path) {
  const std::string home = variable("HOME");
  if (path.empty() || *path.begin() != "~") return path;
  // Without a home folder, the name must not make a file called ~, which is dangerous to delete.
  return (home.empty() ? "/no home folder/." : home) + path.string().substr(1);
}

void createPrivateFolder(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) return;
  if (path.has_relative_path() && path.has_parent_path()) createPrivateFolder(path.parent_path());
  if (::mkdir(path.c_str(), S_IRWXU) == -1 && errno != EEXIST) {
    throw WriteError(
        fmt::format("cannot create {}: {}", path.string(), std::generic_category().message(errno)));
  }
}

void requireFolderOf(const fs::path& path) {
  std::error_code ignored;
  if (path.has_parent_path() && !fs::is_directory(withHomeFolder(path).parent_path(), ignored)) {
    throw WriteError(fmt::format("cannot write {}: there is no such folder", path.string()));
  }
}

void writeAtomically(const fs::path& path, std::string_view contents) {
  try {
    if (const fs::path end = endOfLinks(path); namesADescriptor(end)) {
      // The shell opened it, perhaps to append. Replacing that file would destroy what it holds.
      writeAll(wholeNumber(end.filename().string()).value_or(-1), contents);
    } else if (fs::exists(path) && !fs::is_regular_file(path)) {
      // A device or a pipe must be written to, never replaced.
      const FileDescriptor device(::open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC));
      checked(::fcntl(device.number(), F_SETFL, 0));
      writeAll(device.number(), contents);
    } else {
      replaceFile(endOfLinks(path), contents);
    }
  } catch (const std::system_error& error) {
    throw WriteError(fmt::format("cannot write {}: {}", path.string(), error.code().message()));
  }
}

}  // namespace tictactoe
