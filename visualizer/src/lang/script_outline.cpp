// A Python script's top-level statements. One goes on through its decorators, its indented lines
// and its `else`, and a line goes on through its brackets and strings.
#include <algorithm>
#include <string>

#include "lang/outline.h"

namespace warpwalk::lang {
namespace {

struct LogicalLine {
  std::string code;  // without its comments, and with no space but one between two words
  size_t begin = 0;
  size_t end = 0;
  bool indented = false;
};

bool is_in_python_name(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return byte >= 0x80 || c == '_' || (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') ||
         (c >= 'A' && c <= 'Z');
}

std::string_view leading_name(std::string_view code) {
  return code.substr(0, std::ranges::find_if_not(code, is_in_python_name) - code.begin());
}

// One that is never closed ends with its line, or if its quotes are triple, with the file.
size_t end_of_python_string(std::string_view text, size_t at) {
  const bool triple = text.substr(at, 3) == std::string(3, text[at]);
  const std::string_view quotes = text.substr(at, triple ? 3 : 1);
  for (at += quotes.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text.substr(at).starts_with(quotes)) return at + quotes.size();
    if (text[at] == '\n' && !triple) return at;
  }
  return text.size();
}

// Moves `at` past the line. Its code is empty if it is blank.
LogicalLine read_logical_line(std::string_view text, size_t& at) {
  LogicalLine line{.begin = at, .indented = text[at] == ' ' || text[at] == '\t'};
  for (int depth = 0; at < text.size() && (text[at] != '\n' || depth > 0);) {
    const char c = text[at];
    if (c == '#') {
      at = std::min(text.find('\n', at), text.size());
    } else if (c == ' ' || c == '\t' || c == '\n' || c == '\\') {
      at += text.substr(at, 2) == "\\\n" ? 2 : 1;
    } else {
      if (c == '(' || c == '[' || c == '{') ++depth;
      if (c == ')' || c == ']' || c == '}') --depth;
      const bool apart = !line.code.empty() && at > line.end;
      if (apart && is_in_python_name(line.code.back()) && is_in_python_name(c)) line.code += ' ';
      line.end = c == '"' || c == '\'' ? end_of_python_string(text, at) : at + 1;
      line.code += text.substr(at, line.end - at);
      at = line.end;
    }
  }
  ++at;
  return line;
}

// What a statement defines. One that only acts is known by its code.
std::string name_of_statement(std::string_view code) {
  const std::string_view word = leading_name(code);
  const std::string_view rest = code.substr(word.size());
  if (word == "def" || word == "class") {
    return std::string(leading_name(rest.substr(rest.empty() ? 0 : 1)));
  }
  if (code.starts_with("if __name__==")) return "main";
  return std::string(rest.starts_with('=') ? word : code);
}

bool continues_statement(const LogicalLine& line) {
  const std::string_view word = leading_name(line.code);
  return line.indented || word == "else" || word == "elif" || word == "except" || word == "finally";
}

}  // namespace

std::vector<Item> outline_script(std::string_view text) {
  std::vector<Item> items;
  bool decorated = false;  // the last line was a decorator
  for (size_t at = 0; at < text.size();) {
    const LogicalLine line = read_logical_line(text, at);
    const bool docstring = items.empty() && line.code.starts_with('"');
    if (line.code.empty() || docstring) continue;
    const bool heading = items.empty() || !continues_statement(line);
    if (heading && !decorated) items.push_back({.begin = static_cast<uint32_t>(line.begin)});
    Item& item = items.back();
    item.spelling += line.code + '\n';
    item.end = static_cast<uint32_t>(line.end);
    if (!heading) continue;
    const std::string_view word = leading_name(line.code);
    decorated = line.code.starts_with('@');
    if (word == "import" || word == "from") {
      item.kind = Item::Kind::SystemInclude;
    } else if (!decorated) {
      item.name = name_of_statement(line.code);
    }
  }
  return items;
}

}  // namespace warpwalk::lang
