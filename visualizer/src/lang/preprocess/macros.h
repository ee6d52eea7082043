// Macro definitions, and their expansion over a stream of tokens.
#pragma once

#include <deque>
#include <functional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lang/source.h"
#include "lang/token.h"

namespace warpwalk::lang::preprocessing {

struct Macro {
  Token name;
  std::vector<std::string_view> parameters;
  std::vector<Token> body;
  std::function<Token(Span use)> compute;  // in place of a body, for __LINE__ and its kin
  bool function_like = false;
  bool variadic = false;  // the last parameter takes all remaining arguments
  bool expanding = false;
  bool is_number = false;  // one of the learner's, whose uses go in the CrossReferences
};

// `line` is what follows the name in a #define.
Macro parse_macro(const Token& name, std::span<const Token> line);

// The prelude sees only its own macros. So a learner's `#define N 1024` or `#define size 8` cannot
// break a header, and the headers need no underscores to defend their names.
class MacroTable {
 public:
  void define(Macro macro, bool in_prelude);
  void undefine(std::string_view name, bool in_prelude);
  void push(std::string_view name);  // #pragma push_macro
  void pop(std::string_view name);
  // Restoring takes back all that was defined or undefined since, except by the prelude.
  void save() { saved_ = visible_; }
  void restore();
  [[nodiscard]] Macro* find(std::string_view name, bool in_prelude = false) const;

 private:
  using Names = std::unordered_map<std::string_view, Macro*>;

  std::deque<Macro> storage_;  // never shrinks: a macro may be undefined inside its own arguments
  Names visible_;
  Names prelude_;
  Names saved_;
  std::unordered_map<std::string_view, std::vector<Macro*>> pushed_;
};

class Expander {
 public:
  // `read` gives the files' next token, with directives already obeyed.
  Expander(Sources& sources, const MacroTable& macros, std::function<Token()> read)
      : sources_(&sources), macros_(&macros), read_(std::move(read)) {}

  Token next();

  // Expands tokens on their own, as an argument or the rest of a directive is.
  std::vector<Token> expand(std::vector<Token> tokens);

 private:
  struct Pending {
    std::vector<Token> tokens;
    size_t next = 0;
    Macro* macro = nullptr;  // may expand again once these tokens are read
  };
  struct Argument {
    std::vector<Token> written;
    std::vector<Token> expanded;
    bool is_expanded = false;
  };
  struct Use {
    const Macro* macro = nullptr;
    Span span;
    std::vector<Argument> arguments;
  };

  Token next_unexpanded();
  bool begin_expansion(const Token& name, Macro& macro);
  void read_arguments(Use& use);
  void substitute(Use& use, std::span<const Token> body, std::vector<Token>& result);
  std::vector<Token> operand(Use& use, std::span<const Token> body, size_t& at, bool after_paste);
  Token stringify(std::span<const Token> tokens, Span use);
  Token paste(const Token& left, const Token& right, Span use);
  std::string_view keep(std::string text, Span use);
  void charge(size_t tokens, Span use);

  Sources* sources_;
  const MacroTable* macros_;
  std::function<Token()> read_;
  std::vector<Pending> pending_;
  size_t nesting_ = 0;
  size_t work_ = 0;
  size_t made_bytes_ = 0;
};

}  // namespace warpwalk::lang::preprocessing
