// C++'s preprocessing tokens, read leniently where code from web pages and Windows needs it.
#include "lang/preprocess/lexer.h"

#include <array>
#include <cstdio>
#include <string>
#include <utility>

#include "lang/diagnostics.h"
#include "lang/preprocess/characters.h"
#include "text/unicode.h"

namespace warpwalk::lang::preprocessing {
namespace {

constexpr size_t kNowhere = std::string_view::npos;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_word_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || is_digit(c) || c == '$';
}

bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

bool is_encoding_prefix(std::string_view word) {
  return word.empty() || word == "L" || word == "u" || word == "U" || word == "u8";
}

std::string_view operator_named(std::string_view word) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kNames = {{
      {"and", "&&"},
      {"or", "||"},
      {"not", "!"},
      {"xor", "^"},
      {"bitand", "&"},
      {"bitor", "|"},
      {"compl", "~"},
      {"not_eq", "!="},
      {"and_eq", "&="},
      {"or_eq", "|="},
      {"xor_eq", "^="},
  }};
  for (const auto& [name, spelling] : kNames) {
    if (word == name) return spelling;
  }
  return {};
}

size_t punctuator_length(std::string_view text) {
  static constexpr std::array<std::string_view, 28> kLongestFirst = {
      "<<<", "<=>", "<<=", ">>=", "...", "->*", "::", "->", "++", "--", "<<", ">>", "<=", ">=",
      "==",  "!=",  "&&",  "||",  "+=",  "-=",  "*=", "/=", "%=", "&=", "|=", "^=", "##", ".*"};
  if (std::string_view("(),;{}[]?~").find(text[0]) != kNowhere) return 1;
  for (const std::string_view spelling : kLongestFirst) {
    if (spelling[0] == text[0] && text.starts_with(spelling)) return spelling.size();
  }
  return std::string_view("<>=!&|+-*/%^#.:").find(text[0]) != kNowhere ? 1 : 0;
}

}  // namespace

Token Lexer::next() {
  for (skip_space(); peek() == '\n'; skip_space()) {
    ++at_;
    starts_line_ = follows_space_ = true;
  }
  return next_on_line();
}

Token Lexer::next_on_line() {
  skip_space();
  const char first = peek();
  if (at_ == text_.size() || first == '\n') return {.text = {}, .span = span_from(at_)};
  if (is_digit(first) || (first == '.' && is_digit(peek(1)))) return number();
  if (letter_length(at_) > 0) return word();
  if (first == '"' || first == '\'') return quoted(at_);
  return punctuator();
}

std::optional<Token> Lexer::header_name() {
  skip_space();
  if (peek() != '<' && peek() != '"') return std::nullopt;
  const size_t begin = at_;
  const size_t end = text_.find_first_of(peek() == '<' ? ">\n" : "\"\n", begin + 1);
  if (end == kNowhere || text_[end] == '\n') return std::nullopt;
  at_ = end + 1;
  return finish(TokenKind::String, begin);
}

Span Lexer::span_from(size_t begin) const {
  return {file_, static_cast<uint32_t>(begin), static_cast<uint32_t>(at_)};
}

// A backslash joins two lines. Like GCC, we forgive blanks after it.
size_t Lexer::splice_length(size_t at) const {
  if (at >= text_.size() || text_[at] != '\\') return 0;
  for (size_t end = at + 1; end < text_.size();) {
    const text::CodePoint next = text::first_code_point(text_.substr(end));
    end += next.length;
    if (next.value == '\n') return end - at;
    if (next.value != ' ' && next.value != '\t' && !is_unusual_space(next.value)) break;
  }
  return 0;
}

size_t Lexer::letter_length(size_t at) const {
  if (at >= text_.size()) return 0;
  if (is_ascii(text_[at])) return is_word_character(text_[at]) ? 1 : 0;
  const text::CodePoint letter = text::first_code_point(text_.substr(at));
  return is_unusual_letter(letter.value) ? letter.length : 0;
}

void Lexer::skip_space() {
  while (true) {
    const char c = peek();
    if (c == ' ' || c == '\t' || c == '\f' || c == '\v') {
      ++at_;
    } else if (c == '/' && peek(1) == '/') {
      skip_line_comment();
    } else if (c == '/' && peek(1) == '*') {
      skip_block_comment();
    } else if (const size_t splice = splice_length(at_); splice > 0) {
      at_ += splice;
      continue;
    } else if (is_ascii(c)) {
      return;
    } else {
      const text::CodePoint unusual = text::first_code_point(text_.substr(at_));
      if (!is_unusual_space(unusual.value)) return;
      at_ += unusual.length;
    }
    follows_space_ = true;
  }
}

void Lexer::skip_line_comment() {
  while (at_ < text_.size() && text_[at_] != '\n') at_ += std::max<size_t>(splice_length(at_), 1);
}

void Lexer::skip_block_comment() {
  const size_t end = text_.find("*/", at_ + 2);
  at_ += 2;
  if (end == kNowhere) reject(span_from(at_ - 2), msg("lex-open-comment"));
  at_ = end + 2;
}

Token Lexer::finish(TokenKind kind, size_t begin) {
  return {.text = text_.substr(begin, at_ - begin),
          .span = span_from(begin),
          .kind = kind,
          .starts_line = std::exchange(starts_line_, false),
          .follows_space = std::exchange(follows_space_, false)};
}

Token Lexer::word() {
  const size_t begin = at_;
  std::string joined;  // only for a word that a backslash continues on the next line
  size_t piece = begin;
  while (true) {
    while (is_word_character(peek())) ++at_;
    if (const size_t letter = letter_length(at_); letter > 0) {
      at_ += letter;
      continue;
    }
    const size_t splice = splice_length(at_);
    if (splice == 0 || letter_length(at_ + splice) == 0) break;
    joined += text_.substr(piece, at_ - piece);
    piece = at_ += splice;
  }
  const std::string_view last = text_.substr(piece, at_ - piece);
  if (peek() == '"' || peek() == '\'') {
    if (is_encoding_prefix(last)) return quoted(begin);
    if (peek() == '"' && last.ends_with('R') &&
        is_encoding_prefix(last.substr(0, last.size() - 1))) {
      return raw_string(begin);
    }
  }
  Token token = finish(TokenKind::Identifier, begin);
  if (!joined.empty()) token.text = sources_->keep(joined.append(last));
  if (const std::string_view spelling = operator_named(token.text); !spelling.empty()) {
    token.text = spelling;
    token.kind = TokenKind::Punctuator;
  }
  return token;
}

Token Lexer::number() {
  const size_t begin = at_++;
  while (true) {
    const char c = peek();
    const bool exponent_sign =
        (c == '+' || c == '-') && std::string_view("eEpP").find(text_[at_ - 1]) != kNowhere;
    const bool separator = c == '\'' && is_word_character(peek(1));
    if (!is_word_character(c) && c != '.' && !exponent_sign && !separator) break;
    ++at_;
  }
  return finish(TokenKind::Number, begin);
}

Token Lexer::quoted(size_t begin) {
  const char quote = text_[at_++];
  for (size_t end = at_; end < text_.size() && text_[end] != '\n';) {
    if (text_[end] == quote) {
      at_ = end + 1;
      return finish(quote == '"' ? TokenKind::String : TokenKind::Character, begin);
    }
    end += text_[end] == '\\' ? std::max<size_t>(splice_length(end), 2) : 1;
  }
  at_ = std::min(text_.find('\n', at_), text_.size());
  return finish(TokenKind::Stray, begin);
}

Token Lexer::raw_string(size_t begin) {
  constexpr size_t kLongestDelimiter = 16;
  const std::string_view head = text_.substr(++at_, kLongestDelimiter + 1);
  const size_t open = head.find('(');
  const std::string closer = ")" + std::string(head.substr(0, open)) + '"';
  const size_t end = open == kNowhere ? kNowhere : text_.find(closer, at_ + open);
  if (end == kNowhere) reject(span_from(begin), msg("lex-open-raw-string"));
  at_ = end + closer.size();
  return finish(TokenKind::String, begin);
}

Token Lexer::punctuator() {
  const size_t begin = at_;
  const size_t length = punctuator_length(text_.substr(at_));
  at_ += length > 0 ? length : std::max(text::first_code_point(text_.substr(at_)).length, 1U);
  return finish(length > 0 ? TokenKind::Punctuator : TokenKind::Stray, begin);
}

void reject_stray(const Token& token) {
  if (const size_t quote = token.text.find_first_of("\"'"); quote != kNowhere) {
    const bool curly =
        token.text.find("\u201D") != kNowhere || token.text.find("\u2019") != kNowhere;
    reject(token.span,
           msg("lex-open-quote", {{"quote", token.text.substr(quote, 1)}, {"curly", curly}}));
  }
  const char32_t code = text::first_code_point(token.text).value;
  if (code == '\\') reject(token.span, msg("lex-backslash"));
  if (code == '`') reject(token.span, msg("lex-backtick"));
  if (code == '@') reject(token.span, msg("lex-at-sign"));
  std::array<char, 16> number{};
  std::snprintf(number.data(), number.size(), "U+%04X", static_cast<unsigned>(code));
  if (code < ' ' || code == 0x7F) {
    reject(token.span, msg("lex-control-character", {{"number", number.data()}}));
  }
  const Lookalike lookalike = lookalike_of(code);
  if (lookalike.ascii.empty()) {
    reject(token.span, msg("lex-stray", {{"character", token.text}, {"number", number.data()}}));
  }
  reject(token.span, msg("lex-lookalike", {{"character", token.text},
                                           {"number", number.data()},
                                           {"name", msg(lookalike.name)},
                                           {"ascii", lookalike.ascii}}));
}

}  // namespace warpwalk::lang::preprocessing
