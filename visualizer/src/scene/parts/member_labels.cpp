// Writes out the members of a cell.
#include "scene/parts/member_labels.h"

#include <algorithm>
#include <vector>

#include "scene/canvas.h"
#include "scene/parts/array_panel.h"

namespace warpwalk::scene {
namespace {

// Empty if none is written.
std::vector<std::optional<analysis::Number>> member_values(const analysis::Timeline& timeline,
                                                           const analysis::Cell& cell,
                                                           double time) {
  const analysis::Trace& trace = timeline.trace();
  std::vector<std::optional<analysis::Number>> values;
  bool any = false;
  for (const analysis::Member& member : members_of(*trace.program, trace.arrays[cell.array])) {
    values.push_back(member_value(timeline, cell, member, time));
    any |= values.back().has_value();
  }
  if (!any) values.clear();
  return values;
}

}  // namespace

MemberRoom room_for_members(const analysis::Trace& trace, analysis::ArrayId id) {
  constexpr size_t kMostLines = 4;
  constexpr size_t kUsualLength = 4;
  const size_t lines =
      std::clamp<size_t>(members_of(*trace.program, trace.arrays[id]).size(), 1, kMostLines);
  return {lines,
          std::max(legible_pitch(kUsualLength), static_cast<float>(lines) * kLabelLineHeight + 5)};
}

std::string members_label(const analysis::Timeline& timeline, const analysis::Cell& cell,
                          double time, size_t room) {
  std::string label;
  for (const std::optional<analysis::Number>& value : member_values(timeline, cell, time))
    label += (label.empty() ? "" : "\n") + (value ? value_label(value, room) : "?");
  return label;
}

Message describe_members(const analysis::Timeline& timeline, const analysis::Cell& cell,
                         double time) {
  const analysis::Trace& trace = timeline.trace();
  const analysis::CellUse use = trace.overview->use(cell);
  if (use.writes > 0 && trace.block(trace.overview->thread(use.first_writer).block) == nullptr)
    return {};
  const auto values = member_values(timeline, cell, time);
  if (values.empty()) return {};
  const auto members = members_of(*trace.program, trace.arrays[cell.array]);
  return msg("data-it-holds", {{"value", members_text(members, values)}});
}

std::string_view short_name(const analysis::Member& member) {
  const std::string_view path = member.path;
  return path.starts_with('.') ? path.substr(1) : "";
}

std::string members_text(std::span<const analysis::Member> members,
                         std::span<const std::optional<analysis::Number>> values) {
  constexpr int kDigits = 7;
  std::string text;
  for (size_t number = 0; number < members.size(); ++number) {
    if (number > 0) text += ", ";
    if (const std::string_view name = short_name(members[number]); !name.empty())
      text.append(name).append(" = ");
    const std::optional<analysis::Number>& value = values[number];
    text += value ? value->text(kDigits) : "?";
  }
  return members.size() == 1 && members[0].path.empty() ? text : "{" + text + "}";
}

}  // namespace warpwalk::scene
