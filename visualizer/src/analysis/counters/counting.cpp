// Counts requests as they happen, and sums them by line when a launch ends.
#include "analysis/counters/counting.h"

#include <algorithm>
#include <bit>

#include "analysis/counters/as_compiled.h"
#include "analysis/counters/traffic_notes.h"
#include "analysis/library_calls.h"

namespace warpwalk::analysis {
namespace {

constexpr std::array kGlobalByKind = {&Counters::global_load, &Counters::global_store,
                                      &Counters::global_atomic};
constexpr std::array kSharedByKind = {&Counters::shared_load, &Counters::shared_store,
                                      &Counters::shared_atomic};

PatternMemo::Cost cost_of(const GlobalTraffic& request) {
  return {.units = static_cast<uint16_t>(request.sectors),
          .ideal = static_cast<uint16_t>(request.ideal_sectors),
          .bytes_used = static_cast<uint16_t>(request.bytes_used),
          .lanes = static_cast<uint16_t>(request.lanes)};
}

PatternMemo::Cost cost_of(const SharedTraffic& request) {
  return {.units = static_cast<uint16_t>(request.wavefronts),
          .ideal = static_cast<uint16_t>(request.ideal_wavefronts),
          .lanes = static_cast<uint16_t>(request.lanes)};
}

void add_requests(GlobalTraffic& traffic, PatternMemo::Cost cost, uint64_t times) {
  traffic.requests += times;
  traffic.sectors += times * cost.units;
  traffic.ideal_sectors += times * cost.ideal;
  traffic.bytes_used += times * cost.bytes_used;
  traffic.lanes += times * cost.lanes;
}

void add_requests(SharedTraffic& traffic, PatternMemo::Cost cost, uint64_t times) {
  traffic.requests += times;
  traffic.wavefronts += times * cost.units;
  traffic.ideal_wavefronts += times * cost.ideal;
  traffic.lanes += times * cost.lanes;
}

Offsets widened_to(Offsets offsets, uint32_t width) {
  for (uint32_t& offset : offsets) offset &= ~(width - 1);
  return offsets;
}

// A shared array starts on a whole word, and moving a request by words only turns the banks round.
[[gnu::noinline]] PatternMemo::Cost cost_as_compiled(const machine::Access& access,
                                                     machine::LaneMask lanes, uint32_t width) {
  const Offsets offsets = widened_to(access.offsets, width);
  if (is_global(access.allocation->space)) return cost_of(global_request(offsets, lanes, width));
  return cost_of(shared_request(offsets, lanes, width, access.kind == machine::AccessKind::Load));
}

template <class T>
T& made_on_demand(std::unique_ptr<T>& pointer) {
  if (!pointer) pointer = std::make_unique<T>();
  return *pointer;
}

}  // namespace

void Counting::on_launch_begin(const machine::Launch& launch) {
  sites_.resize(program().code.size());
  for (const lang::Pc pc : std::exchange(used_, {})) {
    sites_[pc]->used = false;
    running_.back().set_aside.emplace_back(pc, std::exchange(sites_[pc]->counters, {}));
  }
  running_.push_back({.launch = launch});
  // A launch has its place in the list from the start, since its children may end before it.
  constexpr uint64_t kLeastRoom = 16 << 20;
  const uint64_t room = std::max(machine().memory().limit() / 8, kLeastRoom);
  if (launch_count_++ == launches_.size() && launches_.size() < kMaxLaunchesListed &&
      listed_bytes_ <= room) {
    launches_.push_back({.launch = launch});
  }
}

void Counting::on_launch_resume(const machine::Launch& /*launch*/) {
  for (const auto& [pc, counters] : std::exchange(running_.back().set_aside, {}))
    site_at(pc).counters = counters;
}

inline Counting::Site& Counting::site_at(lang::Pc pc) {
  Site* site = sites_[pc].get();
  return site != nullptr && site->used ? *site : open_site(pc);
}

[[gnu::noinline]] Counting::Site& Counting::open_site(lang::Pc pc) {
  Site& site = made_on_demand(sites_[pc]);
  site.used = true;
  used_.push_back(pc);
  return site;
}

void Counting::on_access(const machine::Access& access) {
  const lang::MemoryUse& use = use_of(access, program());
  if (access.pattern != nullptr) return count_pattern(access, use, 1);
  count_lanes(access, use);
}

// A load's cost comes round again once it has moved by a whole sector, or in the banks by a word.
void Counting::on_strided_loads(std::span<const machine::StridedLoad> loads, uint32_t laps) {
  Offsets offsets;
  for (const machine::StridedLoad& load : loads) {
    const lang::MemoryUse& use = program().origins[load.pc].read;
    const uint32_t unit = is_global(load.allocation->space)
                              ? kSectorBytes
                              : std::max<uint32_t>(kBankBytes, use.width);
    const uint32_t period = unit >> std::countr_zero(load.stride | unit);
    for (uint32_t lap = 0; lap < std::min(period, laps); ++lap)
      count_pattern(load.in_lap(lap, offsets), use, (laps - lap + period - 1) / period);
  }
}

// Such a request is never one of several parts.
[[gnu::always_inline]] inline void Counting::count_pattern(const machine::Access& access,
                                                           const lang::MemoryUse& use,
                                                           uint64_t times) {
  const bool shared = access.allocation->space == machine::Space::Shared;
  const machine::LaneMask lanes = requesting_lanes(access.actor, use);
  if (lanes == 0 || !(shared || is_global(access.allocation->space))) return;
  const uint32_t width = std::max<uint32_t>(use.width, access.width);
  PatternMemo::Cost& cost = costs_.recall(access, lanes, width);
  if (cost.units == 0) [[unlikely]]
    cost = cost_as_compiled(access, lanes, width);
  Counters& counters = site_at(access.actor.site).counters;
  const auto kind = static_cast<size_t>(access.kind);
  if (shared) return add_requests(counters.*kSharedByKind[kind], cost, times);
  add_requests(counters.*kGlobalByKind[kind], cost, times);
}

[[gnu::noinline]] void Counting::count_lanes(const machine::Access& access,
                                             const lang::MemoryUse& use) {
  if (!access.continues) {
    global_open_ = false;
    last_shared_.lanes = 0;
  }
  if (use.fate == lang::Fate::AsWritten && use.width == 0) [[likely]] {
    count_request(access);
    return;
  }

  machine::Actor actor = access.actor;
  actor.lanes = requesting_lanes(actor, use);
  if (actor.lanes == 0) return;
  const uint32_t width = std::max<uint32_t>(use.width, access.width);
  const Offsets offsets = widened_to(access.offsets, width);
  count_request({.actor = actor,
                 .kind = access.kind,
                 .width = width,
                 .allocation = access.allocation,
                 .offsets = offsets});
}

void Counting::count_request(const machine::Access& access) {
  const machine::Space space = access.allocation->space;
  if (space == machine::Space::Shared) count_shared(access, site_at(access.actor.site));
  if (is_global(space)) count_global(access, site_at(access.actor.site));
}

void Counting::count_global(const machine::Access& access, Site& site) {
  const auto kind = static_cast<size_t>(access.kind);
  PatternMemo::Cost& cost =
      made_on_demand(site.global[kind])
          .recall(access.offsets, access.actor.lanes, access.width, kSectorBytes);
  if (cost.units == 0) {
    cost = cost_of(global_request(access.offsets, access.actor.lanes, access.width));
  }
  GlobalTraffic& traffic = site.counters.*kGlobalByKind[kind];
  add_requests(traffic, cost, 1);
  if (global_open_) --traffic.requests;
  global_open_ = true;
}

void Counting::count_shared(const machine::Access& access, Site& site) {
  const auto kind = static_cast<size_t>(access.kind);
  SharedTraffic& traffic = site.counters.*kSharedByKind[kind];
  if (last_shared_.lanes != 0) {
    continue_shared(access, traffic);
    return;
  }

  // Moving a request by whole words only turns the banks round, so its cost depends on the array's
  // place only if that is not a whole word.
  const uint32_t base = access.allocation->shared_offset;
  PatternMemo& memo = made_on_demand(site.shared[kind]);
  PatternMemo::Cost cost;
  PatternMemo::Cost& known =
      memo.recall(access.offsets, access.actor.lanes, access.width, kBankBytes);
  if (known.units != 0 && base % kBankBytes == 0) {
    cost = known;
  } else {
    Offsets addresses = access.offsets;
    for (uint32_t& address : addresses) address += base;
    cost = cost_of(shared_request(addresses, access.actor.lanes, access.width,
                                  access.kind == machine::AccessKind::Load));
    if (base % kBankBytes == 0) known = cost;
  }
  add_requests(traffic, cost, 1);

  last_shared_.memo = &memo;
  last_shared_.base = base;
  last_shared_.lanes = access.actor.lanes;
  last_shared_.cost = cost;
}

// Lanes that reach into different arrays still share the banks, so the request is counted again.
void Counting::continue_shared(const machine::Access& access, SharedTraffic& traffic) {
  SharedRequest& request = last_shared_;
  if (const PatternMemo* first = std::exchange(request.memo, nullptr)) {
    machine::for_each_lane(request.lanes, [&](uint32_t lane) {
      request.addresses[lane] = request.base + first->offset(lane);
    });
  }
  machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
    request.addresses[lane] = access.allocation->shared_offset + access.offsets[lane];
  });
  request.lanes |= access.actor.lanes;

  const PatternMemo::Cost before = request.cost;
  request.cost = cost_of(shared_request(request.addresses, request.lanes, access.width,
                                        access.kind == machine::AccessKind::Load));
  traffic.wavefronts += request.cost.units - before.units;
  traffic.ideal_wavefronts += request.cost.ideal - before.ideal;
  traffic.lanes += request.cost.lanes - before.lanes;
}

void Counting::on_barrier(const machine::Barrier& barrier) {
  if (!barrier.arrivals.empty()) ++site_at(barrier.arrivals.front().actor.site).counters.barriers;
}

void Counting::on_launch_end(const machine::Launch& launch,
                             std::span<const machine::SiteCounts> counts) {
  for (const machine::SiteCounts& count : counts) {
    Counters& counters = site_at(count.site).counters;
    counters.instructions += count.instructions;
    counters.active_lanes += count.lanes;
    counters.flops += count.flops;
    counters.divergent_branches += count.divergent;
  }

  const lang::Function& kernel = program().functions[launch.kernel];
  LaunchCounters result{.launch = launch,
                        .kernel = std::string(program().launch_name(launch.kernel, launch.site)),
                        .stand_in = kernel.stand_in};
  Lines lines;
  std::sort(used_.begin(), used_.end());
  for (const lang::Pc pc : used_) {
    Site& site = *sites_[pc];
    const Counters counters = std::exchange(site.counters, {});
    site.used = false;
    result.total += counters;
    const lang::Span span = span_of(pc);
    if (!is_visible(span)) continue;
    if (site.line == 0) site.line = program().sources.line_number(span);
    lines[{span.file, site.line}] += counters;
    if (!kernel.stand_in && !stands_in(program(), pc))
      note_traffic(findings(), program().sources, span, counters, launch);
  }
  used_.clear();

  for (const auto& [line, counters] : lines) lines_[line] += counters;
  total_ += result.total;
  if (launch.index < launches_.size()) list_launch(std::move(result), lines);
  running_.pop_back();
}

void Counting::list_launch(LaunchCounters launch, const Lines& lines) {
  launch.lines = listed(lines);
  const auto twin = std::find_if(launches_.rbegin(), launches_.rend(), [&](const auto& earlier) {
    return earlier.launch.kernel == launch.launch.kernel && earlier.lines == launch.lines;
  });
  if (twin != launches_.rend()) {
    launch.lines = twin->lines;
  } else {
    listed_bytes_ += launch.lines.bytes();
  }
  const uint32_t index = launch.launch.index;
  launches_[index] = std::move(launch);
}

std::vector<LineCounters> Counting::listed(const Lines& lines) {
  std::vector<LineCounters> list;
  list.reserve(lines.size());
  for (const auto& [line, counters] : lines) list.push_back({line.first, line.second, counters});
  return list;
}

void Counting::hand_over(Report& report) {
  while (!running_.empty()) {
    const machine::Launch launch = running_.back().launch;
    on_launch_resume(launch);
    on_launch_end(launch, {});
  }
  report.launches = std::move(launches_);
  report.launch_count = launch_count_;
  report.total = total_;
  report.lines = listed(lines_);
}

}  // namespace warpwalk::analysis
