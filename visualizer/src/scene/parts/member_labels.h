// The values in a cell that holds a struct, a vector or a half, as a label and in words.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "analysis/trace/members.h"

namespace warpwalk::scene {

struct MemberRoom {
  size_t lines = 1;
  float pitch = 0;  // at which they can be read
};

MemberRoom room_for_members(const analysis::Trace& trace, analysis::ArrayId id);

// A line for each member; empty if none is written.
std::string members_label(const analysis::Timeline& timeline, const analysis::Cell& cell,
                          double time, size_t room);
// A sentence; none if no member is written, or if the recording may have missed a write.
Message describe_members(const analysis::Timeline& timeline, const analysis::Cell& cell,
                         double time);

// "x" for the member `.x`; empty for a plain number or a channel, which go by their places.
std::string_view short_name(const analysis::Member& member);
// As code writes them: `1.5`, `{x = 1, y = 2}`, `{255, 0, 64}`.
std::string members_text(std::span<const analysis::Member> members,
                         std::span<const std::optional<analysis::Number>> values);

}  // namespace warpwalk::scene
