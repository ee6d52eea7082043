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

UsageError failure(std::string_view verb, const std::string& path) {
  return UsageError("cannot " + std::string(verb) + " " + path + ": " + std::strerror(errno));
}

std::string read_all(std::FILE* file, const std::string& name) {
  std::string bytes;
  std::array<char, 1 << 16> buffer{};
  while (std::feof(file) == 0 && std::ferror(file) == 0 && !interrupted()) {
    bytes.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), file));
    if (bytes.size() > kLargestFile) {
      throw UsageError(name + " is larger than the limit of " + std::to_string(kLargestFile >> 20) +
                       " MiB");
    }
  }
  if (interrupted()) throw Interruption();
  // A standard input that was closed is merely empty.
  if (std::ferror(file) != 0 && errno != EBADF) throw failure("read", name);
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
  if (path == "-") return read_all(stdin, "standard input");
  protect_input(path);
  const std::unique_ptr<std::FILE, CloseFile> file(std::fopen(path.c_str(), "rb"));
  if (!file && interrupted()) throw Interruption();
  if (!file) throw failure("read", path);
  return read_all(file.get(), path);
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
  const std::string name(option);
  for (const fs::path& spelling : {fs::path(path), destination_of(path)}) {
    if (std::ranges::count(kSourceExtensions, spelling.extension().string()) != 0) {
      throw UsageError(name + " would overwrite the source file " + spelling.string());
    }
  }
  if (replaces(path, "/dev/stdin")) {
    throw UsageError(name + " would overwrite " + path + ", which is the standard input");
  }
  const auto used = std::ranges::find_if(
      files_in_use(), [&](const FileInUse& file) { return replaces(path, file.path); });
  if (used != files_in_use().end()) {
    throw UsageError(used->option.empty() ? name + " would overwrite the input file " + used->path
                                          : name + " would overwrite " + used->path + ", which " +
                                                used->option + " writes");
  }
  if (standard_stream_at(path) == nullptr) files_in_use().push_back({path, name});
}

OutputFile::OutputFile(std::string path)
    : path_(std::move(path)), file_(standard_stream_at(path_)) {
  if (file_ != nullptr) return;
  opened_.reset(std::fopen(path_.c_str(), "wb"));
  file_ = opened_.get();
  if (file_ == nullptr) throw failure("write", path_);
}

// The standard streams keep their errors until the command ends.
void OutputFile::write(std::string_view bytes) {
  if (!opened_) return print(file_, bytes);
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size())
    throw failure("write", path_);
}

void OutputFile::close() {
  if (opened_ && std::fclose(opened_.release()) != 0) throw failure("write", path_);
}

void write_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.close();
}

}  // namespace warpwalk::cli
