// Finds the token at the caret, and asks the scope there.
#include "lang/assist.h"

#include <algorithm>
#include <cctype>
#include <iterator>
#include <map>
#include <utility>

#include "lang/assist/built_ins.h"
#include "lang/assist/descriptions.h"
#include "lang/assist/nesting.h"
#include "lang/assist/tolerant_parse.h"
#include "lang/name_list.h"
#include "lang/preprocessor.h"
#include "lang/source_text.h"
#include "text/unicode.h"

namespace warpwalk::lang::assist {
namespace {

constexpr int kMostMendedLines = 8;

bool is_in_word(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return std::isalnum(code) != 0 || byte == '_' || code >= 0x80;
}

size_t offset_in(std::string_view text, Position position) {
  size_t at = 0;
  for (uint32_t line = 1; line < position.line && at < text.size(); ++line)
    at = std::min(text.find('\n', at), text.size() - 1) + 1;
  for (uint32_t column = 1; column < position.column && at < text.size(); ++column) {
    if (text[at] == '\n') break;
    do {
      ++at;
    } while (at < text.size() && text::continues_character(text[at]));
  }
  return at;
}

// The preprocessor has rejected it. A macro's call may lack only its `)`, and anything else goes.
void mend_line(std::string& text, size_t start) {
  const size_t length = std::min(text.find('\n', start), text.size()) - start;
  const std::string_view line = std::string_view(text).substr(start, length);
  const auto open = std::ranges::count(line, '(') - std::ranges::count(line, ')');
  if (open > 0) {
    text.insert(start + length, open, ')');
  } else {
    text.replace(start, length, length, ' ');
  }
}

// The program as tokens, and the word at the caret among them.
class Site {
 public:
  enum class Purpose : uint8_t { Complete, Describe };

  Site(const CompileOptions& program, const Caret& caret, Purpose purpose) : program_(program) {
    // As the compiler has it, with plain line ends.
    std::string text(text_of(sources.file(sources.add("", program.read(caret.file).value_or("")))));
    size_t begin = offset_in(text, caret.position);
    size_t end = begin;
    while (begin > 0 && is_in_word(text[begin - 1])) --begin;
    while (purpose == Purpose::Describe && end < text.size() && is_in_word(text[end])) ++end;
    word = text.substr(begin, end - begin);
    if (!word.empty() && std::isdigit(static_cast<unsigned char>(word[0])) != 0) return;
    // What is typed so far may be nothing, or the name of another macro.
    if (purpose == Purpose::Complete) text.insert(end, "__typing");
    texts_[caret.file] = std::move(text);

    std::vector<std::string> units = program.files;
    if (std::erase(units, caret.file) != 0) units.clear();
    units.push_back(caret.file);  // even a header that nothing includes
    for (const std::string& unit : units) {
      if (preprocess_unit(unit) && find_word(caret.file, begin)) return;
    }
    macros.clear();
  }

  [[nodiscard]] bool follows(std::string_view words) const {
    return at && *at > 0 && is_listed(tokens[*at - 1].text, words);
  }

  Sources sources;
  std::string word;
  std::vector<Token> tokens;
  std::vector<Span> macros;  // the definitions of those that come before it
  std::optional<size_t> at;  // nothing in a comment, a string or a directive

 private:
  bool preprocess_unit(const std::string& unit) {
    const FileReader read = [&](const std::string& path) {
      return texts_.contains(path) ? texts_[path] : program_.read(path);
    };
    for (int mended = 0; mended <= kMostMendedLines; ++mended) {
      sources = {};
      macros.clear();
      try {
        std::vector<Diagnostic> remarks;
        tokens = preprocess(sources, sources.add(unit, read(unit).value_or("")),
                            {.read_file = read,
                             .include_directories = program_.include_directories,
                             .defines = program_.defines,
                             .macros = &macros},
                            remarks);
        return true;
      } catch (const Rejection& rejection) {
        const Span start = sources.line_start(rejection.diagnostic.span);
        const SourceFile& file = sources.file(start.file);
        mend_line(texts_[file.name] = text_of(file), start.begin);
      }
    }
    return false;
  }

  bool find_word(const std::string& name, size_t begin) {
    FileId file = 0;
    while (file < sources.size() && (sources.file(file).name != name || sources.file(file).library))
      ++file;
    if (file == sources.size()) return false;
    std::erase_if(macros, [&](Span macro) { return macro.file == file && macro.begin > begin; });
    const auto found = std::ranges::find_if(tokens, [&](const Token& token) {
      return token.span.file == file && token.span.begin == begin &&
             (token.kind == TokenKind::Identifier || token.from_macro);
    });
    if (found != tokens.end()) at = found - tokens.begin();
    return true;
  }

  const CompileOptions& program_;
  std::map<std::string, std::string> texts_;  // in place of the program's own
};

// What `a::b::` names, where `end` is past the last `::`.
const cxx::Scope* qualifier_of(const Site& site, const cxx::Scope* from, size_t end) {
  if (end < 2 || !is_plain_name(site.tokens[end - 2])) {
    while (from->parent != nullptr) from = from->parent;
    return end >= 2 && site.tokens[end - 2].is(">") ? nullptr : from;
  }
  const std::string_view name = site.tokens[end - 2].text;
  const bool nested = end >= 3 && site.tokens[end - 3].is("::");
  if (nested) from = qualifier_of(site, from, end - 2);
  if (from == nullptr) return nullptr;
  for (const cxx::Symbol* symbol :
       nested ? cxx::find_qualified(from, name) : cxx::find_from(from, name, false)) {
    if (symbol->is(cxx::Symbol::Kind::Namespace)) return symbol->scope;
    if (!symbol->is(cxx::Symbol::Kind::Type)) continue;
    if (symbol->type->is_class()) return symbol->type->record->scope;
    if (symbol->type->is(cxx::TypeKind::Enum)) return symbol->type->enumeration->scope;
  }
  return nullptr;
}

void add_with_bases(const cxx::Scope* scope, std::vector<const cxx::Scope*>& scopes) {
  if (scope == nullptr) return;
  std::ranges::copy(scope->with_imports(), std::back_inserter(scopes));
  if (scope->record == nullptr) return;
  for (const cxx::Base& base : scope->record->bases) add_with_bases(base.record->scope, scopes);
}

// Those in which the word is looked up, the nearest first.
std::vector<const cxx::Scope*> scopes_to_search(const Site& site, size_t at,
                                                const Reading& reading) {
  std::vector<const cxx::Scope*> scopes;
  if (site.follows(". -> ")) {
    if (reading.object != nullptr && reading.object->is_class())
      add_with_bases(reading.object->record->scope, scopes);
  } else if (site.follows(":: ")) {
    add_with_bases(qualifier_of(site, reading.scope, at), scopes);
  } else {
    for (const cxx::Scope* scope = reading.scope; scope != nullptr; scope = scope->parent)
      add_with_bases(scope, scopes);
  }
  return scopes;
}

bool is_offered(const Site& site, const cxx::Scope& scope, const cxx::Symbol& symbol) {
  using cxx::Symbol;
  const bool made_by_macro =
      scope.is(cxx::Scope::Kind::Block) && text_of(site.sources, symbol.span) != symbol.name;
  const bool is_value = symbol.is(Symbol::Kind::Field) || symbol.is(Symbol::Kind::Functions) ||
                        symbol.is(Symbol::Kind::Variable);
  const auto is_usable = [](const cxx::Function* function) {
    return function->availability.kind == cxx::Availability::Kind::None &&
           (!function->library || function->access == cxx::Access::Public);
  };
  return !made_by_macro && (is_value || !site.follows(". -> ")) &&
         is_public(site.sources, symbol.name, symbol.span) &&
         symbol.availability.kind == cxx::Availability::Kind::None &&
         (!symbol.library || symbol.access == cxx::Access::Public) &&
         (symbol.functions.empty() || std::ranges::any_of(symbol.functions, is_usable));
}

// Whether one of the name's words begins so, in either case: `sy` finds `__syncthreads`, and `mal`
// finds `cudaMalloc`.
bool fits(std::string_view name, std::string_view typed) {
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  for (size_t at = 0; at + typed.size() <= name.size(); ++at) {
    const bool begins_word = at == 0 || name[at - 1] == '_' || lower(name[at]) != name[at];
    if (begins_word && std::ranges::equal(name.substr(at, typed.size()), typed, {}, lower, lower))
      return true;
  }
  return false;
}

// After a keyword that is complete, and where a new name is being made up, a list is only noise.
bool wants_names(const Site& site, size_t at) {
  if (site.follows(". -> :: ")) return true;
  if (!site.word.empty() && !is_plain_name({.text = site.word, .kind = TokenKind::Identifier}))
    return false;
  while (at > 0 && (site.tokens[at - 1].is("*") || site.tokens[at - 1].is("&"))) --at;
  return at == 0 || site.word.starts_with('_') ||
         !is_listed(site.tokens[at - 1].text, "auto bool char double float int long short void ");
}

}  // namespace

std::vector<Name> complete(const CompileOptions& program, const Caret& caret) {
  Site site(program, caret, Site::Purpose::Complete);
  if (!site.at || !wants_names(site, *site.at)) return {};
  const Reading reading = read_up_to(site.sources, site.tokens, *site.at);
  const Describer describer(site.sources, reading);
  const bool qualified = site.follows(". -> :: ");

  std::map<std::string, Name> names;  // the first of a name hides the rest
  const auto add = [&](const Name& name) {
    if (fits(name.text, site.word)) names.try_emplace(name.text, name);
  };
  for (auto each = site.macros.rbegin(); each != site.macros.rend() && !qualified; ++each) {
    const Name macro = describe_macro(site.sources, *each);
    if (is_public(site.sources, macro.text, *each)) add(macro);
  }
  for (const cxx::Scope* scope : scopes_to_search(site, *site.at, reading)) {
    for (const auto& [text, symbol] : scope->names) {
      if (fits(text, site.word) && is_offered(site, *scope, *symbol))
        add(describer.symbol(*symbol));
    }
  }
  if (!qualified) std::ranges::for_each(language_names(), add);

  std::vector<Name> list;
  list.reserve(names.size());
  for (auto& [text, name] : names) list.push_back(std::move(name));
  if (!qualified) std::ranges::for_each(list, explain);
  return list;
}

std::optional<Name> describe(const CompileOptions& program, const Caret& caret) {
  Site site(program, caret, Site::Purpose::Describe);
  if (site.word.empty()) return std::nullopt;
  const auto explained = [&](Name name) {
    if (!site.follows(". -> :: ")) explain(name);
    return name;
  };
  for (const Name& name : language_names()) {
    if (name.text == site.word) return explained(name);
  }
  for (auto each = site.macros.rbegin(); each != site.macros.rend(); ++each) {
    if (Name macro = describe_macro(site.sources, *each); macro.text == site.word)
      return explained(std::move(macro));
  }
  if (!site.at || !is_plain_name(site.tokens[*site.at])) return std::nullopt;

  const size_t at = *site.at;
  const Reading whole = read_through(site.sources, site.tokens, at);
  if (auto declared = Describer(site.sources, whole).declared_at(site.tokens[at].span))
    return declared;
  const Reading reading = read_up_to(site.sources, site.tokens, at);
  for (const cxx::Scope* scope : scopes_to_search(site, at, reading)) {
    if (const cxx::Symbol* symbol = scope->own(site.word))
      return explained(Describer(site.sources, reading).symbol(*symbol));
  }
  return std::nullopt;
}

}  // namespace warpwalk::lang::assist
