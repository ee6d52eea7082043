// Drawing sectors and banks. shuffle_picture.cpp has the shuffles.
#include "scene/warp/request_picture.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>

#include "scene/parts/focus.h"
#include "scene/parts/panel.h"
#include "scene/warp/narration.h"
#include "scene/warp/transfers.h"

namespace warpwalk::scene {
namespace {

using analysis::Request;
using analysis::Trace;

constexpr float kRowCaption = 16;
constexpr float kLaneHeight = 18;
constexpr float kWireHeight = 44;
constexpr float kSectorHeight = 28;
constexpr float kBankHeads = 14;
constexpr float kWordHeight = 18;
constexpr float kDeepestStack = 128;
constexpr Box kUprightLanes{18, kRowCaption, 34, 14 * machine::kWarpSize};
constexpr float kUprightWire = 58;
constexpr float kUprightWord = 28;
constexpr Look kWastedLook{Role::Warning, 0.12F, false, true};
constexpr Look kConflictLook{Role::Error, 0.85F};

void draw_sector(Canvas& canvas, Box box, uint32_t wanted, uint32_t element_size, Role role,
                 float opacity) {
  if (wanted != UINT32_MAX) canvas.cell(box, kWastedLook);
  const float byte = box.w / analysis::kSectorBytes;
  // Elements are drawn apart where there is room to see them.
  const bool apart = byte * element_size >= 7;
  for (uint32_t first = 0; first < analysis::kSectorBytes;) {
    uint32_t run = std::countr_one(wanted >> first);
    if (apart) run = std::min(run, element_size);
    const Box part{box.x + first * byte, box.y, run * byte, box.h};
    canvas.fill(apart ? part.inset(1) : part, role, 0.85F * opacity, apart ? 2 : 0);
    first += std::max(run, 1U);
  }
  canvas.outline(box, Role::Muted, 1, box.w > 14 ? 3 : 0);
}

}  // namespace

RequestPicture::RequestPicture(const Trace& trace, Point corner, float width)
    : trace_(&trace), upright_(width < kNarrowWidth), depth_(kSectorHeight + kRowCaption) {
  // A site's first few requests tell how deep its conflicts go; later ones are squeezed to fit.
  constexpr size_t kSampled = 4096;
  for (const Request& request :
       std::span(trace.requests).first(std::min(kSampled, trace.requests.size()))) {
    if (!trace.arrays[request.array].shared() || request.outside) continue;
    const float stack = std::min(cost_of(trace, request).actual * kWordHeight, kDeepestStack);
    depth_ = std::max(depth_, kBankHeads + stack + 4);
  }
  const float height = upright_ ? kUprightLanes.bottom() + 2 * kLineHeight
                                : kRowCaption + kLaneHeight + kWireHeight + depth_ + kLineHeight;
  bounds_ = {corner.x, corner.y, width, height + 4};
}

LaneRow RequestPicture::lanes() const {
  const Box box = upright_ ? kUprightLanes : Box{0, kRowCaption, bounds_.w, kLaneHeight};
  return {{bounds_.x + box.x, bounds_.y + box.y, box.w, box.h}, upright_};
}

LaneRow RequestPicture::receivers() const {
  LaneRow row = lanes();
  if (upright_) {
    row.bounds.x = bounds_.right() - kUprightLanes.right();
  } else {
    row.bounds.y = beyond();
  }
  return row;
}

float RequestPicture::beyond() const {
  return upright_ ? lanes().bounds.right() + kUprightWire : lanes().bounds.bottom() + kWireHeight;
}

LaneRow RequestPicture::band(float from, float depth) const {
  const Box row = lanes().bounds;
  from += beyond();
  return {upright_ ? Box{from, row.y, depth, row.h} : Box{row.x, from, row.w, depth}, upright_};
}

// A bank's number stands between its wires and its queue of words.
LaneRow RequestPicture::words(size_t wavefront, size_t wavefronts) const {
  const float start = kBankHeads + (upright_ ? 4 : 0);
  const float room = upright_ ? bounds_.right() - beyond() - start : depth_ - start - 4;
  const float step = std::min(upright_ ? kUprightWord : kWordHeight, room / wavefronts);
  return band(start + wavefront * step, step - (step > 8 ? 2 : 1));
}

std::optional<uint32_t> RequestPicture::lane_at(Point point, const Request& request) const {
  if (const std::optional<uint32_t> lane = lanes().lane_at(point)) return lane;
  if (!trace_->arrays[request.array].shared() || request.requesting == 0) return std::nullopt;
  const std::vector<Wavefront> wavefronts = wavefronts_of(*trace_, as_compiled(request));
  for (size_t wavefront = 0; wavefront < wavefronts.size(); ++wavefront) {
    const std::optional<uint32_t> bank = words(wavefront, wavefronts.size()).lane_at(point);
    if (bank && wavefronts[wavefront][*bank] != 0)
      return machine::first_lane(wavefronts[wavefront][*bank]);
  }
  return std::nullopt;
}

Point RequestPicture::wire_end(Box cell) const {
  return upright_ ? Point{cell.x - 2, cell.centre().y} : Point{cell.centre().x, cell.y - 2};
}

void RequestPicture::draw_lanes(Canvas& canvas, machine::LaneMask active, uint32_t lane) const {
  const LaneRow row = lanes();
  for (uint32_t each = 0; each < machine::kWarpSize; ++each) {
    const Look look = machine::has_lane(active, each) ? framed(Role::ThreadIdx) : kIdleLook;
    canvas.cell(row.cell(each), look);
    canvas.label(row.cell(each), std::to_string(each), look, 2);
  }
  canvas.ring(row.cell(lane));
}

void RequestPicture::draw_wire(Canvas& canvas, uint32_t from, Point to, Role role, bool picked,
                               float progress) const {
  const Box cell = lanes().cell(from);
  const Point start = upright_ ? Point{cell.right() + 2, cell.centre().y}
                               : Point{cell.centre().x, cell.bottom() + 2};
  const Point end{mix(start.x, to.x, progress), mix(start.y, to.y, progress)};
  canvas.line(start, end, picked ? Role::Ink : role, picked ? 2 : 1, picked ? 1 : 0.55F);
}

void RequestPicture::draw_summary(Canvas& canvas, const Message& summary, bool wasteful,
                                  std::span<const LegendEntry> legend) const {
  const Font font = kHeading.in(wasteful ? Role::Warning : Role::Good);
  const float top = bounds_.bottom() - (upright_ ? 2 : 1) * kLineHeight;
  const float used = canvas.text({bounds_.x, top + kLineHeight / 2},
                                 shortened(summary.str(), font, bounds_.w), font) +
                     14;
  const Point at = upright_ ? Point{bounds_.x, top + kLineHeight} : Point{bounds_.x + used, top};
  if (legend_height(legend, bounds_.right() - at.x) <= kLineHeight)
    canvas.legend(at, legend, bounds_.right() - at.x);
}

Message RequestPicture::caption(const Request& request, uint32_t lane) const {
  if (!machine::has_lane(request.lanes, lane))
    return msg("lanes-caption-inactive", {{"lane", lane}});
  const auto id = static_cast<analysis::RequestId>(&request - trace_->requests.data());
  return msg(
      trace_->arrays[request.array].shared() ? "lanes-caption-shared" : "lanes-caption-global",
      {{"lane", lane},
       {"cell", trace_->cell_name(trace_->cell({id, lane}))},
       {"bank", analysis::bank_of(addresses_of(*trace_, request)[lane])}});
}

void RequestPicture::draw(Canvas& canvas, const Request& request, uint32_t lane,
                          float progress) const {
  const bool shared = trace_->arrays[request.array].shared();
  const float used = canvas.text({bounds_.x, bounds_.y + 6},
                                 shortened(caption(request, lane).str(), kTick, bounds_.w), kTick);
  const std::string key =
      msg(shared ? "lanes-key-shared" : "lanes-key-global", {{"upright", upright_}}).str();
  if (used + text_width(key, kTick) + 12 < bounds_.w)
    canvas.text({bounds_.right(), bounds_.y + 6}, key, kTick.end_aligned());
  draw_lanes(canvas, request.lanes, lane);
  if (request.requesting == 0) {
    const Box room =
        upright_ ? Box{beyond(), lanes().bounds.y, bounds_.right() - beyond(), 4 * kLineHeight}
                 : Box{bounds_.x, beyond(), bounds_.w, kLineHeight};
    canvas.paragraph(room, why_no_request(request).str(), kBody);
    draw_summary(canvas, msg("lanes-summary-none"), false, {});
  } else if (shared) {
    draw_banks(canvas, as_compiled(request), lane, progress);
  } else {
    draw_sectors(canvas, as_compiled(request), lane, progress);
  }
}

void RequestPicture::draw_sectors(Canvas& canvas, const Request& request, uint32_t lane,
                                  float progress) const {
  const std::map<uint32_t, uint32_t> sectors = sectors_of(request);
  const analysis::Array& array = trace_->arrays[request.array];
  const Role role = role_of(request.kind);
  const Box row = lanes().bounds;
  const float pitch = (upright_ ? row.h : row.w) / std::max<size_t>(4, sectors.size());
  const float gap = pitch > 30 ? 6 : pitch > 14 ? 3 : 1.5F;
  const auto name_of = [&](uint32_t sector) {
    return trace_->cell_name(
        {request.array, array.index_at(int64_t{sector} * analysis::kSectorBytes)});
  };
  const float names = std::min(text_width(name_of(sectors.rbegin()->first), kTick), bounds_.w / 3);
  const auto box_of = [&](uint32_t sector) {
    const float along = std::distance(sectors.begin(), sectors.find(sector)) * pitch;
    if (!upright_) return Box{row.x + along + gap / 2, beyond(), pitch - gap, kSectorHeight};
    const float height = std::min(kSectorHeight, pitch - 3);
    return Box{beyond(), row.y + along + (pitch - height) / 2,
               bounds_.right() - beyond() - names - 6, height};
  };
  float labelled = bounds_.x - 1;
  for (const auto& [sector, wanted] : sectors) {
    const Box box = box_of(sector);
    draw_sector(canvas, box, wanted, std::min(array.element_size, request.width), role, progress);
    const std::string label = name_of(sector);
    if (upright_) {
      canvas.text({box.right() + 6, box.centre().y}, shortened(label, kTick, names), kTick);
    } else if (box.x >= labelled && box.x + text_width(label, kTick) <= bounds_.right()) {
      labelled = box.x + canvas.text({box.x, box.bottom() + 9}, label, kTick) + 10;
    }
  }
  machine::for_each_lane(request.lanes, [&](uint32_t each) {
    const auto offset = static_cast<uint32_t>(request.offsets[each]);
    const Box box = box_of(analysis::sector_of(offset));
    const float byte = box.w / analysis::kSectorBytes;
    const Box bytes{box.x + offset % analysis::kSectorBytes * byte, box.y, request.width * byte,
                    box.h};
    draw_wire(canvas, each, wire_end(upright_ ? box : bytes), role, each == lane, progress);
    if (upright_ && each == lane) canvas.ring(bytes);
  });
  const analysis::GlobalTraffic traffic = traffic_of(*trace_, request);
  const std::array<LegendEntry, 2> legend = {
      {{{role, 0.85F}, msg("lanes-legend-wanted")}, {kWastedLook, msg("lanes-legend-wasted")}}};
  draw_summary(canvas,
               msg("lanes-summary-global", {{"sectors", traffic.sectors},
                                            {"used", traffic.bytes_used},
                                            {"moved", traffic.bytes_moved()}}),
               traffic.sectors > traffic.ideal_sectors, legend);
}

void RequestPicture::draw_banks(Canvas& canvas, const Request& request, uint32_t lane,
                                float progress) const {
  const analysis::Offsets addresses = addresses_of(*trace_, request);
  const std::vector<Wavefront> wavefronts = wavefronts_of(*trace_, request);
  const RequestCost cost = cost_of(*trace_, request);
  const Look served = framed(Role::Shared);
  const LaneRow heads = band(0, kBankHeads);
  uint32_t used = 0;
  for (uint32_t bank = 0; bank < analysis::kBanks; ++bank) {
    if (std::ranges::any_of(wavefronts,
                            [&](const Wavefront& by_bank) { return by_bank[bank] != 0; }))
      ++used;
    const Box first = words(0, wavefronts.size()).cell(bank);
    const Box last = words(wavefronts.size() - 1, wavefronts.size()).cell(bank);
    canvas.fill({first.x, first.y, last.right() - first.x, last.bottom() - first.y}, Role::Muted,
                0.09F, 2);
    canvas.text(heads.cell(bank).centre(), std::to_string(bank), kTick.centred());
  }
  const auto begun = static_cast<size_t>(std::ceil(progress * wavefronts.size()));
  for (size_t wavefront = 0; wavefront < begun; ++wavefront) {
    const Wavefront& by_bank = wavefronts[wavefront];
    for (uint32_t bank = 0; bank < analysis::kBanks; ++bank) {
      if (by_bank[bank] == 0) continue;
      const Box word = words(wavefront, wavefronts.size()).cell(bank);
      const Look look = wavefront < cost.ideal ? served : kConflictLook;
      const uint32_t sharing = machine::lane_count(by_bank[bank]);
      canvas.cell(word, look);
      canvas.label(word,
                   sharing > 1 ? "×" + std::to_string(sharing)
                               : std::to_string(machine::first_lane(by_bank[bank])),
                   look, 2);
      if (machine::has_lane(by_bank[bank], lane) && std::min(word.w, word.h) > 6) canvas.ring(word);
    }
  }
  machine::for_each_lane(request.lanes, [&](uint32_t each) {
    const Point to = wire_end(heads.cell(analysis::bank_of(addresses[each])));
    draw_wire(canvas, each, to, Role::Shared, each == lane, std::min(1.0F, 2 * progress));
  });
  const std::array<LegendEntry, 2> legend = {
      {{served, msg("lanes-legend-served")}, {kConflictLook, msg("lanes-legend-conflict")}}};
  const bool conflict = cost.actual > cost.ideal;
  draw_summary(canvas,
               msg("lanes-summary-shared",
                   {{"banks", used}, {"wavefronts", cost.actual}, {"conflict", conflict}}),
               conflict, legend);
}

}  // namespace warpwalk::scene
