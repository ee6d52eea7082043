// Name lookup, and guesses at what a misspelt name was meant to be.
#include "lang/model/scope.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace warpwalk::lang::cxx {
namespace {

void add_imports(const Scope* scope, std::vector<const Scope*>& reached) {
  for (const Scope* imported : scope->imports) {
    if (std::ranges::find(reached, imported) != reached.end()) continue;
    reached.push_back(imported);
    add_imports(imported, reached);
  }
}

// Edits that turn one name into the other. A change of case is half an edit, so all count double.
size_t edit_distance(std::string_view from, std::string_view to) {
  const auto lower = [](char c) { return std::tolower(static_cast<unsigned char>(c)); };
  std::vector<size_t> older(to.size() + 1);
  std::vector<size_t> above(to.size() + 1);
  std::vector<size_t> row(to.size() + 1);
  for (size_t j = 0; j < row.size(); ++j) row[j] = 2 * j;
  for (size_t i = 1; i <= from.size(); ++i) {
    older.swap(above);
    above.swap(row);
    row[0] = 2 * i;
    for (size_t j = 1; j <= to.size(); ++j) {
      size_t change = lower(from[i - 1]) == lower(to[j - 1]) ? 1 : 2;
      if (from[i - 1] == to[j - 1]) change = 0;
      row[j] = std::min({above[j] + 2, row[j - 1] + 2, above[j - 1] + change});
      const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
      if (swapped) row[j] = std::min(row[j], older[j - 2] + 2);
    }
  }
  return row.back();
}

class Speller {
 public:
  explicit Speller(std::string_view typed)
      : typed_(typed),
        distance_(std::max<size_t>(1, std::min<size_t>(typed.size() / 3, 3) * 2) + 1) {}

  void consider(std::string_view name) {
    constexpr size_t kLongestName = 64;
    const size_t gap = std::max(name.size(), typed_.size()) - std::min(name.size(), typed_.size());
    if (name == typed_ || 2 * gap > distance_ || name.size() > kLongestName) return;
    const size_t distance = edit_distance(typed_, name);
    // A tie goes to the nearer scope, then to the alphabet, whatever the order of the hash table.
    if (distance < distance_ || (distance == distance_ && found_here_ && name < best_)) {
      distance_ = distance;
      best_ = name;
      found_here_ = true;
    }
  }

  void consider(const Scope* scope) {
    found_here_ = false;
    std::vector<const Scope*> reached{scope};
    add_imports(scope, reached);
    for (const Scope* each : reached) {
      for (const auto& entry : each->names) consider(entry.first);
    }
    if (scope->record == nullptr) return;
    for (const Base& base : scope->record->bases) consider(base.record->scope);
  }

  [[nodiscard]] std::string_view best() const { return best_; }

 private:
  std::string_view typed_;
  std::string_view best_;
  size_t distance_;
  bool found_here_ = false;
};

constexpr std::array<std::string_view, 27> kCommonWords{
    "threadIdx",  "blockIdx", "blockDim", "gridDim",   "__global__",   "__device__", "__host__",
    "__shared__", "int",      "float",    "double",    "__constant__", "unsigned",   "char",
    "bool",       "void",     "const",    "constexpr", "return",       "while",      "sizeof",
    "struct",     "template", "true",     "false",     "nullptr",      "else"};

}  // namespace

Symbol* Scope::own(std::string_view wanted) const {
  if (names.empty()) return nullptr;
  const auto found = names.find(wanted);
  return found == names.end() ? nullptr : found->second;
}

Scope* Scope::enclosing_namespace() {
  return is(Kind::Namespace) ? this : parent->enclosing_namespace();
}

Scope* Scope::declaring() { return is(Kind::Template) ? parent->declaring() : this; }

std::string Scope::prefix() const {
  if (record != nullptr) return record->spelling + "::";
  if (parent == nullptr || is(Kind::Block)) return "";
  return name.empty() ? parent->prefix() : parent->prefix() + std::string(name) + "::";
}

bool Scope::is_private_to_file() const {
  return unnamed || is(Kind::Block) || (parent != nullptr && parent->is_private_to_file());
}

bool Scope::sees_pack() const { return has_pack || (parent != nullptr && parent->sees_pack()); }

bool Scope::in_template() const {
  return is(Kind::Template) || (parent != nullptr && parent->in_template());
}

LookupResult find_inside(const Scope* scope, std::string_view name) {
  LookupResult found;
  if (Symbol* symbol = scope->own(name)) found.push_back(symbol);
  if (scope->record != nullptr) {
    for (const Base& base : scope->record->bases) {
      if (found.empty()) found = find_inside(base.record->scope, name);
    }
  }
  if (scope->imports.empty()) return found;
  std::vector<const Scope*> reached{scope};
  add_imports(scope, reached);
  for (size_t i = 1; i < reached.size(); ++i) {
    if (Symbol* symbol = reached[i]->own(name)) found.push_back(symbol);
  }
  return found;
}

void keep_library(LookupResult& symbols) {
  for (Symbol*& symbol : symbols) {
    if (!symbol->library) symbol = symbol->displaced;
  }
  std::erase(symbols, nullptr);
}

LookupResult find_from(const Scope* scope, std::string_view name, bool for_library) {
  // What a block imports joins the names of the namespaces around it, and hides none of them.
  LookupResult imported;
  for (; scope != nullptr; scope = scope->parent) {
    LookupResult found = find_inside(scope, name);
    if (scope->is(Scope::Kind::Namespace)) {
      if (for_library) keep_library(found);
      found.insert(found.end(), imported.begin(), imported.end());
    } else if (scope->is(Scope::Kind::Block)) {
      if (Symbol* own = scope->own(name)) return {own};
      imported.insert(imported.end(), found.begin(), found.end());
      continue;
    }
    if (!found.empty()) return found;
  }
  return {};
}

Symbol* find_tag(const Scope* scope, std::string_view name) {
  for (; scope != nullptr; scope = scope->parent) {
    if (const auto tag = scope->tags.find(name); tag != scope->tags.end()) return tag->second;
    for (Symbol* symbol : find_inside(scope, name)) {
      if (symbol->is(Symbol::Kind::Type)) return symbol;
    }
  }
  return nullptr;
}

std::string_view suggest_from(const Scope* scope, std::string_view name) {
  Speller speller(name);
  for (; scope != nullptr; scope = scope->parent) speller.consider(scope);
  for (const std::string_view word : kCommonWords) speller.consider(word);
  return speller.best();
}

std::string_view suggest_inside(const Scope* scope, std::string_view name) {
  Speller speller(name);
  speller.consider(scope);
  return speller.best();
}

}  // namespace warpwalk::lang::cxx
