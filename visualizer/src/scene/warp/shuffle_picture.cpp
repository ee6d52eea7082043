// A shuffle as two rows of lanes with the values that pass between them, and in words.
#include <algorithm>

#include "analysis/trace/dataflow.h"
#include "scene/parts/array_panel.h"
#include "scene/warp/request_picture.h"

namespace warpwalk::scene {
namespace {

using analysis::Shuffle;

// Nothing for a lane that took no part.
std::optional<analysis::Number> value_given(const analysis::Trace& trace,
                                            const analysis::Statement& statement, uint32_t lane) {
  const Shuffle& shuffle = trace.shuffles[statement.shuffle];
  if (!machine::has_lane(shuffle.lanes, lane)) return std::nullopt;
  const analysis::Dataflow flow(trace, trace.warps[statement.warp], lane);
  const analysis::Input given = flow.inputs(shuffle.operation).at(1);  // after the mask
  if (given.definition.unset) return std::nullopt;
  return analysis::Number{given.type, given.definition.bits};
}

// Empty if the lanes that read another follow no simple rule.
std::string shuffle_pattern(const Shuffle& shuffle) {
  std::vector<int> movers;
  machine::for_each_lane(shuffle.lanes, [&](uint32_t lane) {
    if (shuffle.sources[lane] != lane) movers.push_back(static_cast<int>(lane));
  });
  if (movers.empty()) return "";
  const auto alike = [&](auto rule) {
    const int first = rule(movers.front(), shuffle.sources[movers.front()]);
    const auto same = [&](int lane) { return rule(lane, shuffle.sources[lane]) == first; };
    return std::ranges::all_of(movers, same) ? std::optional(first) : std::nullopt;
  };
  if (const auto offset = alike([](int lane, int source) { return source - lane; })) {
    return "each lane reads the one " + std::to_string(std::abs(*offset)) +
           (*offset > 0 ? " above" : " below") + " it, if there is one";
  }
  if (const auto source = alike([](int, int source) { return source; }))
    return "every lane reads lane " + std::to_string(*source);
  return alike([](int lane, int source) { return source ^ lane; }) ? "lanes swap in pairs" : "";
}

std::string lanes_share(const analysis::Trace& trace, const analysis::Statement& statement,
                        uint32_t lane) {
  const Shuffle& shuffle = trace.shuffles[statement.shuffle];
  const std::string name = "lane " + std::to_string(lane);
  if (!machine::has_lane(shuffle.lanes, lane)) return name + " takes no part";
  const uint32_t source = shuffle.sources[lane];
  const std::optional<analysis::Number> value = value_given(trace, statement, source);
  const std::string what = value ? value->text() : "junk";
  return source == lane ? name + " keeps its own " + what
                        : name + " gets " + what + " from lane " + std::to_string(source);
}

}  // namespace

std::string shuffle_in_words(const analysis::Trace& trace, const analysis::Statement& statement,
                             uint32_t lane) {
  const std::string pattern = shuffle_pattern(trace.shuffles[statement.shuffle]);
  return "shuffles: " + (pattern.empty() ? "" : pattern + ", and ") +
         lanes_share(trace, statement, lane) + ".";
}

void RequestPicture::draw(Canvas& canvas, const analysis::Statement& statement, uint32_t lane,
                          float progress) const {
  const Shuffle& shuffle = trace_->shuffles[statement.shuffle];
  canvas.text({bounds_.x, bounds_.y + 6},
              shortened(lanes_share(*trace_, statement, lane), kTick, bounds_.w), kTick);
  const auto draw_value = [&](Box box, bool present, uint32_t giver) {
    const Look look = present ? framed(Role::ThreadIdx) : kIdleLook;
    canvas.cell(box, look);
    if (!present) return;
    canvas.label(box, value_label(value_given(*trace_, statement, giver), label_room(box)), look,
                 std::min<size_t>(2, label_room(box)));
  };
  bool absent = false;
  for (uint32_t each = 0; each < machine::kWarpSize; ++each) {
    const bool present = machine::has_lane(shuffle.lanes, each);
    const uint32_t from = shuffle.sources[each];
    const Box box = receivers().cell(each);
    draw_value(lanes().cell(each), present, each);
    draw_value(box, present && progress == 1, from);
    const std::string number = std::to_string(each);
    if (upright_) {
      canvas.text({lanes().bounds.x - 5, box.centre().y}, number, kTick.end_aligned());
      canvas.text({box.right() + 5, box.centre().y}, number, kTick);
    } else if (each % 4 == 0) {
      canvas.text({box.centre().x, box.bottom() + 10}, number, kTick.centred());
    }
    if (!present) continue;
    const bool missing = !machine::has_lane(shuffle.lanes, from);
    absent |= missing;
    const Role role = from == each ? Role::Rule : Role::ThreadIdx;
    draw_wire(canvas, from, wire_end(box), missing ? Role::Error : role, each == lane && !missing,
              progress);
  }
  canvas.ring(lanes().cell(machine::has_lane(shuffle.lanes, lane) ? shuffle.sources[lane] : lane));
  canvas.ring(receivers().cell(lane));
  draw_summary(canvas,
               absent ? "Some values come from absent lanes" : "A shuffle: no memory is touched",
               absent, {});
}

}  // namespace warpwalk::scene
