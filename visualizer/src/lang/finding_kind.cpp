// The table of finding kinds.
#include "lang/finding_kind.h"

#include <array>

namespace warpwalk::lang {
namespace {

constexpr std::array kFindingKinds = {
#define KIND(enumerator, spelling, usual, shown_in, ...) \
  FindingKindInfo{.name = (spelling),                    \
                  .severity = Severity::usual,           \
                  .view = FindingView::shown_in,         \
                  __VA_ARGS__},
#include "lang/finding_kinds.def"
#undef KIND
};

}  // namespace

std::span<const FindingKindInfo> finding_kinds() { return kFindingKinds; }

const FindingKindInfo& info_of(FindingKind kind) {
  return kFindingKinds[static_cast<size_t>(kind)];
}

std::string_view name_of(FindingKind kind) { return info_of(kind).name; }

}  // namespace warpwalk::lang
