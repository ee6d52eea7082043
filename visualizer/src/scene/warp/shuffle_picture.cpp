// A shuffle as two rows of lanes with the values that pass between them.
#include <algorithm>

#include "scene/parts/array_panel.h"
#include "scene/warp/narration.h"
#include "scene/warp/request_picture.h"
#include "scene/warp/transfers.h"

namespace warpwalk::scene {

void RequestPicture::draw(Canvas& canvas, const analysis::Statement& statement, uint32_t lane,
                          float progress) const {
  const analysis::Shuffle& shuffle = trace_->shuffles[statement.shuffle];
  canvas.text({bounds_.x, bounds_.y + 6},
              shortened(describe_lane_in_shuffle(*trace_, statement, lane).str(), kTick, bounds_.w),
              kTick);
  const auto draw_value = [&](Box box, bool present, uint32_t giver) {
    const Look look = present ? framed(Role::ThreadIdx) : kIdleLook;
    canvas.cell(box, look);
    if (!present) return;
    canvas.label(box, value_label(shuffled_value(*trace_, statement, giver), label_room(box)), look,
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
  draw_summary(canvas, msg(absent ? "lanes-summary-absent" : "lanes-summary-shuffle"), absent, {});
}

}  // namespace warpwalk::scene
