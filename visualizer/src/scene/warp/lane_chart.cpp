// Drawing a warp's history.
#include "scene/warp/lane_chart.h"

#include <algorithm>

#include "scene/parts/focus.h"
#include "scene/parts/panel.h"

namespace warpwalk::scene {
namespace {

using analysis::Statement;

constexpr float kLaneTicks = 16;
constexpr float kWideRow = 22;
constexpr float kNarrowRow = 33;
constexpr float kCountWidth = 30;
constexpr Look kRunsLook{Role::ThreadIdx, 0.85F};
constexpr Look kFalseLook{Role::Warning, kTint, true};
constexpr Look kAtBarrierLook{Role::Shared, 0.85F};

Look look_of_lane(const Statement& statement, uint32_t lane) {
  if (!machine::has_lane(statement.lanes, lane)) return kIdleLook;
  if (statement.kind == Statement::Kind::Barrier) return kAtBarrierLook;
  if (statement.kind != Statement::Kind::Test) return kRunsLook;
  return machine::has_lane(statement.failed, lane) ? kFalseLook : kRunsLook;
}

}  // namespace

LaneChart::LaneChart(const analysis::Timeline& timeline, Point corner, float width,
                     size_t most_rows)
    : timeline_(&timeline), corner_(corner), width_(width), narrow_(width < kNarrowWidth) {
  const analysis::Trace& trace = timeline.trace();
  for (const analysis::WarpTrace& warp : trace.warps) {
    if (rows_ >= most_rows) break;
    const auto rows = std::ranges::count_if(warp.statements, [&](auto id) { return has_row(id); });
    rows_ = std::clamp<size_t>(rows, rows_, most_rows);
  }
  const auto occurs = [&](Statement::Kind kind) {
    return std::ranges::find(trace.statements, kind, &Statement::kind) != trace.statements.end();
  };
  legend_ = {{kRunsLook, msg("lanes-legend-active")}, {kIdleLook, msg("lanes-legend-inactive")}};
  if (occurs(Statement::Kind::Test) && !timeline.pacing().memory_only) {
    legend_.push_back({kFalseLook, msg("lanes-legend-false")});
  }
  if (occurs(Statement::Kind::Barrier))
    legend_.push_back({kAtBarrierLook, msg("picture-legend-barrier")});
  legend_.push_back({{}, msg("lanes-legend-count")});
}

// Only statements with a step of their own are listed, and the kernel's closing brace is not.
bool LaneChart::has_row(analysis::StatementId id) const {
  const Statement& statement = timeline_->trace().statements[id];
  const lang::Statement& source = timeline_->trace().program->statement_at(statement.pc);
  if (source.kind == lang::Statement::Kind::End && statement.exited != 0) return false;
  return !timeline_->pacing().memory_only ||
         timeline_->statement_at(timeline_->moment_of(id)).pc == statement.pc;
}

Box LaneChart::row_box(size_t row) const {
  const float height = narrow_ ? kNarrowRow : kWideRow;
  return {corner_.x, corner_.y + kLaneTicks + row * height, width_, height};
}

LaneRow LaneChart::lanes_of(size_t row) const {
  const Box box = row_box(row);
  if (narrow_) return {{box.x + 3, box.y + 18, box.w - 6, 12}};
  const float labels = std::min(box.w * 0.42F, 380.0F);
  return {{box.x + labels, box.y + 3, box.w - labels - kCountWidth, box.h - 6}};
}

float LaneChart::bottom() const { return row_box(rows_).y + 6 + legend_height(legend_, width_); }

std::vector<analysis::StatementId> LaneChart::window(const analysis::WarpTrace& warp,
                                                     double time) const {
  const size_t begun = timeline_->begun(warp, time).size();
  std::vector<analysis::StatementId> shown;
  for (size_t i = begun; i-- > 0 && shown.size() < rows_;) {
    if (has_row(warp.statements[i])) shown.insert(shown.begin(), warp.statements[i]);
  }
  for (size_t i = begun; i < warp.statements.size() && shown.size() < rows_; ++i) {
    if (has_row(warp.statements[i])) shown.push_back(warp.statements[i]);
  }
  return shown;
}

void LaneChart::draw(Canvas& canvas, const analysis::WarpTrace& warp, uint32_t lane,
                     double time) const {
  const LaneRow top = lanes_of(0);
  const float y = corner_.y + kLaneTicks / 2;
  if (!narrow_)
    canvas.text({top.bounds.x - 6, y}, msg("picture-lane-axis").str(), kTick.end_aligned());
  for (uint32_t tick = 0; tick < machine::kWarpSize; ++tick) {
    const bool crowded = tick + 1 == lane || tick == lane + 1;
    if (tick != lane && (tick % 4 != 0 || crowded)) continue;
    const Font font = tick == lane ? kTick.in(Role::Ink).bold() : kTick;
    canvas.text({top.cell(tick).centre().x, y}, std::to_string(tick), font.centred());
  }
  const std::vector<analysis::StatementId> shown = window(warp, time);
  for (size_t row = 0; row < shown.size(); ++row) {
    draw_row(canvas, row, shown[row], time);
    if (timeline_->moment_of(shown[row]) == timeline_->at(time).moment)
      canvas.ring(lanes_of(row).cell(lane));
  }
  canvas.legend({corner_.x, row_box(rows_).y + 6}, legend_, width_);
}

void LaneChart::draw_row(Canvas& canvas, size_t row, analysis::StatementId id, double time) const {
  const analysis::Trace& trace = timeline_->trace();
  const Statement& statement = trace.statements[id];
  const analysis::WarpTrace& warp = trace.warps[statement.warp];
  const uint32_t moment = timeline_->moment_of(id);
  const bool begun = moment < time;
  const bool current = moment == timeline_->at(time).moment;
  const Box box = row_box(row);
  const LaneRow lanes = lanes_of(row);
  if (current) canvas.fill(box, Role::ThreadIdx, 0.11F, 5);

  const float y = narrow_ ? box.y + 9 : box.centre().y;
  const Font font{11.5F, begun ? Role::Ink : Role::Muted, Shape::kMono};
  const float room = (narrow_ ? box.right() - kCountWidth : lanes.bounds.x) - box.x - 36;
  canvas.text({box.x + 22, y}, std::to_string(statement.line), kTick.end_aligned());
  canvas.text_within({box.x + 29, y}, source_of(trace, statement), font, room);
  if (begun) {
    const Font count = statement.lanes == warp.present ? kTick : kTick.in(Role::Warning).bold();
    canvas.text({box.right() - 6, y}, std::to_string(machine::lane_count(statement.lanes)),
                count.end_aligned());
  }

  const machine::LaneMask gone = timeline_->exited(warp, moment);
  machine::for_each_lane(warp.present & ~(begun ? gone : 0), [&](uint32_t lane) {
    Look look = begun ? look_of_lane(statement, lane) : Look{Role::Muted, 0.07F};
    if (current) look.fill *= eased(timeline_->at(time).progress);
    canvas.cell(lanes.cell(lane), look);
    if (begun && statement.kind == Statement::Kind::Test &&
        machine::has_lane(statement.lanes, lane)) {
      canvas.label(lanes.cell(lane),
                   machine::has_lane(statement.failed, lane) ? false_mark_ : true_mark_, look);
    }
  });
}

std::optional<LaneChart::Hit> LaneChart::hit(Point point, const analysis::WarpTrace& warp,
                                             double time) const {
  const std::vector<analysis::StatementId> shown = window(warp, time);
  for (size_t row = 0; row < shown.size(); ++row) {
    if (row_box(row).contains(point))
      return Hit{timeline_->moment_of(shown[row]) + 1, lanes_of(row).lane_at(point)};
  }
  return std::nullopt;
}

}  // namespace warpwalk::scene
