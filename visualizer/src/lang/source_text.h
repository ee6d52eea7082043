// The characters of the source. Only a front end may include this: the layers above it quote spans,
// and look facts up in the Program.
#pragma once

#include <string_view>

#include "lang/source.h"

namespace warpwalk::lang {

struct SourceText {
  static std::string_view of(const SourceFile& file) { return file.text_; }
};

// UTF-8 with LF line ends, whatever the file was saved as.
inline std::string_view text_of(const SourceFile& file) { return SourceText::of(file); }

inline std::string_view text_of(const Sources& sources, Span span) {
  const std::string_view all = text_of(sources.file(span.file));
  if (span.begin >= span.end || span.begin >= all.size()) return {};
  return all.substr(span.begin, span.end - span.begin);
}

}  // namespace warpwalk::lang
