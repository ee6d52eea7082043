// The module carries no catalogue and no header. It asks the `readResource` that its host gave it.
#include "text/resources.h"

#include <emscripten/val.h>

#include <map>
#include <string>

namespace warpwalk::text {

std::optional<std::string_view> resource(std::string_view path) {
  static std::map<std::string, std::string> files;
  const std::string name(path);
  if (!files.contains(name)) {
    const emscripten::val text = emscripten::val::module_property("readResource")(name);
    if (text.isUndefined()) return std::nullopt;
    if (text.isNull()) throw ResourceUnavailable{};
    files[name] = text.as<std::string>();
  }
  return files[name];
}

}  // namespace warpwalk::text
