// Lets a translator try a folder of catalogues with no build.
#include "cli/language.h"

#include <cstdlib>
#include <filesystem>
#include <map>
#include <utility>

#include "cli/files.h"
#include "text/catalogue.h"

namespace warpwalk::cli {

void choose_language() {
  const char* named = std::getenv("WARPWALK_MESSAGES");
  if (named == nullptr || *named == '\0') return;
  if (!std::filesystem::is_directory(named))
    throw UsageError(msg("command-no-catalogues", {{"folder", named}}));
  // They are read now, since no file can be read after Ctrl-C, when there is still much to say.
  std::map<std::string, std::optional<std::string>> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(named)) {
    const std::filesystem::path& path = entry.path();
    if (path.extension() == ".ftl") files[path.lexically_relative(named)] = try_read_text(path);
  }
  static const text::Catalogue kTranslation(
      [files = std::move(files)](const std::string& name) {
        return files.contains(name) ? files.at(name) : std::nullopt;
      },
      &text::english());
  text::set_readers_catalogue(kTranslation);
}

}  // namespace warpwalk::cli
