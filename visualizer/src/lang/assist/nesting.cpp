// Code that is being typed has no grammar to go by, so these go by brackets and a few keywords.
#include "lang/assist/nesting.h"

#include <algorithm>

#include "lang/name_list.h"
#include "lang/parse/cursor.h"

namespace warpwalk::lang::assist {
namespace {

bool is_opener(const Token& token) { return token.is("(") || token.is("[") || token.is("{"); }
bool is_closer(const Token& token) { return token.is(")") || token.is("]") || token.is("}"); }

// The partner of a closing bracket or of the `>` after template arguments, or `earliest`.
size_t group_start(std::span<const Token> tokens, size_t closer, size_t earliest) {
  const bool angled = tokens[closer].is(">");
  int depth = 0;
  for (size_t at = closer; at > earliest; --at) {
    const Token& token = tokens[at];
    if (angled ? token.is(">") : is_closer(token)) ++depth;
    if ((angled ? token.is("<") : is_opener(token)) && --depth == 0) return at;
  }
  return earliest;
}

// As opposed to an array's size.
bool ends_captures(std::span<const Token> tokens, size_t at) {
  if (!tokens[at].is("]")) return false;
  const size_t opener = group_start(tokens, at, 0);
  return opener > 0 && !is_plain_name(tokens[opener - 1]) && !tokens[opener - 1].is("]");
}

// As opposed to a list of values or of enumerators.
bool opens_block(std::span<const Token> tokens, size_t brace, const Level& outer) {
  if (brace == 0 || is_listed(tokens[brace - 1].text, ") const mutable noexcept override "))
    return true;
  if (ends_captures(tokens, brace - 1)) return true;
  if (!outer.block) return false;
  if (brace == outer.statement || is_listed(tokens[brace - 1].text, "} : try ")) return true;
  const auto has = [&](std::string_view words) {
    return std::ranges::any_of(tokens.subspan(outer.statement, brace - outer.statement),
                               [&](const Token& each) { return is_listed(each.text, words); });
  };
  return has("struct class union namespace extern -> ") && !has("enum ") &&
         !tokens[brace - 1].is("=");
}

void close_level(std::span<const Token> tokens, size_t closer, std::vector<Level>& levels) {
  const bool brace = tokens[closer].is("}");
  while (brace && levels.size() > 1 && !tokens[levels.back().opener].is("{")) levels.pop_back();
  if (levels.size() == 1 || (!brace && levels.back().block)) return;
  const Level closed = levels.back();
  levels.pop_back();
  // The `while` of a `do` belongs to the statement that began with the body.
  const bool body_of_do = closed.opener > 0 && tokens[closed.opener - 1].is("do");
  if ((closed.block || closed.header) && !body_of_do) levels.back().statement = closer + 1;
}

void end_statement(size_t semicolon, std::vector<Level>& levels) {
  if (Level& level = levels.back(); level.header) {
    if (level.init_end == 0) level.init_end = semicolon + 1;
    return;
  }
  levels.resize(innermost_block(levels) + 1);
  levels.back().statement = semicolon + 1;
}

}  // namespace

bool is_plain_name(const Token& token) {
  return cxx::Word{.text = token.text, .kind = token.kind}.is_name();
}

std::string_view closer_of(const Token& opener) {
  if (opener.is("{")) return "}";
  return opener.is("(") ? ")" : "]";
}

std::vector<Level> levels_at(std::span<const Token> tokens, size_t at) {
  std::vector<Level> levels(1);
  for (size_t i = 0; i < at; ++i) {
    const Token& token = tokens[i];
    if (is_opener(token)) {
      const bool header =
          token.is("(") && i > 0 && is_listed(tokens[i - 1].text, "for if constexpr while switch ");
      levels.push_back({.opener = i,
                        .block = token.is("{") && opens_block(tokens, i, levels.back()),
                        .statement = i + 1,
                        .header = header});
    } else if (is_closer(token)) {
      close_level(tokens, i, levels);
    } else if (token.is(";")) {
      end_statement(i, levels);
    } else if (token.is("else") || token.is("do")) {
      levels.back().statement = i + 1;
    }
  }
  return levels;
}

size_t innermost_block(std::span<const Level> levels) {
  size_t index = levels.size() - 1;
  while (!levels[index].block) --index;
  return index;
}

size_t past_group(std::span<const Token> tokens, size_t opener) {
  const std::string_view closer = closer_of(tokens[opener]);
  int depth = 0;
  for (size_t at = opener; at + 1 < tokens.size(); ++at) {
    if (tokens[at].is(tokens[opener].text)) ++depth;
    if (tokens[at].is(closer) && --depth == 0) return at + 1;
  }
  return tokens.size() - 1;
}

bool lacks_semicolon(std::span<const Token> tokens, size_t at) {
  if (at < 2 || !tokens[at].starts_line || tokens[at].kind != TokenKind::Identifier) return false;
  const Token& last = tokens[at - 1];
  if (!is_plain_name(last) && last.kind != TokenKind::Number && !last.is(")") && !last.is("]"))
    return false;
  if (last.is("]") && !tokens[at - 2].is("]")) return true;
  size_t start = at;
  while (start > 0 && !is_listed(tokens[start - 1].text, "; { } ")) {
    if (tokens[start - 1].is("=")) return true;
    if (is_opener(tokens[start - 1])) return false;
    start = is_closer(tokens[start - 1]) ? group_start(tokens, start - 1, 0) : start - 1;
  }
  return is_plain_name(tokens[start]) && tokens[start + 1].is("(") &&
         past_group(tokens, start + 1) == at;
}

size_t operand_start(std::span<const Token> tokens, size_t end, size_t earliest) {
  size_t start = end;
  while (start > earliest) {
    const Token& last = tokens[start - 1];
    const bool ends_arguments = last.is(">") && start < end && tokens[start].is("(") &&
                                group_start(tokens, start - 1, earliest) > earliest;
    if (last.is(")") || last.is("]") || ends_arguments) {
      start = group_start(tokens, start - 1, earliest);
      continue;
    }
    if (!is_plain_name(last) && !is_listed(last.text, "this *_cast ")) break;
    --start;
    if (start == earliest || !is_listed(tokens[start - 1].text, ". -> :: ")) break;
    --start;
  }
  return start;
}

}  // namespace warpwalk::lang::assist
