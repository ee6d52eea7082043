// The printf family, which checks each argument against its conversion, and ostream's formatting.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>
#include <vector>

#include "machine/library/conversion.h"
#include "machine/library/library.h"
#include "machine/world.h"

namespace warpwalk::machine::library {
namespace {

std::string format_pointer(Address address) {
  return format_integer({.flags = "#", .length = "l", .letter = 'x'}, address);
}

void check_room(const NativeCall& call, int characters) {
  if (characters <= Conversion::kWidest) return;
  const Message too_wide =
      msg("format-too-wide", {{"width", characters}, {"limit", Conversion::kWidest}});
  throw Ending{Ending::Kind::Limit, 0, call.actor().site, too_wide, too_wide.advice()};
}

// `%g` drops trailing zeros, so any precision past the limit gives the same digits.
void check_precision(const NativeCall& call, Conversion& number) {
  if (number.is_one_of("gG") && number.flags.find('#') == std::string::npos)
    number.precision = std::min(number.precision, Conversion::kWidest);
  check_room(call, number.precision);
}

// A kernel's printf lays its arguments end to end, each aligned to its size, and the format alone
// says how to cut them apart again. So one wrong size shifts all that follow.
class PackedArguments {
 public:
  static constexpr size_t kMost = 32;

  explicit PackedArguments(const NativeCall& call) {
    for (size_t index = 1; index < call.count(); ++index) {
      const bool wide = lang::size_of(call.argument(index).scalar) == 8;
      if (wide && words_.size() % 2 == 1) words_.push_back(0);
      words_.push_back(call.get<uint32_t>(index));
      if (wide) words_.push_back(call.get<uint64_t>(index) >> 32U);
    }
  }

  uint64_t take(bool wide) {
    if (wide) next_ += next_ % 2;
    const uint64_t low = take_word();
    return wide ? (take_word() << 32U) | low : low;
  }

 private:
  uint64_t take_word() { return next_++ < words_.size() ? words_[next_ - 1] : 0; }

  std::vector<uint32_t> words_;
  size_t next_ = 0;
};

class Printer {
 public:
  // The `v` functions have a va_list after the format. It carries no types to check.
  Printer(NativeCall& call, size_t format_index) : call_(&call), next_(format_index + 1) {
    if (call.name().starts_with('v')) list_ = call.get<Address>(next_++);
    if (call.on_device()) packed_.emplace(call);
    const std::string whole = string_argument(call, format_index);
    for (std::string_view format = whole; !format.empty();) {
      const std::string_view plain = format.substr(0, format.find('%'));
      text_ += plain;
      format.remove_prefix(plain.size());
      if (!format.empty()) text_ += convert(take_conversion(format));
    }
    call.spend(text_.size());
    if (packed_ && taken_ > PackedArguments::kMost) {
      call.report_misuse(
          FindingKind::FormatMismatch, Severity::Error,
          msg("format-too-many-values", {{"limit", PackedArguments::kMost}, {"values", taken_}}));
    }
    if (next_ < call.count()) {
      call.report_misuse(FindingKind::FormatMismatch, Severity::Note,
                         msg("format-spare-arguments", {{"count", call.count() - next_}}));
    }
  }

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] size_t arguments_taken() const { return taken_; }

 private:
  std::string convert(Conversion conversion) {
    if (conversion.letter == '%') return "%";
    if (packed_ && !conversion.works_on_device()) return pass_over(conversion);
    if ((conversion.letter == '$' && conversion.width > 0) ||
        (conversion.text == "%n" && next_ < call_->count())) {
      call_->unsupported(msg("format-unsupported", {{"conversion", conversion.text}}));
    }
    if (!conversion.is_integer() && !conversion.is_real() && !conversion.is_one_of("csp")) {
      call_->report_misuse(FindingKind::FormatMismatch, Severity::Note, msg("format-lone-percent"));
      return std::string(conversion.text);
    }
    if (!list_ && next_ + conversion.stars() >= call_->count()) {
      call_->report_misuse(FindingKind::FormatMismatch, Severity::Error,
                           msg("format-no-argument", {{"conversion", conversion.text}}),
                           msg("format-prints-garbage"));
      return "";
    }
    if (conversion.width == Conversion::kStar) {
      const int width = star(conversion);
      if (width < 0) conversion.flags += '-';
      conversion.width = std::abs(width);
    }
    if (conversion.precision == Conversion::kStar) {
      conversion.precision = std::max(star(conversion), Conversion::kAbsent);
    }
    check_room(*call_, conversion.width);
    if (conversion.is_integer() || conversion.is_real()) check_precision(*call_, conversion);
    const std::optional<uint64_t> bits = take(conversion);
    return bits ? render(conversion, *bits) : "";
  }

  // A conversion that only the host has stays as it is, and its argument goes to the next one.
  std::string pass_over(const Conversion& conversion) {
    next_ += conversion.stars() + 1;
    const size_t index = next_ - 1;
    Message remedy = msg("format-give-in-order");
    if (conversion.precision == Conversion::kStar) {
      remedy = msg("format-write-precision");
    } else if (conversion.letter != '$' && index < call_->count()) {
      remedy = msg("format-use", {{"conversion", right_conversion(index)}});
    }
    const Message absent = msg("format-not-on-device", {{"conversion", conversion.text}});
    call_->report_misuse(FindingKind::FormatMismatch, Severity::Error, absent,
                         text::sentences({absent.advice(), remedy}));
    return std::string(conversion.text);
  }

  int star(const Conversion& conversion) {
    const auto count =
        static_cast<int32_t>(take({.text = conversion.text, .letter = 'd'}).value_or(0));
    return std::max(count, -INT32_MAX);
  }

  // The next argument's bits, unless there is no sense in printing them.
  std::optional<uint64_t> take(const Conversion& conversion) {
    if (list_) {
      const Address slot = std::exchange(*list_, *list_ + sizeof(uint64_t));
      const bool is_int = conversion.is_one_of("cdiouxX") && conversion.integer_bytes() < 8;
      if (is_int) return call_->load<uint32_t>(slot);
      return call_->load<uint64_t>(slot);
    }
    const size_t index = next_++;
    check(conversion, index);
    ++taken_;
    const auto own = call_->get<uint64_t>(index);
    const bool wide =
        conversion.is_integer() ? conversion.integer_bytes() == 8 : conversion.letter != 'c';
    const uint64_t bits = packed_ ? packed_->take(wide) : own;
    if (conversion.letter == 's' && (!is_pointer(index) || bits != own)) return std::nullopt;
    return bits;
  }

  std::string render(const Conversion& conversion, uint64_t bits) {
    if (conversion.is_real()) return format_real(conversion, std::bit_cast<double>(bits));
    if (conversion.is_integer()) return format_integer(conversion, bits);
    if (conversion.letter == 'c') return pad_text(conversion, {static_cast<char>(bits)});
    if (conversion.letter == 'p')
      return pad_text(conversion, bits == 0 ? "(nil)" : format_pointer(bits));
    const uint64_t longest =
        conversion.precision < 0 ? UINT64_MAX : static_cast<uint64_t>(conversion.precision);
    constexpr std::string_view kNull = "(null)";  // glibc prints all of it or none
    if (bits == 0) return pad_text(conversion, std::string(longest < kNull.size() ? "" : kNull));
    return pad_text(conversion, call_->read_string(bits, longest).value_or(""));
  }

  void check(const Conversion& conversion, size_t index) {
    const bool is_real = lang::is_float(call_->argument(index).scalar);
    const bool is_wide = lang::size_of(call_->argument(index).scalar) == 8;
    if (conversion.is_real()) {
      if (!is_real) mismatch(Severity::Error, conversion, msg("format-a-real"), index);
    } else if (conversion.letter == 's') {
      if (!is_pointer(index)) mismatch(Severity::Error, conversion, msg("format-a-string"), index);
    } else if (conversion.letter == 'p') {
      if (is_real || !is_wide)
        mismatch(Severity::Error, conversion, msg("format-a-pointer"), index);
    } else if (is_real) {
      mismatch(Severity::Error, conversion, msg("format-an-integer"), index);
    } else if (is_wide != (conversion.integer_bytes() == 8)) {
      mismatch(width_severity(index), conversion, msg("format-bits", {{"bits", is_wide ? 32 : 64}}),
               index);
    }
  }

  // The host passes each integer in 64 bits, so a small one survives the wrong width. The device
  // packs its arguments, so there the wrong width also shifts all that follow.
  [[nodiscard]] Severity width_severity(size_t index) const {
    const auto value = call_->get<int64_t>(index);
    const bool is_wide = lang::size_of(call_->argument(index).scalar) == 8;
    const bool survives = value >= (is_wide ? INT32_MIN : 0) && value <= INT32_MAX;
    const bool shifts = call_->on_device() && (!is_wide || index + 1 < call_->count());
    return survives && !shifts ? Severity::Note : Severity::Warning;
  }

  [[nodiscard]] bool is_pointer(size_t index) const {
    const lang::Type::Kind kind = call_->program().types[call_->argument(index).type].kind;
    return kind == lang::Type::Kind::Pointer || kind == lang::Type::Kind::Array;
  }

  [[nodiscard]] std::string_view right_conversion(size_t index) const {
    return is_pointer(index) ? "%p"
                             : conversion_for(call_->argument(index).scalar, call_->on_device());
  }

  void mismatch(Severity severity, const Conversion& conversion, const Message& expected,
                size_t index) {
    report_mismatch(*call_, severity, conversion, expected, index,
                    msg("format-converts-nothing", {{"conversion", right_conversion(index)},
                                                    {"function", call_->called_name()}}));
  }

  NativeCall* call_;
  size_t next_;
  size_t taken_ = 0;
  std::optional<Address> list_;
  std::optional<PackedArguments> packed_;
  std::string text_;
};

void print_to_output(NativeCall& call) {
  if (call.on_device() && call.get<Address>(0) == 0) return call.give(-1);
  const Printer printer(call, 0);
  call.print(Channel::Out, printer.text());
  // The device's printf returns the number of arguments that its format took.
  call.give(call.on_device() ? printer.arguments_taken() : printer.text().size());
}

void print_to_stream(NativeCall& call) {
  Stream& stream = stream_at(call, call.get<Address>(0));
  const Printer printer(call, 1);
  call.give(write_stream(call, stream, printer.text()) ? static_cast<int>(printer.text().size())
                                                       : -1);
}

void print_to_string(NativeCall& call) {
  const Printer printer(call, 1);
  write_string(call, call.get<Address>(0), printer.text());
  call.give(printer.text().size());
}

void print_bounded(NativeCall& call) {
  const Printer printer(call, 2);
  const std::string& text = printer.text();
  if (const auto room = call.get<uint64_t>(1); room > 0) {
    const auto kept = static_cast<size_t>(std::min<uint64_t>(room - 1, text.size()));
    write_string(call, call.get<Address>(0), text.substr(0, kept));
  }
  call.give(text.size());
}

// The values of std::ios_base's flags in the prelude's <iostream>.
enum StreamFlag : uint16_t {
  kFixed = 0x4,
  kHex = 0x8,
  kInternal = 0x10,
  kLeft = 0x20,
  kOct = 0x40,
  kScientific = 0x100,
  kShowBase = 0x200,
  kShowPoint = 0x400,
  kShowPositive = 0x800,
  kUppercase = 0x4000,
};

char stream_letter(uint32_t flags, lang::Scalar type) {
  const std::string_view letters = (flags & kUppercase) != 0 ? "GfEAX" : "gfeax";
  if (lang::is_float(type)) {
    return letters[((flags & kFixed) != 0 ? 1U : 0U) + ((flags & kScientific) != 0 ? 2U : 0U)];
  }
  if ((flags & kHex) != 0) return letters[4];
  if ((flags & kOct) != 0) return 'o';
  return lang::is_signed(type) ? 'd' : 'u';
}

// __put_number and __put_text begin with (file, flags, width, fill).
void put_padded(NativeCall& call, std::string text, size_t sign_length) {
  const auto flags = call.get<uint32_t>(1);
  check_room(call, call.get<int32_t>(2));
  const auto width = static_cast<size_t>(std::max(call.get<int32_t>(2), 0));
  if (text.size() < width) {
    size_t place = (flags & kInternal) != 0 ? sign_length : 0;
    if ((flags & kLeft) != 0) place = text.size();
    text.insert(place, width - text.size(), call.get<char>(3));
  }
  call.spend(text.size());
  call.give(write_stream(call, stream_at(call, call.get<Address>(0)), text));
}

// (..., precision, value)
void put_number(NativeCall& call) {
  const auto flags = call.get<uint32_t>(1);
  const lang::Scalar type = call.argument(5).scalar;
  Conversion conversion{.length = lang::size_of(type) == 8 ? "l" : "",
                        .letter = stream_letter(flags, type)};
  if ((flags & kShowPositive) != 0) conversion.flags += '+';
  if ((flags & (conversion.is_real() ? kShowPoint : kShowBase)) != 0) conversion.flags += '#';
  if (conversion.is_one_of("eEfgG")) {
    conversion.precision = std::max(call.get<int32_t>(4), Conversion::kAbsent);
    check_precision(call, conversion);
  }
  const std::string text = conversion.is_real() ? format_real(conversion, call.get<double>(5))
                                                : format_integer(conversion, call.get<uint64_t>(5));
  const size_t sign_length = text[0] == '-' || text[0] == '+' ? 1 : 0;
  put_padded(call, text, text.starts_with("0x") ? 2 : sign_length);
}

// (..., bytes, size)
void put_text(NativeCall& call) {
  put_padded(call, read_bytes(call, call.get<Address>(4), call.get<uint64_t>(5)).value_or(""), 0);
}

constexpr auto kPrintNatives = std::to_array<Native>({
    {"printf", print_to_output},
    {"fprintf", print_to_stream},
    {"sprintf", print_to_string},
    {"snprintf", print_bounded},
    {"vprintf", print_to_output},
    {"vfprintf", print_to_stream},
    {"vsprintf", print_to_string},
    {"vsnprintf", print_bounded},
    {"__put_number", put_number},
    {"__put_text", put_text},
});

}  // namespace

Table print_natives() { return kPrintNatives; }

}  // namespace warpwalk::machine::library
