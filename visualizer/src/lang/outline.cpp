// Cuts tokens into directives and declarations by their brackets alone.
#include "lang/outline.h"

#include <algorithm>
#include <optional>
#include <span>

#include "lang/name_list.h"
#include "lang/preprocess/lexer.h"

namespace warpwalk::lang {
namespace {

Item item_of(std::span<const Token> tokens) {
  Item item{.begin = tokens.front().span.begin, .end = tokens.back().span.end};
  for (const Token& token : tokens) item.spelling.append(token.text).push_back(' ');
  return item;
}

Item directive_item(preprocessing::Lexer& lexer, const Token& hash) {
  std::vector<Token> line{hash};
  std::optional<Token> header;
  for (Token token = lexer.next_on_line(); token.kind != TokenKind::End;
       token = lexer.next_on_line()) {
    line.push_back(token);
    if (line.size() != 2 || !token.is("include")) continue;
    header = lexer.header_name();
    if (header) line.push_back(*header);
  }

  Item item = item_of(line);
  item.kind = Item::Kind::Directive;
  if (header) {
    const std::string_view path = header->text.substr(1, header->text.size() - 2);
    item.kind = header->text[0] == '"' ? Item::Kind::Include : Item::Kind::SystemInclude;
    item.name = path.substr(path.find_last_of("/\\") + 1);
  } else if (line.size() > 2 && line[1].is("define")) {
    item.kind = Item::Kind::Macro;
    item.name = line[2].text;
  }
  return item;
}

// The name is the last word before the parameters, the value or the body.
Item declaration_item(std::span<const Token> tokens) {
  Item item = item_of(tokens);
  bool in_attribute = false;
  for (const Token& token : tokens) {
    if (in_attribute || is_listed(token.text, "__launch_bounds__ __align__ alignas ")) {
      in_attribute = !token.is(")");
    } else if (token.is("__global__")) {
      item.kind = Item::Kind::Kernel;
    } else if (token.kind == TokenKind::Identifier) {
      item.name = token.text;
    } else if (is_listed(token.text, "( [ { = ; ")) {
      break;
    }
  }
  return item;
}

}  // namespace

std::vector<Item> outline(std::string_view text) {
  Sources sources;
  preprocessing::Lexer lexer(sources, sources.add("", ""), text);
  std::vector<Item> items;
  std::vector<Token> open;  // the declaration so far
  int depth = 0;
  try {
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
      if (token.starts_line && token.is("#")) {
        // An #include is listed wherever it is, as a forgotten `}` leaves it inside a function.
        Item directive = directive_item(lexer, token);
        if (depth == 0 || directive.kind == Item::Kind::Include) items.push_back(directive);
        continue;
      }
      if (open.empty() && token.is(";") && !items.empty()) {  // as after a struct
        items.back().end = token.span.end;
        continue;
      }
      open.push_back(token);
      if (token.is("{")) ++depth;
      if (token.is("}")) depth = std::max(depth - 1, 0);
      if (depth > 0 || !(token.is(";") || token.is("}"))) continue;
      items.push_back(declaration_item(open));
      open.clear();
    }
  } catch (const Rejection&) {
    return items;  // a comment never ends, and compiling the file will say so
  }
  if (open.empty()) return items;
  items.push_back(declaration_item(open));
  items.back().unclosed = depth > 0;
  return items;
}

Part find_part(std::string_view text, std::string_view name, std::string_view comment) {
  const std::string opener = std::string(comment) + " [" + std::string(name) + "]";
  const std::string closer = std::string(comment) + " [/" + std::string(name) + "]";
  Part part;
  for (size_t at = 0; at < text.size();) {
    const size_t end = std::min(text.find('\n', at), text.size());
    std::string_view line = text.substr(at, end - at);
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    if (line == opener && part.begin == 0) part.begin = end;
    if (line == closer && part.begin != 0) part = {part.begin, at, true};
    at = end + 1;
  }
  return part.marked ? part : Part{.end = text.size()};
}

}  // namespace warpwalk::lang
