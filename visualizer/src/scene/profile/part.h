// What the pieces of the profile's picture share: their measures, and what can be pointed at.
#pragma once

#include <vector>

#include "scene/shape.h"
#include "text/message.h"

namespace warpwalk::scene::profile {

inline constexpr float kPad = 12;        // inside a card
inline constexpr float kTitleRoom = 36;  // from a card's top to what it holds

// Wherever two launches are drawn together.
inline constexpr Role kBaselineRole = Role::Muted;
inline constexpr Role kLaunchRole = Role::Read;
inline constexpr Role kLimitRole = Role::Warning;

// A region that explains itself when it is selected.
struct Part {
  Box box;
  Message sentence;
  LitLine line = {};
};
using Parts = std::vector<Part>;

}  // namespace warpwalk::scene::profile
