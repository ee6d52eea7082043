// A recursive-descent parser. Each function has its rule above it.
#include "text/fluent.h"

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <string>

#include "text/layout.h"

namespace warpwalk::text::fluent {
namespace {

void dedent(Pattern& pattern, const std::vector<size_t>& indents) {
  size_t shared = SIZE_MAX;
  for (const size_t each : indents) shared = std::min(shared, pattern[each].text.size());
  for (const size_t each : indents) pattern[each].text.remove_prefix(shared);
}

class Parser {
 public:
  explicit Parser(std::string_view source) : rest_(source) {}

  // entry = pattern ("." name "=" pattern)*
  Entry entry() {
    Entry entry{{"", pattern()}};
    while (take(".")) {
      const std::string_view attribute = name();
      expect("=");
      entry[attribute] = pattern();
    }
    if (!rest_.empty()) fail("an attribute");
    return entry;
  }

 private:
  // pattern = (text | placeable | line end)*
  // It ends before a line that starts with one of `.[*}`. The blanks around it are dropped, and so
  // is the indentation that its lines share.
  Pattern pattern() {
    Pattern pattern;
    std::vector<size_t> indents;  // which elements are a line's indentation
    bool ends_in_text = false;
    advance(rest_.find_first_not_of(' '));
    while (!rest_.empty()) {
      if (rest_.starts_with('\n')) {
        const std::string_view gap = skip_blanks();
        if (at_end_of_pattern()) break;
        if (!pattern.empty())
          pattern.insert(pattern.end(), std::ranges::count(gap, '\n'), {.text = "\n"});
        indents.push_back(pattern.size());
        pattern.push_back({.text = gap.substr(gap.rfind('\n') + 1)});
        continue;
      }
      ends_in_text = !rest_.starts_with('{');
      pattern.push_back(ends_in_text ? Element{.text = advance(rest_.find_first_of("{\n"))}
                                     : placeable());
    }
    if (ends_in_text) pattern.back().text = without_trailing_spaces(pattern.back().text);
    dedent(pattern, indents);
    return pattern;
  }

  // placeable = "{" expression ("->" variants)? "}"
  Element placeable() {
    expect("{");
    Element element = expression();
    if (take("->")) element.variants = variants();
    expect("}");
    return element;
  }

  // variants = ("*"? "[" name "]" pattern)+
  std::vector<Variant> variants() {
    std::vector<Variant> variants;
    do {
      const bool is_default = take("*");
      expect("[");
      const std::string_view key = name();
      expect("]");
      variants.push_back({key, is_default, pattern()});
    } while (!rest_.empty() && !rest_.starts_with('}'));
    if (std::ranges::none_of(variants, &Variant::is_default)) fail("a default variant");
    return variants;
  }

  // expression = '"' text '"' | "$" name | name "(" expression ")" | name ("." name)?
  Element expression() {
    if (take("\"")) {
      const std::string_view text = advance(rest_.find('"'));
      expect("\"");
      return {.text = text};
    }
    if (take("$")) return {.kind = Element::Kind::Variable, .text = name()};
    const std::string_view id = name();
    if (take("(")) {
      Element argument = expression();
      argument.function = id;
      expect(")");
      return argument;
    }
    return {.kind = Element::Kind::Reference, .text = id, .attribute = take(".") ? name() : ""};
  }

  std::string_view name() {
    skip_blanks();
    const auto ends_name = [](unsigned char character) {
      return std::isalnum(character) == 0 && character != '_' && character != '-';
    };
    const size_t length = std::ranges::find_if(rest_, ends_name) - rest_.begin();
    if (length == 0) fail("a name");
    return advance(length);
  }

  [[nodiscard]] bool at_end_of_pattern() const {
    return rest_.empty() || std::string_view(".[*}").find(rest_.front()) != std::string_view::npos;
  }

  std::string_view advance(size_t length) {
    const std::string_view passed = rest_.substr(0, length);
    rest_.remove_prefix(passed.size());
    return passed;
  }

  std::string_view skip_blanks() { return advance(rest_.find_first_not_of(" \n")); }

  bool take(std::string_view token) {
    skip_blanks();
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  void expect(std::string_view token) {
    if (!take(token)) fail(token);
  }

  [[noreturn]] void fail(std::string_view wanted) const {
    throw std::invalid_argument("a catalogue lacks " + std::string(wanted) +
                                " before: " + std::string(rest_.substr(0, rest_.find('\n'))));
  }

  std::string_view rest_;
};

// An entry's later lines are blank, are indented, or start with Fluent's own punctuation.
size_t end_of_entry(std::string_view file) {
  constexpr std::string_view kContinuing = "\n .[*{}";
  size_t end = file.find('\n');
  while (end < file.size() - 1 && kContinuing.find(file[end + 1]) != std::string_view::npos)
    end = file.find('\n', end + 1);
  return std::min(end, file.size());
}

}  // namespace

std::map<std::string_view, std::string_view> split_entries(std::string_view file) {
  std::map<std::string_view, std::string_view> entries;
  while (!file.empty()) {
    const std::string_view entry = file.substr(0, end_of_entry(file));
    file.remove_prefix(std::min(entry.size() + 1, file.size()));
    const size_t equals = entry.find('=');
    if (entry.starts_with('#') || equals == std::string_view::npos) continue;
    entries[entry.substr(0, entry.find_first_of(" ="))] = entry.substr(equals + 1);
  }
  return entries;
}

Entry parse_entry(std::string_view source) { return Parser(source).entry(); }

}  // namespace warpwalk::text::fluent
