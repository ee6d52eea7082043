// Guesses what a misspelt name was meant to be: the `suggest_` functions of scope.h.
#include <algorithm>
#include <array>
#include <cctype>
#include <string_view>
#include <vector>

#include "lang/model/scope.h"

namespace warpwalk::lang::cxx {
namespace {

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

class TypoCorrector {
 public:
  explicit TypoCorrector(std::string_view typed)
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
    for (const Scope* each : scope->with_imports()) {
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

std::string_view suggest_from(const Scope* scope, std::string_view name) {
  TypoCorrector corrector(name);
  for (; scope != nullptr; scope = scope->parent) corrector.consider(scope);
  for (const std::string_view word : kCommonWords) corrector.consider(word);
  return corrector.best();
}

std::string_view suggest_inside(const Scope* scope, std::string_view name) {
  TypoCorrector corrector(name);
  corrector.consider(scope);
  return corrector.best();
}

}  // namespace warpwalk::lang::cxx
