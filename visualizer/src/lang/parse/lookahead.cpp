// Questions about what comes next, where the grammar alone cannot tell.
#include <unordered_set>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {
namespace {

bool is_simple_type(const Word& word) {
  static const std::unordered_set<std::string_view> kWords{"void",   "bool",     "char",  "short",
                                                           "int",    "long",     "float", "double",
                                                           "signed", "unsigned", "auto"};
  return word.kind == TokenKind::Identifier && kWords.contains(word.text);
}

bool begins_type(const Word& word) {
  static const std::unordered_set<std::string_view> kWords{"const", "volatile", "struct",
                                                           "class", "union",    "enum"};
  return word.kind == TokenKind::Identifier && kWords.contains(word.text);
}

bool begins_declaration(const Word& word) {
  static const std::unordered_set<std::string_view> kWords{
      "typedef",       "static",     "extern",   "inline",     "constexpr",    "register",
      "thread_local",  "alignas",    "template", "namespace",  "using",        "static_assert",
      "__global__",    "__device__", "__host__", "__shared__", "__constant__", "__managed__",
      "__attribute__", "__int128",   "_Complex"};
  return word.kind == TokenKind::Identifier && kWords.contains(word.text);
}

}  // namespace

bool Parser::at_type() {
  const Word& word = in_.peek();
  if (is_simple_type(word) || begins_type(word) || word.is("typename")) return true;
  const bool global = word.is("::") && in_.peek(1).is_name();
  if (!word.is_name() && !global && !word.is_decltype()) return false;
  const Name& name = peek_name();
  if (name.type != nullptr || (name.symbol != nullptr && name.symbol->of_types)) return true;
  return name.symbol != nullptr && name.symbol->is(Symbol::Kind::Template) &&
         name.arguments_position == 0;
}

// Whether the parentheses at `open` hold a declarator, as in `float (*rows)[4]`.
bool Parser::at_pointer_declarator(uint32_t open, bool named) const {
  uint32_t at = open + 1;
  if (!in_.word(at).is("*") && !in_.word(at).is("&") && !in_.word(at).is("&&")) return false;
  while (in_.word(at).is("*") || in_.word(at).is("&") || in_.word(at).is("&&") ||
         in_.word(at).is("const"))
    ++at;
  if (in_.word(at).is(")")) return true;
  const Word& next = in_.word(in_.after(open));
  return named && (next.is("[") || next.is("(") || next.is("="));
}

// A type, and not an expression that starts with one, such as `float(n) / 2`.
bool Parser::at_type_id(bool allow_function) {
  if (!at_type()) return false;
  if (begins_type(in_.peek())) return true;
  const Scoped rewind(in_.position, in_.position);
  if (is_simple_type(in_.peek())) {
    in_.next();
  } else {
    in_.accept("typename");
    peek_name();
    in_.position = peeked_.end;
  }
  if (!in_.at("(")) return !in_.at("{");
  if (at_pointer_declarator(in_.position, true)) return true;
  if (!allow_function) return false;
  in_.next();
  return in_.at(")") || at_type_id(false);
}

bool Parser::at_declaration() {
  return begins_declaration(in_.peek()) || (in_.at("[") && in_.peek(1).is("[")) ||
         at_type_id(false);
}

// `int (count) = 1;`, which at the start of a statement declares `count`.
bool Parser::at_bracketed_declarator() {
  if (!at_type()) return false;
  const uint32_t open = is_simple_type(in_.peek()) ? in_.position + 1 : peeked_.end;
  const Word& next = in_.word(open + 3);
  return in_.word(open).is("(") && in_.word(open + 1).is_name() && in_.word(open + 2).is(")") &&
         !in_.at("void") && (next.is("=") || next.is(";") || next.is("["));
}

// `Stack(` inside Stack, or `Stack::Stack(` outside it.
bool Parser::at_constructor() {
  const Name& name = peek_name();
  if (in_.word(in_.position - 1).is("operator") || !in_.word(peeked_.end).is("(") ||
      at_pointer_declarator(peeked_.end, true))
    return false;
  const Class* record = (name.qualifier != nullptr ? name.qualifier : scope()->declaring())->record;
  return record != nullptr && name.text == record->name;
}

// Whether the `<` at `index` opens template arguments. It is a guess, for code that is skipped.
bool Parser::opens_arguments(uint32_t index) {
  const Word& before = in_.word(index - 1);
  if (!in_.word(index).is("<") || !template_names_.contains(before.text)) return false;
  if (in_.word(index - 2).is("::") || in_.word(index - 2).is(".")) return true;
  const LookupResult symbols = find_from(scope(), before.text, sources_.in_library(before.span));
  return symbols.empty() ||
         !(symbols[0]->is(Symbol::Kind::Variable) || symbols[0]->is(Symbol::Kind::Constant) ||
           symbols[0]->is(Symbol::Kind::Field));
}

// Just past the `>` that closes the `<` at `open`, or just past the `<` if nothing does.
uint32_t Parser::after_angles(uint32_t open) {
  int depth = 1;
  for (uint32_t at = open + 1; !in_.word(at).closes() && !in_.word(at).is(";");
       at = in_.after(at)) {
    if (opens_arguments(at) || (in_.word(at).is("<") && in_.word(at - 2).is("template"))) ++depth;
    if (in_.word(at).is(">") && --depth == 0) return at + 1;
  }
  return open + 1;
}

Parser::Extent Parser::item_extent(bool in_angles) {
  Extent extent{in_.position};
  while (true) {
    const Word& word = in_.word(extent.end);
    if (word.closes() || word.is(",") || word.is(";")) return extent;
    const bool at_least =
        word.glued && in_.word(extent.end + 1).is("=") && !in_.word(extent.end + 2).is("0");
    if (in_angles && word.is(">") && !at_least) return extent;
    if (word.is("...") && !in_.word(extent.end - 1).is("sizeof")) extent.ellipsis = extent.end;
    extent.end = opens_arguments(extent.end) ? after_angles(extent.end) : in_.after(extent.end);
  }
}

// Whether these words mention a template parameter that has no argument yet.
bool Parser::depends(uint32_t begin, uint32_t end) {
  if (mode_.generic == nullptr) return false;
  for (uint32_t at = begin; at < end; ++at) {
    const Word& word = in_.word(at);
    if (word.kind != TokenKind::Identifier || in_.word(at - 1).is("::")) continue;
    for (const Symbol* symbol : find_from(scope(), word.text, false)) {
      if (symbol->type != nullptr && symbol->type->dependent()) return true;
      for (const Symbol* element : symbol->elements) {
        if (element->type != nullptr && element->type->dependent()) return true;
      }
    }
  }
  return false;
}

}  // namespace warpwalk::lang::cxx
