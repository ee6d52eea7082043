// Reading and skipping words, and reporting one that is out of place.
#include "lang/parse/cursor.h"

#include <algorithm>
#include <array>
#include <string>
#include <unordered_set>

#include "lang/model/limits.h"
#include "lang/model/support.h"

namespace warpwalk::lang::cxx {

bool Word::is_name() const {
  static const std::unordered_set<std::string_view> kKeywords{"alignas",       "alignof",
                                                              "asm",           "auto",
                                                              "bool",          "break",
                                                              "case",          "catch",
                                                              "char",          "class",
                                                              "const",         "const_cast",
                                                              "constexpr",     "continue",
                                                              "decltype",      "default",
                                                              "delete",        "do",
                                                              "double",        "dynamic_cast",
                                                              "else",          "enum",
                                                              "explicit",      "extern",
                                                              "false",         "float",
                                                              "for",           "friend",
                                                              "goto",          "if",
                                                              "inline",        "int",
                                                              "long",          "mutable",
                                                              "namespace",     "new",
                                                              "noexcept",      "nullptr",
                                                              "operator",      "private",
                                                              "protected",     "public",
                                                              "register",      "reinterpret_cast",
                                                              "return",        "short",
                                                              "signed",        "sizeof",
                                                              "static",        "static_assert",
                                                              "static_cast",   "struct",
                                                              "switch",        "template",
                                                              "this",          "thread_local",
                                                              "throw",         "true",
                                                              "try",           "typedef",
                                                              "typeid",        "typename",
                                                              "typeof",        "union",
                                                              "unsigned",      "using",
                                                              "virtual",       "void",
                                                              "volatile",      "while",
                                                              "__global__",    "__device__",
                                                              "__host__",      "__shared__",
                                                              "__constant__",  "__managed__",
                                                              "__attribute__", "__launch_bounds__"};
  return kind == TokenKind::Identifier && !kKeywords.contains(text);
}

Cursor::Cursor(const std::vector<Token>& tokens) {
  constexpr std::string_view kOpeners = "([{";
  constexpr std::string_view kClosers = ")]}";
  std::array<std::vector<uint32_t>, 3> open;
  words_.reserve(tokens.size() + tokens.size() / 32);
  words_.push_back({.text = "", .span = tokens.front().span, .kind = TokenKind::Punctuator});
  for (const Token& token : tokens) {
    if (token.is("__restrict__")) {
      words_.back().restricted = true;
    } else if (token.kind != TokenKind::Punctuator) {
      auto place = words_.end();
      // In `float* __device__ row()`, the execution space belongs with the specifiers.
      if (token.is("__host__") || token.is("__device__") || token.is("__shared__")) {
        while (place[-1].is("*") || place[-1].is("&")) --place;
      }
      words_.insert(place, {.text = token.text,
                            .span = token.span,
                            .kind = token.kind,
                            .packing = token.packing,
                            .from_macro = token.from_macro});
    } else if (token.text.front() == '>') {
      for (size_t i = 0; i < token.text.size(); ++i) {
        words_.push_back(
            {token.text.substr(i, 1), token.span, token.kind, i + 1 < token.text.size()});
      }
    } else {
      const auto index = static_cast<uint32_t>(words_.size());
      words_.push_back({token.text, token.span, token.kind});
      if (const size_t kind = kOpeners.find(token.text.front()); kind < open.size())
        open[kind].push_back(index);
      if (const size_t kind = kClosers.find(token.text.front());
          kind < open.size() && !open[kind].empty()) {
        words_[open[kind].back()].closer = index;
        open[kind].pop_back();
      }
    }
  }
  for (const std::vector<uint32_t>& unclosed : open) {
    for (const uint32_t index : unclosed) words_[index].closer = words_.size() - 1;
  }
}

Scoped<int> Cursor::nest() {
  if (depth_ >= kMaxNesting) exceed(peek().span, msg("syntax-nesting"), kMaxNesting);
  return {depth_, depth_ + 1};
}

const Word& Cursor::next() {
  const Word& current = peek();
  if (++words_read_ > kMaxParsedTokens) {
    exceed(current.span, msg("syntax-expanded-size"), kMaxParsedTokens);
  }
  if (!at_end()) ++position;
  return current;
}

void Cursor::unexpected(const Message& wanted) const {
  if (at_end()) {
    reject(previous().span, msg("syntax-expected-at-end", {{"wanted", wanted}}));
  }
  reject(peek().span, msg("syntax-expected", {{"wanted", wanted}, {"found", punctuation().text}}));
}

void Cursor::require(std::string_view text) const {
  if (at(text)) return;
  // What is missing belongs after the last word, which may be lines above the next one.
  const Span last = previous().span;
  const Span gap{last.file, last.end, last.end};
  if (text == ";" && !at(")") && !at("]")) reject(gap, msg("syntax-missing-semicolon"));
  if (text == ";") reject(peek().span, msg("syntax-closes-nothing", {{"bracket", peek().text}}));
  if (at_end()) reject(gap, msg("syntax-expected-at-end", {{"wanted", text::code(text)}}));
  reject(gap,
         msg("syntax-expected", {{"wanted", text::code(text)}, {"found", punctuation().text}}));
}

void Cursor::expect(std::string_view text) {
  if (!accept(text)) require(text);
}

const Word& Cursor::expect_name(text::Id what) {
  if (peek().is_name()) return next();
  if (peek().kind == TokenKind::Identifier) {
    reject(peek().span,
           msg("syntax-keyword-as-name", {{"keyword", peek().text}, {"wanted", msg(what)}}));
  }
  unexpected(msg(what));
}

Cursor::Punctuation Cursor::punctuation() const {
  if (!peek().glued) return {peek().text};
  if (peek(1).glued) return {">>=", 3};
  return {peek(1).is(">") ? ">>" : ">=", 2};
}

uint32_t Cursor::after(uint32_t index) const {
  return std::min<uint32_t>((word(index).opens() ? word(index).closer : index) + 1,
                            words_.size() - 1);
}

void Cursor::skip_group() {
  if (peek().opens() && word(peek().closer).kind == TokenKind::End) {
    reject(peek().span, msg("syntax-never-closed", {{"bracket", peek().text}}));
  }
  position = after(position);
}

// To just past its `;`, or past the body of a function.
void Cursor::skip_declaration() {
  while (!accept(";")) {
    if (peek().closes()) expect(";");
    const bool braces = at("{");
    skip_group();
    if (braces && !at(",") && !at("{") && !at(";") && !at("(") && !at(".")) return;
  }
}

void Cursor::skip_handlers() {
  while (accept("catch")) {
    skip_group();
    skip_group();
  }
}

void Cursor::skip_statement() {
  std::vector<bool> pending;  // for each statement that is still open: is it an `if`, or a `do`?
  while (true) {
    if (at("if") || at("for") || at("while") || at("switch")) {
      if (next().is("if")) pending.push_back(true);
      accept("constexpr");
      skip_group();
      continue;
    }
    if (accept("do")) {
      pending.push_back(false);
      continue;
    }
    if (accept("try") || at("{")) {
      skip_group();
      skip_handlers();
    } else {
      while (!at(";") && !peek().closes()) skip_group();
      expect(";");
    }
    bool has_else = false;
    while (!pending.empty() && !has_else) {
      const bool is_if = pending.back();
      pending.pop_back();
      has_else = is_if && accept("else");
      if (!is_if) skip_declaration();
    }
    if (!has_else) return;
  }
}

Span Cursor::since(uint32_t start) const {
  return join(word(start).span, word(std::max(start, position - 1)).span);
}

}  // namespace warpwalk::lang::cxx
