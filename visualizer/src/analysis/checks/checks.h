// Every check. To add one, write its file and list it in checks.def.
#pragma once

#include <array>
#include <memory>

#include "analysis/check.h"

namespace warpwalk::analysis {

#define CHECK(maker) std::unique_ptr<Check> maker(Findings& findings);
#include "analysis/checks/checks.def"
#undef CHECK

inline constexpr std::array kCheckMakers = {
#define CHECK(maker) maker,
#include "analysis/checks/checks.def"
#undef CHECK
};

}  // namespace warpwalk::analysis
