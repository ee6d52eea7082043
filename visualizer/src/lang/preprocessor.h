// Turns one source file, with all that it includes, into tokens.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lang/source.h"
#include "lang/token.h"

namespace warpwalk::lang {

// An #include in one of the learner's files.
struct Inclusion {
  std::string path;
  bool in_quotes = false;
  Span span;
  std::optional<FileId> file;  // unless the simulator lacks it
};

struct PreprocessorOptions {
  // The bytes of the file at a path, if there is one. It is the only way to a learner's headers.
  std::function<std::optional<std::string>(const std::string& path)> read_file;
  std::vector<std::string> include_directories;
  std::vector<std::string> defines;  // NAME or NAME=VALUE
  bool implicit_runtime = true;      // begin with cuda_runtime.h, as nvcc does
  std::vector<FileId> harness;       // none, or the files to read before and after the main one
  std::optional<FileId> appendix;    // is read after the main one, with its macros
  std::vector<Inclusion>* inclusions = nullptr;  // if given, gains each one that is obeyed
  std::vector<Span>* macros = nullptr;           // likewise each #define, from its name to its end
};

// The last token is End. Warnings and notes are added to `remarks`; an error throws Rejection.
// A file that `sources` already holds is not added again, so spans in a header are the same in
// every translation unit. A header that the simulator lacks is only a remark: see
// parse/skipped_code.h.
std::vector<Token> preprocess(Sources& sources, FileId file, const PreprocessorOptions& options,
                              std::vector<Diagnostic>& remarks);

}  // namespace warpwalk::lang
