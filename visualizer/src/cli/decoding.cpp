// One call of iconv.
#include "cli/decoding.h"

#include <iconv.h>

#include "charset/charset.h"

namespace warpwalk::cli {
namespace {

void replace_character(const char* /*bytes*/, size_t /*size*/,
                       void (*write)(const unsigned* characters, size_t count, void* output),
                       void* output, void* /*data*/) {
  constexpr unsigned kReplacement = 0xFFFD;
  write(&kReplacement, 1, output);
}

}  // namespace

std::string decoded(std::string bytes) {
  constexpr size_t kMostGrowth = 3;  // as for the euro sign
  std::string text(bytes.size() * kMostGrowth, '\0');
  char* from = bytes.data();
  char* to = text.data();
  size_t unread = bytes.size();
  size_t room = text.size();
  iconv_t converter = iconv_open("UTF-8", charset::charset_of(bytes).iconv_name);
  iconv_fallbacks fallbacks{.mb_to_uc_fallback = replace_character};
  iconvctl(converter, ICONV_SET_FALLBACKS, &fallbacks);
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  return text;
}

}  // namespace warpwalk::cli
