// A program chooses its files' names, so they are not trusted to stay in the folder.
#include "cli/saved_files.h"

#include <filesystem>

#include "cli/files.h"

namespace warpwalk::cli {
namespace {

// "/tmp/out.ppm" is saved as "tmp/out.ppm" in the folder, and "../out.ppm" as "out.ppm".
std::filesystem::path within(std::filesystem::path folder, const std::filesystem::path& name) {
  for (const std::filesystem::path& part : name.lexically_normal().relative_path()) {
    if (part != "..") folder /= part;
  }
  return folder;
}

}  // namespace

void save_files(const std::map<std::string, std::string_view>& files, const std::string& folder) {
  if (folder.empty()) return;
  for (const auto& [name, bytes] : files) claim_output("--save-files", within(folder, name));
  for (const auto& [name, bytes] : files) {
    const std::filesystem::path path = within(folder, name);
    std::error_code ignored;  // the file then cannot be opened, which says why
    std::filesystem::create_directories(path.parent_path(), ignored);
    write_file(path, bytes);
  }
}

}  // namespace warpwalk::cli
