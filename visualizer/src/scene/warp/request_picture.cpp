// Drawing sectors and banks. shuffle_picture.cpp has the shuffles.
#include "scene/warp/request_picture.h"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "analysis/counters/traffic.h"
#include "scene/parts/focus.h"
#include "scene/parts/panel.h"
#include "scene/words.h"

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

bool is_load(const Request& request) { return request.kind == machine::AccessKind::Load; }

// Without the lanes that have their value already, and as wide as the vector that it carries.
Request as_compiled(Request request) {
  request.lanes = request.requesting;
  if (request.merged_width <= request.width) return request;
  request.width = request.merged_width;
  for (int64_t& offset : request.offsets) offset &= -int64_t{request.width};
  return request;
}

std::string_view why_no_request(const Request& request) {
  if (request.fate == lang::Fate::Merged)
    return "nvcc moves it together with the other members of its vector.";
  if (request.fate == lang::Fate::Hoisted) return "nvcc makes it once for the whole loop.";
  return is_load(request) ? "nvcc still has the value in a register."
                          : "nvcc keeps only the later store to the same place.";
}

analysis::Offsets addresses_of(const Trace& trace, const Request& request) {
  analysis::Offsets addresses{};
  const uint32_t start = trace.arrays[request.array].shared_offset;
  machine::for_each_lane(request.lanes,
                         [&](uint32_t lane) { addresses[lane] = start + request.offsets[lane]; });
  return addresses;
}

analysis::GlobalTraffic traffic_of(const Trace& trace, const Request& request) {
  return analysis::global_request(addresses_of(trace, request), request.lanes, request.width);
}

// Each sector that a request reaches, with a bit for each of its bytes that a lane wants.
std::map<uint32_t, uint32_t> sectors_of(const Request& request) {
  std::map<uint32_t, uint32_t> sectors;
  machine::for_each_lane(request.lanes, [&](uint32_t lane) {
    const auto offset = static_cast<uint32_t>(request.offsets[lane]);
    sectors[analysis::sector_of(offset)] |= ((1U << request.width) - 1)
                                            << (offset % analysis::kSectorBytes);
  });
  return sectors;
}

using Askers = std::array<machine::LaneMask, analysis::kBanks>;

// For each wavefront of a request to shared memory, the lanes that each bank serves.
std::vector<Askers> askers_by_turn(const Trace& trace, const Request& request) {
  const analysis::Offsets addresses = addresses_of(trace, request);
  std::vector<Askers> turns;
  for (const machine::LaneMask lanes :
       analysis::wavefronts_of(addresses, request.lanes, request.width, is_load(request))) {
    Askers& askers = turns.emplace_back();
    machine::for_each_lane(lanes, [&](uint32_t lane) {
      for (uint32_t byte = 0; byte < request.width; byte += analysis::kBankBytes)
        askers[analysis::bank_of(addresses[lane] + byte)] |= 1U << lane;
    });
  }
  return turns;
}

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

bool has_cost(const Trace& trace, const Request& request) {
  return !request.outside && trace.arrays[request.array].space != machine::Space::Constant;
}

RequestCost cost_of(const Trace& trace, const Request& written) {
  const Request request = as_compiled(written);
  if (request.lanes == 0) return {};
  if (!trace.arrays[request.array].shared()) {
    const analysis::GlobalTraffic traffic = traffic_of(trace, request);
    return {traffic.sectors, traffic.ideal_sectors};
  }
  const analysis::SharedTraffic traffic = analysis::shared_request(
      addresses_of(trace, request), request.lanes, request.width, is_load(request));
  return {traffic.wavefronts, traffic.ideal_wavefronts};
}

std::string cost_in_words(const Trace& trace, const Request& request) {
  return counted(cost_of(trace, request).actual,
                 trace.arrays[request.array].shared() ? "wavefront" : "sector");
}

std::string request_in_words(const Trace& trace, const Request& request) {
  static constexpr std::array<std::string_view, 3> kVerbs = {"reads ", "writes ", "updates "};
  const analysis::Array& array = trace.arrays[request.array];
  const std::string deed =
      std::string(kVerbs[static_cast<size_t>(request.kind)]) + code(array.name);
  if (request.requesting == 0)
    return deed + " with no request: " + std::string(why_no_request(request));
  const RequestCost cost = cost_of(trace, request);
  if (array.shared()) {
    return deed +
           (cost.actual > cost.ideal
                ? ": its lanes want different words from one bank, so they take turns, in "
                : " with no bank conflict, in ") +
           cost_in_words(trace, request) + ".";
  }
  const analysis::GlobalTraffic traffic = traffic_of(trace, as_compiled(request));
  const uint64_t wasted = traffic.bytes_moved() - traffic.bytes_used;
  return deed + ": its lanes want " + counted(traffic.bytes_used, "byte") + ", which lie in " +
         cost_in_words(trace, request) +
         (wasted == 0 ? ", and nothing is wasted."
                      : ", so " + grouped(wasted) + " more bytes move for nothing.");
}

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
LaneRow RequestPicture::words(size_t turn, size_t turns) const {
  const float start = kBankHeads + (upright_ ? 4 : 0);
  const float room = upright_ ? bounds_.right() - beyond() - start : depth_ - start - 4;
  const float step = std::min(upright_ ? kUprightWord : kWordHeight, room / turns);
  return band(start + turn * step, step - (step > 8 ? 2 : 1));
}

std::optional<uint32_t> RequestPicture::lane_at(Point point, const Request& request) const {
  if (const std::optional<uint32_t> lane = lanes().lane_at(point)) return lane;
  if (!trace_->arrays[request.array].shared() || request.requesting == 0) return std::nullopt;
  const std::vector<Askers> turns = askers_by_turn(*trace_, as_compiled(request));
  for (size_t turn = 0; turn < turns.size(); ++turn) {
    const std::optional<uint32_t> bank = words(turn, turns.size()).lane_at(point);
    if (bank && turns[turn][*bank] != 0) return machine::first_lane(turns[turn][*bank]);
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

void RequestPicture::draw_summary(Canvas& canvas, std::string_view text, bool wasteful,
                                  std::span<const LegendEntry> legend) const {
  const Font font = kHeading.in(wasteful ? Role::Warning : Role::Good);
  const float top = bounds_.bottom() - (upright_ ? 2 : 1) * kLineHeight;
  const float used =
      canvas.text({bounds_.x, top + kLineHeight / 2}, shortened(text, font, bounds_.w), font) + 14;
  const Point at = upright_ ? Point{bounds_.x, top + kLineHeight} : Point{bounds_.x + used, top};
  if (legend_height(legend, bounds_.right() - at.x) <= kLineHeight)
    canvas.legend(at, legend, bounds_.right() - at.x);
}

void RequestPicture::draw(Canvas& canvas, const Request& request, uint32_t lane,
                          float progress) const {
  std::string caption = "lane " + std::to_string(lane) + " sits out";
  if (machine::has_lane(request.lanes, lane)) {
    const analysis::Touch touch{
        static_cast<analysis::RequestId>(&request - trace_->requests.data()), lane};
    caption = "lane " + std::to_string(lane) + " → " + trace_->cell_name(trace_->cell(touch));
    if (trace_->arrays[request.array].shared()) {
      caption +=
          ", in bank " + std::to_string(analysis::bank_of(addresses_of(*trace_, request)[lane]));
    }
  }
  const bool shared = trace_->arrays[request.array].shared();
  const float used =
      canvas.text({bounds_.x, bounds_.y + 6}, shortened(caption, kTick, bounds_.w), kTick);
  const std::string key = upright_ ? (shared ? "lanes → banks" : "lanes → sectors")
                          : shared ? "lanes above, banks below"
                                   : "lanes above, sectors below";
  if (used + text_width(key, kTick) + 12 < bounds_.w)
    canvas.text({bounds_.right(), bounds_.y + 6}, key, kTick.end_aligned());
  draw_lanes(canvas, request.lanes, lane);
  if (request.requesting == 0) {
    const Box room =
        upright_ ? Box{beyond(), lanes().bounds.y, bounds_.right() - beyond(), 4 * kLineHeight}
                 : Box{bounds_.x, beyond(), bounds_.w, kLineHeight};
    canvas.paragraph(room, why_no_request(request), kBody);
    draw_summary(canvas, "No request", false, {});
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
      {{{role, 0.85F}, "wanted"}, {kWastedLook, "moved for nothing"}}};
  draw_summary(canvas,
               counted(traffic.sectors, "sector") + ": " + grouped(traffic.bytes_used) + " of " +
                   grouped(traffic.bytes_moved()) + " bytes used",
               traffic.sectors > traffic.ideal_sectors, legend);
}

void RequestPicture::draw_banks(Canvas& canvas, const Request& request, uint32_t lane,
                                float progress) const {
  const analysis::Offsets addresses = addresses_of(*trace_, request);
  const std::vector<Askers> turns = askers_by_turn(*trace_, request);
  const RequestCost cost = cost_of(*trace_, request);
  const Look served = framed(Role::Shared);
  const LaneRow heads = band(0, kBankHeads);
  uint32_t used = 0;
  for (uint32_t bank = 0; bank < analysis::kBanks; ++bank) {
    if (std::ranges::any_of(turns, [&](const Askers& askers) { return askers[bank] != 0; })) ++used;
    const Box first = words(0, turns.size()).cell(bank);
    const Box last = words(turns.size() - 1, turns.size()).cell(bank);
    canvas.fill({first.x, first.y, last.right() - first.x, last.bottom() - first.y}, Role::Muted,
                0.09F, 2);
    canvas.text(heads.cell(bank).centre(), std::to_string(bank), kTick.centred());
  }
  for (size_t turn = 0; turn < turns.size() && turn < progress * turns.size(); ++turn) {
    const Askers& askers = turns[turn];
    for (uint32_t bank = 0; bank < analysis::kBanks; ++bank) {
      if (askers[bank] == 0) continue;
      const Box word = words(turn, turns.size()).cell(bank);
      const Look look = turn < cost.ideal ? served : kConflictLook;
      const uint32_t sharing = machine::lane_count(askers[bank]);
      canvas.cell(word, look);
      canvas.label(word,
                   sharing > 1 ? "×" + std::to_string(sharing)
                               : std::to_string(machine::first_lane(askers[bank])),
                   look, 2);
      if (machine::has_lane(askers[bank], lane) && std::min(word.w, word.h) > 6) canvas.ring(word);
    }
  }
  machine::for_each_lane(request.lanes, [&](uint32_t each) {
    const Point to = wire_end(heads.cell(analysis::bank_of(addresses[each])));
    draw_wire(canvas, each, to, Role::Shared, each == lane, std::min(1.0F, 2 * progress));
  });
  const std::array<LegendEntry, 2> legend = {
      {{served, "served at once"}, {kConflictLook, "waits its turn"}}};
  draw_summary(canvas,
               counted(used, "bank") + ", " + counted(cost.actual, "wavefront") +
                   (cost.actual > cost.ideal ? ": a conflict" : ": no conflict"),
               cost.actual > cost.ideal, legend);
}

}  // namespace warpwalk::scene
