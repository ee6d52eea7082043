// What the compiler, the machine and the checks can find. finding_kinds.def has a row for each.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace warpwalk::lang {

enum class Severity : uint8_t { Note, Warning, Error };

enum class FindingKind : uint8_t {
#define KIND(enumerator, ...) enumerator,
#include "lang/finding_kinds.def"
#undef KIND
};

// The picture of a finding that happened in a launch. Any other is shown on the host's timeline.
enum class FindingView : uint8_t {
  Warp,  // the lanes at the statement
  Cell,  // the element in its array, if the finding names one
  Race,  // the two threads side by side, if they are of one launch
  Host,
};

struct FindingKindInfo {
  struct Setting {
    std::string_view name;
    std::string_view value;
  };

  std::string_view name;                // in reports, figures and exercises, so it never changes
  Severity severity = Severity::Error;  // unless whoever raises it gives another
  FindingView view = FindingView::Warp;
  Setting setting;                 // that the view needs to show it, if any
  std::string_view anchor = name;  // in docs/reference/findings.md
};

std::span<const FindingKindInfo> finding_kinds();
const FindingKindInfo& info_of(FindingKind kind);
std::string_view name_of(FindingKind kind);

}  // namespace warpwalk::lang
