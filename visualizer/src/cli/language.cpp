// Lets a translator try a folder of catalogues with no build.
#include "cli/language.h"

#include <cstdlib>
#include <filesystem>

#include "cli/files.h"
#include "text/catalogue.h"

namespace warpwalk::cli {

void choose_language() {
  const char* named = std::getenv("WARPWALK_MESSAGES");
  if (named == nullptr || *named == '\0') return;
  if (!std::filesystem::is_directory(named))
    throw UsageError(msg("command-no-catalogues", {{"folder", named}}));
  static const text::Catalogue kTranslation(
      [folder = std::filesystem::path(named)](const std::string& name) {
        return try_read_text(folder / name);
      },
      &text::english());
  text::set_readers_catalogue(kTranslation);
}

}  // namespace warpwalk::cli
