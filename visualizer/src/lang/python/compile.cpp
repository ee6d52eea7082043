#include "lang/python/compile.h"

#include "lang/python/language.h"
#include "lang/source_text.h"

namespace warpwalk::lang::python {

Compilation compile(const CompileOptions& options) {
  const auto program = std::make_shared<Program>(Program{.language = &language()});
  Compilation result{.program = program};
  const std::string name = options.files.front();
  const std::optional<std::string> bytes = options.read(name);
  const FileId file = program->sources.add(name, bytes.value_or(""));
  if (!bytes) {
    result.diagnostics.push_back({.message = msg("compile-unreadable", {{"file", name}})});
    return result;
  }
  const Span whole{file, 0, static_cast<uint32_t>(program->sources.file(file).size())};
  result.invocation = std::make_shared<Invocation>(
      Invocation{options, std::string(text_of(program->sources, whole))});
  result.accepted = true;
  return result;
}

}  // namespace warpwalk::lang::python
