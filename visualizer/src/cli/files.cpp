// Files in and out, with the system's own reason when that fails.
#include "cli/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>
#include <vector>

#include "cli/decoding.h"
#include "cli/terminal.h"

namespace warpwalk::cli {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLargestFile = size_t{256} << 20;  // so that an endless device ends

// A compilation that fails early has not read all its headers, so these are never outputs.
constexpr std::array<std::string_view, 12> kSourceExtensions = {
    ".cu", ".cuh", ".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl"};

struct FileInUse {
  std::string path;
  std::string option;  // that writes it; empty for an input
};

std::vector<FileInUse>& files_in_use() {
  static std::vector<FileInUse> files;
  return files;
}

UsageError cannot_read(const Message& file) {
  return UsageError(msg("command-cannot-read", {{"reason", std::strerror(errno)}, {"file", file}}));
}

UsageError cannot_write(const std::string& path) {
  return UsageError(
      msg("command-cannot-write", {{"reason", std::strerror(errno)}, {"file", path}}));
}

std::string read_all(std::FILE* file, const Message& name) {
  std::string bytes;
  std::array<char, 1 << 16> buffer{};
  while (std::feof(file) == 0 && std::ferror(file) == 0 && !interrupted()) {
    bytes.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), file));
    if (bytes.size() > kLargestFile) {
      throw UsageError(
          msg("command-too-large", {{"file", name}, {"mebibytes", kLargestFile >> 20}}));
    }
  }
  if (interrupted()) throw Interruption();
  // A standard input that was closed is merely empty.
  if (std::ferror(file) != 0 && errno != EBADF) throw cannot_read(name);
  return bytes;
}

// Where writing to this path would land, though nothing may be there yet.
fs::path destination_of(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, ignored); ++links) {
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  const fs::path resolved = fs::weakly_canonical(fs::absolute(path, ignored), ignored);
  return resolved.empty() ? path : resolved;
}

// A device or a pipe keeps nothing that could be lost.
bool replaces(const fs::path& output, const fs::path& other) {
  std::error_code ignored;
  if (!fs::exists(output, ignored)) return destination_of(output) == destination_of(other);
  return fs::is_regular_file(output, ignored) && fs::equivalent(output, other, ignored);
}

// Opening a stream's file a second time would write over what went through the stream.
std::FILE* standard_stream_at(const std::string& path) {
  if (path == "-" || replaces(path, "/dev/stdout")) return stdout;
  return replaces(path, "/dev/stderr") ? stderr : nullptr;
}

}  // namespace

std::string read_file(const std::string& path) {
  if (path == "-") return read_all(stdin, msg("command-standard-input"));
  protect_input(path);
  const Message name = text::verbatim(path);
  const std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.c_str(), "rb"));
  if (!file && interrupted()) throw Interruption();
  if (!file) throw cannot_read(name);
  return read_all(file.get(), name);
}

std::string read_text(const std::string& path) { return decoded(read_file(path)); }

std::optional<std::string> try_read_text(const std::string& path) {
  std::error_code ignored;
  if (!fs::exists(path, ignored) || fs::is_directory(path, ignored)) return std::nullopt;
  return read_text(path);
}

void protect_input(const std::string& path) { files_in_use().push_back({path, ""}); }

void claim_output(std::string_view option, const std::string& path) {
  if (path.empty() || path == "-") return;

  for (const fs::path& spelling : {fs::path(path), destination_of(path)}) {
    if (std::ranges::count(kSourceExtensions, spelling.extension().string()) != 0) {
      throw UsageError(
          msg("command-overwrites-source", {{"option", option}, {"file", spelling.string()}}));
    }
  }
  if (replaces(path, "/dev/stdin")) {
    throw UsageError(msg("command-overwrites-stdin", {{"option", option}, {"file", path}}));
  }
  const auto used = std::ranges::find_if(
      files_in_use(), [&](const FileInUse& file) { return replaces(path, file.path); });
  if (used != files_in_use().end()) {
    throw UsageError(
        msg(used->option.empty() ? "command-overwrites-input" : "command-overwrites-output",
            {{"option", option}, {"file", used->path}, {"other", used->option}}));
  }
  if (standard_stream_at(path) == nullptr) files_in_use().push_back({path, std::string(option)});
}

OutputFile::OutputFile(std::string path)
    : path_(std::move(path)), file_(standard_stream_at(path_)) {
  if (file_ != nullptr) return;
  opened_.reset(std::fopen(path_.c_str(), "wb"));
  file_ = opened_.get();
  if (file_ == nullptr) throw cannot_write(path_);
}

// The standard streams keep their errors until the command ends.
void OutputFile::write(std::string_view bytes) {
  if (!opened_) return print(file_, bytes);
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size()) throw cannot_write(path_);
}

void OutputFile::close() {
  if (opened_ && std::fclose(opened_.release()) != 0) throw cannot_write(path_);
}

void write_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.close();
}

}  // namespace warpwalk::cli
