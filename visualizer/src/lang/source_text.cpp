// The one way to a file's characters.
#include "lang/source_text.h"

namespace warpwalk::lang {

std::string_view text_of(const SourceFile& file) { return file.text; }

std::string_view text_of(const Sources& sources, Span span) { return sources.text(span); }

}  // namespace warpwalk::lang
