// Generated from src/scene/shape.h by `node scripts/schema/generate.ts`. Do not edit.

#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "scene/shape.h"

namespace warpwalk::scene {

// The colour of a role is the CSS variable --ww-NAME.
inline constexpr auto kRoleNames = std::array<std::string_view, 15>{
    "paper",    "panel", "rule",  "muted",  "ink",  "block-idx", "block-dim", "thread-idx",
    "grid-dim", "read",  "write", "shared", "good", "warning",   "error"};

constexpr std::string_view name_of(Role role) { return kRoleNames[static_cast<size_t>(role)]; }

}  // namespace warpwalk::scene
