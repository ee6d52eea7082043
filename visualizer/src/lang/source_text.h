// The characters of the source. Only a front end may include this: the layers above it quote spans,
// and look facts up in the Program.
#pragma once

#include <string_view>

#include "lang/source.h"

namespace warpwalk::lang {

// UTF-8 with LF line ends, whatever the file was saved as.
std::string_view text_of(const SourceFile& file);
std::string_view text_of(const Sources& sources, Span span);

}  // namespace warpwalk::lang
