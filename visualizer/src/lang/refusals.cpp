// Tells an error of the learner's from one that follows from what the simulator put aside.
#include "lang/refusals.h"

#include <algorithm>

namespace warpwalk::lang {

void blame_refusals(const std::vector<Diagnostic>& remarks, Diagnostic& rejection) {
  const auto first = std::ranges::find(remarks, Diagnostic::Kind::Unsupported, &Diagnostic::kind);
  const auto says = [&](std::string_view words) {
    return rejection.message.str().find(words) != std::string::npos;
  };
  if (first == remarks.end() || rejection.kind != Diagnostic::Kind::Error ||
      !(says("is not declared") || says("is not defined"))) {
    return;
  }
  const Diagnostic::Related symptom{rejection.span, "without it, " + rejection.message};
  rejection = *first;
  rejection.related = {symptom};
}

void forget_refusals(std::vector<Diagnostic>& remarks) {
  std::erase_if(remarks,
                [](const Diagnostic& each) { return each.kind == Diagnostic::Kind::Unsupported; });
}

}  // namespace warpwalk::lang
