// The stages in order: preprocess and parse each file, then link and emit what main reaches.
#include "lang/compile.h"

#include <algorithm>
#include <deque>

#include "lang/cxx_language.h"
#include "lang/diagnostics.h"
#include "lang/emit/cross_referencing.h"
#include "lang/emit/linker.h"
#include "lang/parse/parse.h"
#include "lang/preprocessor.h"
#include "lang/python/compile.h"
#include "lang/take_inventory.h"

namespace warpwalk::lang {
namespace {

// What the preprocessor skipped matters only while that file is being parsed.
void forget_skipped_code(std::vector<Diagnostic>& remarks) {
  std::erase_if(remarks,
                [](const Diagnostic& each) { return each.kind == Diagnostic::Kind::Unsupported; });
}

}  // namespace

Compilation compile(const CompileOptions& options) {
  if (options.is_python()) return python::compile(options);
  auto program = std::make_shared<Program>(Program{.language = &cxx::kLanguage});
  Compilation result{.program = program};
  Sources& sources = program->sources;
  try {
    std::vector<FileId> files;
    for (const std::string& name : options.files) {
      const std::optional<std::string> bytes = options.read(name);
      files.push_back(sources.add(name, bytes.value_or("")));
      if (!bytes) reject({.file = files.back()}, msg("compile-unreadable", {{"file", name}}));
    }
    if (files.empty()) reject({.file = sources.add("", "")}, msg("compile-no-source"));

    PreprocessorOptions settings{.read_file = options.read,
                                 .include_directories = options.include_directories,
                                 .defines = options.defines};
    if (const auto& harness = options.harness) {
      settings.harness = {sources.add(harness->name, harness->before),
                          sources.add(harness->name, harness->after)};
      for (const FileId file : settings.harness) sources.mark_as_harness(file);
    }
    if (const auto& appendix = options.appendix) {
      settings.appendix = sources.add(appendix->name, appendix->text);
      sources.mark_as_harness(*settings.appendix);
    }
    std::deque<cxx::Unit> units;
    for (const FileId file : files) {
      cxx::parse(preprocess(sources, file, settings, result.diagnostics), sources,
                 units.emplace_back(), result.diagnostics);
      cxx::cross_reference(units.back(), sources);
      forget_skipped_code(result.diagnostics);
      settings.harness.clear();
      settings.appendix.reset();
    }
    if (std::ranges::none_of(units, &cxx::Unit::main)) {
      result.inventory =
          std::make_shared<Inventory>(cxx::take_inventory(units.front(), sources, files.front()));
    }
    cxx::Linker(units, *program).link(/*every_kernel=*/!options.appendix);
    if (result.inventory != nullptr) {
      result.lacks_only_main = true;
      reject({.end = sources.file(0).size() == 0 ? 0U : 1U}, msg("link-no-main"));
    }
    result.accepted = true;
  } catch (Rejection& rejection) {
    Diagnostic& error = rejection.diagnostic;
    forget_skipped_code(result.diagnostics);
    std::erase_if(error.related,
                  [&](const Diagnostic::Related& place) { return sources.in_library(place.span); });
    result.diagnostics.push_back(std::move(error));
    *program = Program{.language = program->language, .sources = std::move(sources)};
  }
  return result;
}

}  // namespace warpwalk::lang
