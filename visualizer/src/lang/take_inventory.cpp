// Definitions come from the unit, and macros and annotations from the text.
#include "lang/take_inventory.h"

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lang/preprocess/lexer.h"
#include "lang/source_text.h"

namespace warpwalk::lang::cxx {
namespace {

// The functions that one function calls or launches, however deep.
class Callees {
 public:
  explicit Callees(const Function& function) { add(function.body); }

  std::set<const Function*> found;  // a template stands for its instances
  bool launches = false;
  bool calls_runtime = false;

 private:
  void add(const Stmt* body) {
    std::vector<const Stmt*> statements = {body};
    std::vector<const Expr*> expressions;
    std::set<const void*> seen = {nullptr};
    while (!statements.empty() || !expressions.empty()) {
      if (expressions.empty()) {
        const Stmt* next = statements.back();
        statements.pop_back();
        if (!seen.insert(next).second) continue;
        expressions = {next->expr, next->step};
        statements.insert(statements.end(), {next->body, next->otherwise});
        statements.insert(statements.end(), next->children.begin(), next->children.end());
        continue;
      }
      const Expr* next = expressions.back();
      expressions.pop_back();
      if (!seen.insert(next).second) continue;
      expressions.insert(expressions.end(), {next->first, next->second, next->third});
      expressions.insert(expressions.end(), next->items.begin(), next->items.end());
      statements.push_back(next->statements);
      launches |= next->is(ExprKind::Launch);
      if (const Function* callee = next->function) {
        found.insert(callee->pattern != nullptr ? callee->pattern : callee);
        statements.push_back(callee->body);
        launches |= callee->name == "__issue_routine";
        calls_runtime |= callee->library && callee->name.starts_with("cuda");
      }
    }
  }
};

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

// A declaration may open with lines of its own for `template` and for attributes.
Span start_of_declaration(const Sources& sources, Span name) {
  Span start = sources.line_start(name);
  while (start.begin > 0) {
    const Span previous = sources.line_start({name.file, start.begin - 1, start.begin - 1});
    const std::string_view line =
        trimmed(text_of(sources, {name.file, previous.begin, start.begin - 1}));
    if (line.empty() || line.find_first_of("#/;{}") != std::string_view::npos) break;
    start = previous;
  }
  return start;
}

const Function* first_instance(const Unit& unit, const Function& pattern) {
  const auto found = std::ranges::find(unit.functions, &pattern, &Function::pattern);
  return found != unit.functions.end() ? *found : nullptr;
}

Definition definition_of(const Function& function, const Sources& sources) {
  Definition made{.name = function.qualified_name(),
                  .span = function.span,
                  .above = start_of_declaration(sources, function.span),
                  .kernel = function.space == ExecutionSpace::Kernel,
                  .result = function.result()->spelling()};
  for (const Parameter& each : function.parameters)
    made.parameters.push_back({std::string(each.name), each.type->spelling()});
  if (function.generic == nullptr) return made;
  for (const TemplateParameter& each : function.generic->parameters) {
    made.template_parameters.push_back({std::string(each.name),
                                        each.kind == TemplateArgument::Kind::Type,
                                        each.default_argument != 0});
  }
  return made;
}

// A template with no instance has no tree, and nor has a function that needs what is unsupported.
// So the words of its body must do, if it launches.
std::set<std::string> words_in_body(Sources& sources, Span name) {
  const std::string_view text = text_of(sources.file(name.file));
  preprocessing::Lexer lexer(sources, name.file, text);
  std::set<std::string> words;
  int depth = 0;
  for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
    if (token.span.begin < name.begin) continue;
    if (depth > 0) words.emplace(token.text);
    if (token.is("{")) ++depth;
    if (token.is("}") && --depth == 0 && words.contains(";")) break;
  }
  // Any other may only mention functions, as the body of PYBIND11_MODULE does.
  if (!words.contains("<<<")) words.clear();
  return words;
}

void list_definitions(const Unit& unit, Sources& sources, FileId file, Inventory& inventory) {
  std::vector<const Function*> listed;
  for (const Function& each : unit.all<Function>()) {
    const bool defined = each.generic != nullptr
                             ? each.generic->defined
                             : each.body != nullptr || each.deferred_error != nullptr;
    if (defined && each.span.file == file && !each.library && each.owner == nullptr &&
        each.pattern == nullptr && each.space != ExecutionSpace::Device &&
        each.home->own(each.name) != nullptr &&
        std::ranges::count(each.home->own(each.name)->functions, &each) != 0)
      listed.push_back(&each);
  }
  for (const Function* function : listed) {
    Definition& made = inventory.definitions.emplace_back(definition_of(*function, sources));
    const Function* instance = first_instance(unit, *function);
    const Callees callees(instance != nullptr ? *instance : *function);
    const bool unread = !made.kernel && (function->deferred_error != nullptr ||
                                         (function->generic != nullptr && instance == nullptr));
    const auto words = unread ? words_in_body(sources, function->span) : std::set<std::string>();
    made.launches = callees.launches || words.contains("<<<");
    made.calls_runtime = callees.calls_runtime;
    for (uint32_t i = 0; i < listed.size(); ++i) {
      if (callees.found.contains(listed[i]) || words.contains(std::string(listed[i]->name)))
        made.reaches.push_back(i);
    }
    if (instance == nullptr) continue;
    for (const TemplateArgument& argument : instance->arguments) {
      const std::string bracketed = spelling({argument});
      made.instance.push_back(bracketed.substr(1, bracketed.size() - 2));
    }
  }
}

// `gap` lies between two tokens, so it holds nothing but comments and space.
void list_annotations(const Sources& sources, Span gap, Inventory& inventory) {
  constexpr std::string_view kWord = "harness";
  const std::string_view text = text_of(sources, gap);
  for (size_t at = text.find('/'); at < text.size();) {
    const bool block = text.substr(at).starts_with("/*");
    const size_t end = std::min(text.find(block ? "*/" : "\n", at + 2), text.size());
    const std::string_view words = trimmed(text.substr(at + 2, end - at - 2));
    const std::string_view rest = trimmed(words.substr(std::min(kWord.size(), words.size())));
    if (!block && (words.starts_with(kWord) || words.starts_with("Harness")) &&
        (rest.starts_with(':') || rest.starts_with('(') || rest.starts_with("："))) {
      const Span span{gap.file, gap.begin + static_cast<uint32_t>(at),
                      gap.begin + static_cast<uint32_t>(end)};
      inventory.annotations.push_back({span, std::string(rest)});
    }
    at = text.find('/', block ? end + 2 : end);
  }
}

void scan(Sources& sources, FileId file, Inventory& inventory) {
  const std::string_view text = text_of(sources.file(file));
  preprocessing::Lexer lexer(sources, file, text);
  Token previous{.span = {.file = file}};
  do {
    const Token token = lexer.next();
    const auto begin =
        token.kind == TokenKind::End ? static_cast<uint32_t>(text.size()) : token.span.begin;
    if (file == 0) list_annotations(sources, {file, previous.span.end, begin}, inventory);
    if (previous.is("define")) inventory.names.emplace(token.text);
    previous = token;
  } while (previous.kind != TokenKind::End);
}

}  // namespace

Inventory take_inventory(const Unit& unit, Sources& sources, FileId file) {
  Inventory inventory{.text = std::string(text_of(sources.file(file)))};
  list_definitions(unit, sources, file, inventory);
  for (const Scope& scope : unit.all<Scope>()) {
    if (!scope.is(Scope::Kind::Namespace)) continue;
    for (const auto& [name, symbol] : scope.names) {
      if (!symbol->library) inventory.names.emplace(name);
    }
  }
  for (FileId each = 0; each < sources.size(); ++each) {
    if (!sources.file(each).library) scan(sources, each, inventory);
  }
  return inventory;
}

}  // namespace warpwalk::lang::cxx
