// Guesses what a misspelt name was meant to be: the `suggest_` functions of scope.h.
#include <algorithm>
#include <array>
#include <string_view>

#include "lang/edit_distance.h"
#include "lang/model/scope.h"

namespace warpwalk::lang::cxx {
namespace {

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
