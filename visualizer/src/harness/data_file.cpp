// Reads the headers of Netpbm's P5 and P6, and of NumPy's .npy.
#include "harness/data_file.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>

#include "harness/formula.h"

namespace warpwalk::harness {
namespace {

constexpr std::string_view kDigits = "0123456789";

struct StoredType {
  std::string_view code;  // NumPy's, which ends with the size
  std::string_view type;
};

constexpr auto kStoredTypes = std::to_array<StoredType>({
    {"f2", "__half"},
    {"f4", "float"},
    {"f8", "double"},
    {"b1", "unsigned char"},
    {"i1", "signed char"},
    {"u1", "unsigned char"},
    {"i2", "short"},
    {"u2", "unsigned short"},
    {"i4", "int"},
    {"u4", "unsigned"},
    {"i8", "long long"},
    {"u8", "unsigned long long"},
});

std::optional<int64_t> take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of(kDigits));
  text.remove_prefix(digits.size());
  return number_in(digits);
}

// Whether the numbers that the header promises are all there.
Message shortfall(const DataFile& file, size_t number_size, size_t file_size) {
  auto needed = static_cast<double>(number_size);
  for (const int64_t side : file.shape) needed *= static_cast<double>(side);
  if (needed == 0) return msg("datafile-empty", {{"file", file.name}});
  const bool whole = static_cast<double>(file.header) + needed <= static_cast<double>(file_size);
  return whole ? Message() : msg("datafile-cut-short", {{"file", file.name}});
}

// header: ("P5" | "P6") width height brightest blank, with blanks and comments between them
Message read_picture_header(std::string_view bytes, DataFile& file) {
  Message wrong = msg("datafile-not-picture", {{"file", file.name}});
  if (!bytes.starts_with("P5") && !bytes.starts_with("P6")) return wrong;
  std::string_view rest = bytes.substr(2);
  std::array<int64_t, 3> numbers{};
  for (int64_t& number : numbers) {
    while (!rest.empty() && (rest[0] == '#' || std::isspace(static_cast<uint8_t>(rest[0])) != 0))
      rest.remove_prefix(rest[0] == '#' ? std::min(rest.find('\n'), rest.size()) : 1);
    number = take_digits(rest).value_or(-1);
  }
  if (std::ranges::min(numbers) < 0 || numbers[2] > UINT8_MAX) return wrong;
  file.header = bytes.size() - rest.size() + 1;
  file.type = "unsigned char";
  file.shape = {numbers[1], numbers[0], bytes[1] == '5' ? 1 : 3};
  return shortfall(file, 1, bytes.size());
}

// What follows `'key':` in a Python dictionary.
std::string_view entry_of(std::string_view dictionary, std::string_view key) {
  const size_t colon = dictionary.find(':', dictionary.find(key));
  const size_t start = dictionary.find_first_not_of(": '\"", colon);
  return start == std::string_view::npos ? "" : dictionary.substr(start);
}

// header: "\x93NUMPY" major minor length dictionary
Message read_numpy_header(std::string_view bytes, DataFile& file) {
  constexpr size_t kLengthAt = 8;
  Message wrong = msg("datafile-not-numpy", {{"file", file.name}});
  if (!bytes.starts_with("\x93NUMPY") || bytes.size() < kLengthAt + 4) return wrong;
  const size_t length_size = bytes[kLengthAt - 2] == 1 ? 2 : 4;
  uint64_t length = 0;
  for (size_t i = length_size; i > 0; --i)
    length = length << 8U | static_cast<uint8_t>(bytes[kLengthAt + i - 1]);
  file.header = kLengthAt + length_size + length;
  if (file.header > bytes.size()) return msg("datafile-cut-short", {{"file", file.name}});
  const std::string_view dictionary = bytes.substr(0, static_cast<size_t>(file.header));

  std::string_view code = entry_of(dictionary, "descr");
  code = code.substr(0, code.find_first_of("'\""));
  std::string_view sides = entry_of(dictionary, "shape");
  if (code.empty() || !sides.starts_with('(')) return wrong;
  const auto stored = std::ranges::find(kStoredTypes, code.substr(1), &StoredType::code);
  if (stored == kStoredTypes.end() || code[0] == '>')
    return msg("datafile-numpy-type", {{"file", file.name}, {"type", code}});
  file.type = stored->type;
  sides = sides.substr(0, sides.find(')'));
  for (size_t at = 0; (at = sides.find_first_of(kDigits)) != std::string_view::npos;) {
    sides.remove_prefix(at);
    file.shape.push_back(take_digits(sides).value_or(INT64_MAX));
  }
  if (file.shape.size() > 1 && entry_of(dictionary, "fortran_order").starts_with("True"))
    return msg("datafile-by-columns", {{"file", file.name}});
  return shortfall(file, stored->code[1] - '0', bytes.size());
}

}  // namespace

int64_t DataFile::count() const {
  int64_t product = 1;
  for (const int64_t side : shape) product *= side;
  return product;
}

DataFile::Format format_of(std::string_view name) {
  std::string ending(name.substr(std::min(name.rfind('.'), name.size())));
  for (char& letter : ending)
    letter = static_cast<char>(std::tolower(static_cast<uint8_t>(letter)));
  if (ending == ".pgm" || ending == ".ppm" || ending == ".pnm") return DataFile::Format::Picture;
  return ending == ".npy" ? DataFile::Format::NumPy : DataFile::Format::Raw;
}

DataFile inspect(const std::string& name, std::string_view bytes) {
  DataFile file{.name = name, .format = format_of(name)};
  if (file.format == DataFile::Format::Picture) {
    file.fault = read_picture_header(bytes, file);
  } else if (file.format == DataFile::Format::NumPy) {
    file.fault = read_numpy_header(bytes, file);
  } else {
    file.shape = {std::ssize(bytes)};
    file.fault = shortfall(file, 1, bytes.size());
  }
  return file;
}

}  // namespace warpwalk::harness
