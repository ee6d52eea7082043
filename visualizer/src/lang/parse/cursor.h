// The parser's place in the tokens. It can jump, since templates are read many times.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "lang/model/support.h"
#include "lang/token.h"

namespace warpwalk::lang::cxx {

// `>>`, `>=` and `>>=` are cut into single characters, since a `>` may close template arguments.
struct Word {
  std::string_view text;
  Span span;
  TokenKind kind = TokenKind::End;
  bool glued = false;       // the next word is part of the same operator
  uint8_t packing = 0;      // the `#pragma pack` in force, if any
  bool restricted = false;  // `__restrict__` followed it, and is no word of its own
  bool from_macro = false;
  uint32_t closer = 0;  // of an opening bracket: where its partner is, or the end

  [[nodiscard]] bool is(std::string_view spelling) const { return text == spelling; }
  [[nodiscard]] bool opens() const { return closer != 0; }
  [[nodiscard]] bool closes() const {
    return kind == TokenKind::End || is(")") || is("]") || is("}");
  }
  [[nodiscard]] bool is_decltype() const { return is("decltype") || is("typeof"); }
  [[nodiscard]] bool is_name() const;  // an identifier that is not a keyword
  [[nodiscard]] Token token() const {
    return {.text = text, .span = span, .kind = kind, .from_macro = from_macro};
  }
};

class Cursor {
 public:
  explicit Cursor(const std::vector<Token>& tokens);

  uint32_t position = 1;            // 0 is never a word's place, so it can mean "none"
  bool greater_is_operator = true;  // false where a `>` would close template arguments

  // Counts a level of recursion until the end of the block, so that no source overflows the stack.
  [[nodiscard]] Scoped<int> nest();

  [[nodiscard]] const Word& word(uint32_t index) const {
    return index < words_.size() ? words_[index] : words_.back();
  }
  [[nodiscard]] const Word& peek(uint32_t ahead = 0) const { return word(position + ahead); }
  [[nodiscard]] const Word& previous() const { return word(position - 1); }
  [[nodiscard]] bool at(std::string_view text) const { return peek().is(text); }
  [[nodiscard]] bool at_end() const { return peek().kind == TokenKind::End; }
  const Word& next();
  bool accept(std::string_view text) {
    if (!at(text)) return false;
    next();
    return true;
  }
  void require(std::string_view text) const;  // that it comes next
  void expect(std::string_view text);         // the same, and reads it
  const Word& expect_name(text::Id what = text::Id("syntax-wanted-name"));
  [[noreturn]] void unexpected(const Message& wanted) const;

  // The operator here with its glued parts, as `>>=`, and how many words that is.
  struct Punctuation {
    std::string_view text;
    uint32_t words = 1;
  };
  [[nodiscard]] Punctuation punctuation() const;

  void skip_group();  // from an opening bracket to just past its partner
  void skip_declaration();
  void skip_statement();
  void skip_handlers();                                // any `catch` clauses
  [[nodiscard]] uint32_t after(uint32_t index) const;  // the next word, stepping over a group
  [[nodiscard]] Span since(uint32_t start) const;      // from that word to the last one read
  void rename(uint32_t index, std::string_view text) { words_[index].text = text; }

 private:
  std::vector<Word> words_;
  size_t words_read_ = 0;
  int depth_ = 0;
};

}  // namespace warpwalk::lang::cxx
