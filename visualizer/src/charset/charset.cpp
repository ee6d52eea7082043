// Calls the detector, and names its answer.
#include "charset/charset.h"

#include <compact_enc_det/compact_enc_det.h>

namespace warpwalk::charset {
namespace {

// Each family is read with its largest member, which is what Windows saves.
Charset named(Encoding encoding) {
  switch (encoding) {
    case UTF8:
    case UTF8UTF8:
    case ASCII_7BIT:
    case BINARYENC:  // an escape character is enough for this answer
      return {"UTF-8", "utf-8"};
    case UTF16LE:
      return {"UTF-16LE", "utf-16le"};
    case UTF16BE:
      return {"UTF-16BE", "utf-16be"};
    case CHINESE_GB:
    case GBK:
    case GB18030:
      return {"GB18030", "gb18030"};
    case CHINESE_BIG5:
    case CHINESE_BIG5_CP950:
    case BIG5_HKSCS:
      return {"CP950", "big5"};
    case JAPANESE_SHIFT_JIS:
    case JAPANESE_CP932:
      return {"CP932", "shift_jis"};
    case KOREAN_EUC_KR:
      return {"CP949", "euc-kr"};
    case RUSSIAN_CP1251:
      return {"CP1251", "windows-1251"};
    default:  // a few accents cannot tell the Latin code pages apart, and this is the usual one
      return {"CP1252", "windows-1252"};
  }
}

}  // namespace

Charset charset_of(std::string_view bytes) {
  // The hints say what most code is, which decides a file that has only one unusual character.
  int bytes_read = 0;
  bool reliable = false;
  return named(CompactEncDet::DetectEncoding(
      bytes.data(), static_cast<int>(bytes.size()), /*url_hint=*/nullptr,
      /*http_charset_hint=*/"utf-8", /*meta_charset_hint=*/nullptr, UNKNOWN_ENCODING, ENGLISH,
      CompactEncDet::QUERY_CORPUS, /*ignore_7bit_mail_encodings=*/true, &bytes_read, &reliable));
}

}  // namespace warpwalk::charset

// The whole interface of the small module that web/program/decode.ts loads.
extern "C" const char* web_charset_of(const char* bytes, size_t size) {
  return warpwalk::charset::charset_of({bytes, size}).web_name;
}
