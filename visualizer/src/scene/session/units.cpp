// Asking the preprocessor what each source file includes.
#include "scene/session/units.h"

#include <algorithm>

#include "lang/preprocessor.h"

namespace warpwalk::scene {

std::vector<std::string> translation_units(const lang::CompileOptions& sources) {
  const lang::PreprocessorOptions options{.read_file = sources.read,
                                          .include_directories = sources.include_directories,
                                          .defines = sources.defines};
  std::vector<std::string> units = sources.files;
  for (const std::string& name : sources.files) {
    if (units.size() == 1 || std::ranges::count(units, name) == 0) continue;
    lang::Sources read;
    const lang::FileId own = read.add(name, sources.read(name).value_or(""));
    std::vector<lang::Diagnostic> remarks;
    try {
      lang::preprocess(read, own, options, remarks);
    } catch (const lang::Rejection& rejection) {
      // The compiler will say so. What was included up to there still counts.
      remarks.push_back(rejection.diagnostic);
    }
    for (lang::FileId id = 0; id < read.size(); ++id) {
      if (id != own && !read.file(id).library) std::erase(units, read.file(id).name);
    }
  }
  return units;
}

}  // namespace warpwalk::scene
