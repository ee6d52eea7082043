// Writes PNG in its plainest form: four bytes a pixel, neither filtered nor compressed.
#include "scene/png.h"

#include <algorithm>
#include <string_view>

namespace warpwalk::scene {
namespace {

std::string big_endian(uint32_t number) {
  std::string bytes;
  for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string png_chunk(std::string_view type, const std::string& body) {
  const std::string checked = std::string(type) + body;
  uint32_t crc = UINT32_MAX;
  for (const char byte : checked) {
    crc ^= static_cast<uint8_t>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * 0xEDB88320;
  }
  return big_endian(body.size()) + checked + big_endian(~crc);
}

// In stored blocks.
std::string zlib_stream(std::string_view bytes) {
  constexpr uint32_t kAdlerPrime = 65521;
  uint32_t sum = 1;
  uint32_t sum_of_sums = 0;
  for (const char byte : bytes) {
    sum = (sum + static_cast<uint8_t>(byte)) % kAdlerPrime;
    sum_of_sums = (sum_of_sums + sum) % kAdlerPrime;
  }
  std::string stream = "\x78\x01";
  while (!bytes.empty()) {
    const size_t length = std::min<size_t>(bytes.size(), UINT16_MAX);
    stream += static_cast<char>(length == bytes.size());  // whether it is the last
    for (const size_t part : {length, length >> 8, ~length, ~length >> 8})
      stream += static_cast<char>(part);
    stream += bytes.substr(0, length);
    bytes.remove_prefix(length);
  }
  return stream + big_endian(sum_of_sums << 16 | sum);
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    uint32_t bits = 0;
    for (size_t i = 0; i < group.size(); ++i)
      bits |= static_cast<uint8_t>(group[i]) << (16 - 8 * i);
    for (size_t i = 0; i < 4; ++i)
      text += i <= group.size() ? kDigits[bits >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

}  // namespace

std::string png_data_url(const Image& image) {
  std::string rows;
  for (size_t at = 0; at < image.pixels.size(); ++at) {
    if (at % image.width == 0) rows += '\0';  // the row's filter
    const auto [red, green, blue, alpha] = image.pixels[at];
    for (const uint8_t channel : {red, green, blue, alpha}) rows += static_cast<char>(channel);
  }
  const std::string rgba_in_bytes{8, 6, 0, 0, 0};
  return "data:image/png;base64," +
         base64(
             "\x89PNG\r\n\x1A\n" +
             png_chunk("IHDR", big_endian(image.width) + big_endian(image.height) + rgba_in_bytes) +
             png_chunk("IDAT", zlib_stream(rows)) + png_chunk("IEND", ""));
}

}  // namespace warpwalk::scene
