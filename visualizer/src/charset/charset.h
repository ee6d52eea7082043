// Which encoding a source file was saved in. The command and the playground both ask here, so that
// a file reads the same in each. Google's Compact Encoding Detection does the work.
#pragma once

#include <string_view>

namespace warpwalk::charset {

// The two decoders have different names for the same tables.
struct Charset {
  const char* iconv_name;
  const char* web_name;  // for TextDecoder
};

Charset charset_of(std::string_view bytes);

}  // namespace warpwalk::charset
