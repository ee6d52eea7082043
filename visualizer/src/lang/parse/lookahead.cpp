// Tells types from values by lookup, and finds the ends of template arguments in code that is only
// skipped.
#include "lang/parse/lookahead.h"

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
      "__attribute__", "__int128",   "_Complex", "consteval",  "constinit"};
  return word.kind == TokenKind::Identifier && kWords.contains(word.text);
}

}  // namespace

Lookahead::Lookahead(Parser& parser) : ParserPart(parser), names_(parser.names) {}

bool Lookahead::at_type() {
  const Word& word = tokens_.peek();
  if (is_simple_type(word) || begins_type(word) || word.is("typename")) return true;
  const bool global = word.is("::") && tokens_.peek(1).is_name();
  if (!word.is_name() && !global && !word.is_decltype()) return false;
  const Name& name = names_.peek_name();
  if (name.is_concept()) return tokens_.word(name.end).text.starts_with("auto");
  if (name.type != nullptr || (name.symbol != nullptr && name.symbol->of_types)) return true;
  return name.symbol != nullptr && name.symbol->is(Symbol::Kind::Template) &&
         name.arguments_position == 0;
}

// A type, and not an expression that starts with one, such as `float(n) / 2`.
bool Lookahead::at_type_id(bool allow_function) {
  if (!at_type()) return false;
  if (begins_type(tokens_.peek())) return true;
  const Scoped rewind(tokens_.position, after_type_name());
  if (!tokens_.at("(")) return !tokens_.at("{");
  if (at_pointer_declarator(tokens_.position, true)) return true;
  if (!allow_function) return false;
  tokens_.next();
  return tokens_.at(")") || at_type_id(false);
}

bool Lookahead::at_declaration() {
  return begins_declaration(tokens_.peek()) || (tokens_.at("[") && tokens_.peek(1).is("[")) ||
         at_type_id(false);
}

// At the start of a statement, `int (count) = 1;` is a declaration too.
bool Lookahead::at_declaration_statement() {
  if (at_declaration()) return true;
  if (!at_type()) return false;
  const uint32_t open = after_type_name();
  const Word& next = tokens_.word(open + 3);
  return tokens_.word(open).is("(") && tokens_.word(open + 1).is_name() &&
         tokens_.word(open + 2).is(")") && !tokens_.at("void") &&
         (next.is("=") || next.is(";") || next.is("["));
}

// `Stack(` inside Stack, or `Stack::Stack(` outside it.
bool Lookahead::at_constructor() {
  const Name& name = names_.peek_name();
  if (tokens_.previous().is("operator") || !tokens_.word(name.end).is("(") ||
      at_pointer_declarator(name.end, true))
    return false;
  const Class* record = (name.qualifier != nullptr ? name.qualifier : scope()->declaring())->record;
  return record != nullptr && name.text == record->name;
}

// Whether the parentheses at `open` hold a declarator, as in `float (*rows)[4]`.
bool Lookahead::at_pointer_declarator(uint32_t open, bool named) const {
  uint32_t at = open + 1;
  if (!tokens_.word(at).is("*") && !tokens_.word(at).is("&") && !tokens_.word(at).is("&&"))
    return false;
  while (tokens_.word(at).is("*") || tokens_.word(at).is("&") || tokens_.word(at).is("&&") ||
         tokens_.word(at).is("const"))
    ++at;
  if (tokens_.word(at).is(")")) return true;
  const Word& next = tokens_.word(tokens_.after(open));
  return named && (next.is("[") || next.is("(") || next.is("="));
}

void Lookahead::add_template_name(std::string_view name) { template_names_.insert(name); }

// Whether the `<` at `index` opens template arguments. It is a guess, for code that is skipped.
bool Lookahead::opens_arguments(uint32_t index) {
  const Word& before = tokens_.word(index - 1);
  if (!tokens_.word(index).is("<") || !template_names_.contains(before.text)) return false;
  if (tokens_.word(index - 2).is("::") || tokens_.word(index - 2).is(".")) return true;
  const LookupResult symbols = find_from(scope(), before.text, sources_.in_library(before.span));
  return symbols.empty() ||
         !(symbols[0]->is(Symbol::Kind::Variable) || symbols[0]->is(Symbol::Kind::Constant) ||
           symbols[0]->is(Symbol::Kind::Field));
}

// Just past the `>` that closes the `<` at `open`, or just past the `<` if nothing does.
uint32_t Lookahead::after_angles(uint32_t open) {
  int depth = 1;
  for (uint32_t at = open + 1; !tokens_.word(at).closes() && !tokens_.word(at).is(";");
       at = tokens_.after(at)) {
    if (opens_arguments(at) || (tokens_.word(at).is("<") && tokens_.word(at - 2).is("template")))
      ++depth;
    if (tokens_.word(at).is(">") && --depth == 0) return at + 1;
  }
  return open + 1;
}

ItemExtent Lookahead::item_extent(bool in_angles) {
  ItemExtent extent{tokens_.position};
  while (true) {
    const Word& word = tokens_.word(extent.end);
    if (word.closes() || word.is(",") || word.is(";")) return extent;
    const bool at_least =
        word.glued && tokens_.word(extent.end + 1).is("=") && !tokens_.word(extent.end + 2).is("0");
    if (in_angles && word.is(">") && !at_least) return extent;
    if (word.is("...") && !tokens_.word(extent.end - 1).is("sizeof")) extent.ellipsis = extent.end;
    extent.end = opens_arguments(extent.end) ? after_angles(extent.end) : tokens_.after(extent.end);
  }
}

// Whether these words mention a template parameter that has no argument yet.
bool Lookahead::is_dependent(uint32_t begin, uint32_t end) {
  if (enclosing_.pattern == nullptr) return false;
  for (uint32_t at = begin; at < end; ++at) {
    const Word& word = tokens_.word(at);
    if (word.kind != TokenKind::Identifier || tokens_.word(at - 1).is("::")) continue;
    for (const Symbol* symbol : find_from(scope(), word.text, false)) {
      if (symbol->type != nullptr && symbol->type->dependent()) return true;
      for (const Symbol* element : symbol->elements) {
        if (element->type != nullptr && element->type->dependent()) return true;
      }
    }
  }
  return false;
}

// Where the type keyword or the name at the cursor ends.
uint32_t Lookahead::after_type_name() {
  if (is_simple_type(tokens_.peek())) return tokens_.position + 1;
  const Scoped rewind(tokens_.position, tokens_.position);
  tokens_.accept("typename");
  return names_.peek_name().end;
}

}  // namespace warpwalk::lang::cxx
