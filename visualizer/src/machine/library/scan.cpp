// Reads numbers from text: the strto* functions, and the scanf family with its argument checks.
#include <algorithm>
#include <array>
#include <bitset>
#include <cstdio>
#include <cstdlib>

#include "machine/library/conversion.h"
#include "machine/library/library.h"

namespace warpwalk::machine::library {
namespace {

constexpr std::string_view kBlanks = " \t\n\v\f\r";

struct ScannedNumber {
  uint64_t bits = 0;
  size_t length = 0;  // 0 if the text begins with no number
};

template <class T>
ScannedNumber scan_number(const std::string& text, int base) {
  char* end = nullptr;
  uint64_t bits = 0;
  if constexpr (std::is_same_v<T, float>) {
    bits = std::bit_cast<uint32_t>(std::strtof(text.c_str(), &end));
  } else if constexpr (std::is_same_v<T, double>) {
    bits = std::bit_cast<uint64_t>(std::strtod(text.c_str(), &end));
  } else if constexpr (std::is_signed_v<T>) {
    bits = static_cast<uint64_t>(std::strtoll(text.c_str(), &end, base));
  } else {
    bits = std::strtoull(text.c_str(), &end, base);
  }
  return {bits, end == nullptr ? 0 : static_cast<size_t>(end - text.c_str())};
}

// (text, end[, base])
template <class T>
void string_to(NativeCall& call) {
  const ScannedNumber number =
      scan_number<T>(string_argument(call, 0), call.count() > 2 ? call.get<int32_t>(2) : 0);
  if (const auto end = call.get<Address>(1); end != 0) {
    call.store(end, call.get<Address>(0) + number.length);
  }
  call.give(number.bits);
}

// The characters of `%[...]`; `format` begins after the `[` and is left after the `]`.
std::bitset<256> take_character_set(std::string_view& format) {
  const bool inverted = format.starts_with('^');
  if (inverted) format.remove_prefix(1);
  const std::string_view list = format.substr(0, format.find(']', 1));
  format.remove_prefix(std::min(list.size() + 1, format.size()));
  std::bitset<256> set;
  for (size_t at = 0; at < list.size(); ++at) {
    const bool range = at + 2 < list.size() && list[at + 1] == '-';
    const unsigned first = static_cast<uint8_t>(list[at]);
    if (range) at += 2;
    for (unsigned c = first; c <= static_cast<uint8_t>(list[at]); ++c) set.set(c);
  }
  return inverted ? ~set : set;
}

class Scanner {
 public:
  Scanner(NativeCall& call, std::string_view input, size_t format_index)
      : call_(&call), size_(input.size()), rest_(input), next_(format_index + 1) {
    const std::string whole = string_argument(call, format_index);
    std::string_view format = whole;
    while (!format.empty() && step(format)) {
    }
    call.spend(consumed());
    call.give(assigned_ == 0 && starved_ ? EOF : assigned_);
  }

  [[nodiscard]] size_t consumed() const { return size_ - rest_.size(); }
  [[nodiscard]] bool starved() const { return starved_; }

 private:
  void skip_blanks() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(kBlanks), rest_.size()));
  }

  bool match(char wanted) {
    starved_ = rest_.empty();
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  bool step(std::string_view& format) {
    const char first = format[0];
    if (first != '%') {
      format.remove_prefix(1);
      if (kBlanks.find(first) == std::string_view::npos) return match(first);
      skip_blanks();
      return true;
    }
    const bool discards = format.starts_with("%*");
    if (discards) format.remove_prefix(1);  // the `*` now stands where the `%` did
    const Conversion conversion = take_conversion(format);
    if (!conversion.is_one_of("c[n")) skip_blanks();
    if (conversion.letter == '%') return match('%');
    const std::optional<std::string> bytes = take_value(conversion, format);
    if (!bytes || discards) return bytes.has_value();
    if (!deliver(conversion, *bytes)) return false;
    if (conversion.letter != 'n') ++assigned_;
    return true;
  }

  // The bytes to store, or nothing if the input does not match.
  std::optional<std::string> take_value(const Conversion& conversion, std::string_view& format) {
    if (conversion.letter == 'n') return low_bytes(consumed(), conversion.integer_bytes());
    starved_ = rest_.empty();
    const size_t usual_width = conversion.letter == 'c' ? 1 : rest_.size();
    std::string_view field =
        rest_.substr(0, conversion.width > 0 ? static_cast<size_t>(conversion.width) : usual_width);
    if (conversion.letter == '[') {
      const std::bitset<256> set = take_character_set(format);
      const auto end =
          std::ranges::find_if(field, [&](char c) { return !set[static_cast<uint8_t>(c)]; });
      field = {field.begin(), end};
    } else if (conversion.letter != 'c') {
      constexpr size_t kLongestNumber = 400;
      if (conversion.letter != 's') field = field.substr(0, kLongestNumber);
      field = field.substr(0, field.find_first_of(kBlanks));
    }
    if (field.empty()) return std::nullopt;
    if (!conversion.is_one_of("cs[")) return take_number(conversion, std::string(field));
    rest_.remove_prefix(field.size());
    return conversion.letter == 'c' ? std::string(field) : std::string(field) + '\0';
  }

  std::optional<std::string> take_number(const Conversion& conversion, const std::string& field) {
    ScannedNumber number;
    uint32_t size = conversion.integer_bytes();
    if (conversion.is_real()) {
      size = conversion.length.empty() ? 4 : 8;
      number = size == 4 ? scan_number<float>(field, 0) : scan_number<double>(field, 0);
    } else if (conversion.is_one_of("di")) {
      number = scan_number<int64_t>(field, conversion.letter == 'd' ? 10 : 0);
    } else if (conversion.is_integer()) {
      const int base = conversion.letter == 'o' ? 8 : 16;
      number = scan_number<uint64_t>(field, conversion.letter == 'u' ? 10 : base);
    }
    if (number.length == 0) return std::nullopt;
    rest_.remove_prefix(number.length);
    return low_bytes(number.bits, size);
  }

  static std::string low_bytes(uint64_t bits, uint32_t count) {
    return {std::bit_cast<std::array<char, 8>>(bits).data(), count};
  }

  bool deliver(const Conversion& conversion, const std::string& bytes) {
    if (next_ == call_->count()) {
      call_->report_misuse(FindingKind::FormatMismatch, Severity::Error,
                           msg("format-no-argument", {{"conversion", conversion.text}}));
      return false;
    }
    const size_t index = next_++;
    const std::vector<lang::Type>& types = call_->program().types;
    const lang::Type& pointer = types[call_->argument(index).type];
    if (pointer.element == lang::kNone) {
      report_mismatch(*call_, Severity::Error, conversion, msg("format-an-address"), index,
                      msg("format-put-ampersand"));
      return false;
    }
    const lang::Type& target = types[pointer.element];
    if (target.kind == lang::Type::Kind::Scalar && !conversion.is_one_of("cs[") &&
        (target.size != bytes.size() || lang::is_float(target.scalar) != conversion.is_real())) {
      report_mismatch(
          *call_, Severity::Error, conversion,
          msg("format-address-of", {{"real", conversion.is_real()}, {"bytes", bytes.size()}}),
          index, msg("format-scan-conversions"));
    }
    return write_bytes(*call_, call_->get<Address>(index), bytes);
  }

  NativeCall* call_;
  size_t size_;
  std::string_view rest_;
  size_t next_;
  int assigned_ = 0;
  bool starved_ = false;
};

void scan_stream(NativeCall& call, Address file, size_t format_index) {
  Stream& stream = stream_at(call, file);
  const Scanner scanner(call, stream.unread(), format_index);
  stream.position += scanner.consumed();
  stream.at_end = stream.unread().empty();
  if (scanner.starved() && stream.kind == Stream::Kind::Input && stream.bytes->empty()) {
    call.report_misuse(FindingKind::MissingInput, Severity::Note, msg("libc-no-input"));
  }
}

void scan_string(NativeCall& call) {
  const std::string input = string_argument(call, 0);
  const Scanner scanner(call, input, 1);
}

constexpr auto kScanNatives = std::to_array<Native>({
    {"strtol", string_to<int64_t>},
    {"strtoll", string_to<int64_t>},
    {"strtoul", string_to<uint64_t>},
    {"strtoull", string_to<uint64_t>},
    {"strtof", string_to<float>},
    {"strtod", string_to<double>},
    {"scanf", [](NativeCall& call) { scan_stream(call, kStandardInput, 0); }},
    {"fscanf", [](NativeCall& call) { scan_stream(call, call.get<Address>(0), 1); }},
    {"sscanf", scan_string},
});

}  // namespace

Table scan_natives() { return kScanNatives; }

}  // namespace warpwalk::machine::library
