// Compares each copy, and each access by the host, with the work that may still be running.
#include "analysis/races/stream_order.h"

#include <algorithm>

namespace warpwalk::analysis {
namespace {

using machine::AccessKind;

constexpr size_t kMaxFootprints = 256;  // for one allocation; the oldest give way

bool conflict(AccessKind a, AccessKind b) { return a != AccessKind::Load || b != AccessKind::Load; }

}  // namespace

std::optional<uint64_t> StreamOrder::Footprint::overlap(Bytes bytes) const {
  const auto run = std::partition_point(runs.begin(), runs.end(),
                                        [&](const Bytes& some) { return some.end <= bytes.begin; });
  if (run == runs.end() || run->begin >= bytes.end) return std::nullopt;
  return std::max(run->begin, bytes.begin);
}

bool StreamOrder::is_over(machine::WorkId earlier, const machine::Work* now) const {
  const machine::WorkLog& log = machine().work();
  return log.awaited(earlier) ||
         (now != nullptr && (earlier == now->id || log.ordered(earlier, now->id)));
}

void StreamOrder::forget_awaited(Copies& copies) const {
  std::erase_if(copies.footprints,
                [&](const Footprint& copy) { return is_over(copy.work, nullptr); });
}

void StreamOrder::find_rivals(Copies& copies) const {
  forget_awaited(copies);
  copies.rivals_of = running_;
  copies.rivals.clear();
  for (const Footprint& copy : copies.footprints) {
    if (!is_over(copy.work, &machine().work()[running_])) copies.rivals.push_back(&copy);
  }
}

void StreamOrder::check_against_rivals(const machine::Access& access, const Copies& copies) {
  Bytes reach{.begin = UINT64_MAX};
  machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
    reach.begin = std::min<uint64_t>(reach.begin, access.offsets[lane]);
    reach.end = std::max(reach.end, uint64_t{access.offsets[lane]} + access.width);
  });

  for (const Footprint* copy : copies.rivals) {
    if (!conflict(copy->kind, access.kind) || !copy->overlap(reach)) continue;
    machine::Actor actor{.warp = access.actor.warp, .lanes = 0, .site = access.actor.site};
    machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
      const uint64_t offset = access.offsets[lane];
      if (copy->overlap({offset, offset + access.width})) actor.lanes |= 1U << lane;
    });
    if (actor.lanes == 0) continue;
    findings().raise(
        {.kind = "race", .span = span_of(actor.site), .variant = UINT64_MAX}, actor, [&] {
          const Earlier earlier{
              copy->work, copy->kind, access.offsets[machine::first_lane(actor.lanes)], {}};
          const ArrayName array = array_of(*access.allocation, actor);
          Draft draft = describe(earlier, array, actor.site);
          draft.verb = verb_of(access.kind);
          draft.message = join(array.quoted(), " while a copy in another stream may still be ",
                               copy->kind == AccessKind::Load ? "reading" : "writing", " it");
          draft.advice += join(" ", capitalized(thread_name(actor)), " ", verb_of(access.kind),
                               "s it here.\n", kStreamRemedy);
          draft.related.push_back(
              {span_of(launch_of(actor)->site), "this kernel is launched here"});
          return draft;
        });
  }
}

void StreamOrder::on_range_access(const machine::RangeAccess& access) {
  if (access.bytes == 0) return;
  std::optional<Earlier> earlier = find_in_kernels(access);
  if (!earlier) earlier = find_in_copies(access);
  if (earlier) report(access, *earlier);
  if (access.work != nullptr) remember(access);
}

std::optional<StreamOrder::Earlier> StreamOrder::find_in_copies(
    const machine::RangeAccess& access) {
  Copies* copies = copies_of(*access.allocation);
  if (copies == nullptr || copies->footprints.empty()) return std::nullopt;
  if (is_over(copies->footprints.front().work, nullptr)) forget_awaited(*copies);
  for (const Footprint& copy : copies->footprints) {
    if (!conflict(copy.kind, access.kind)) continue;
    const auto offset = copy.overlap({access.offset, access.offset + access.bytes});
    if (offset && !is_over(copy.work, access.work)) {
      return Earlier{.work = copy.work, .kind = copy.kind, .offset = *offset};
    }
  }
  return std::nullopt;
}

std::optional<StreamOrder::Earlier> StreamOrder::find_in_kernels(
    const machine::RangeAccess& access) {
  Shadow* shadow = history_.shadows.find(*access.allocation);
  if (shadow == nullptr) return std::nullopt;
  const Time horizon = history_.ordering.horizon_for(access.work, machine().work());

  const auto search = [&](const Plane& plane, Time latest) -> std::optional<Earlier> {
    if (latest < horizon) return std::nullopt;
    const uint32_t last = shadow->cell_of(access.offset + access.bytes - 1);
    for (uint32_t cell = shadow->cell_of(access.offset); cell <= last; ++cell) {
      if (!plane.has_page(cell)) cell |= Plane::kPageCells - 1;
      const Stamp stamp = plane.get(cell);
      if (stamp.time() < horizon) continue;
      const machine::WorkId work = history_.ordering.launch_of(stamp).work;
      if (is_over(work, access.work)) continue;
      return Earlier{.work = work,
                     .kind = history_.sites[stamp.site()].kind,
                     .offset = std::max(access.offset, shadow->offset_of(cell)),
                     .stamp = stamp};
    }
    return std::nullopt;
  };
  const auto search_crowd = [&](const Crowd& crowd) {
    const std::optional<Earlier> found = search(crowd.last, crowd.latest);
    return found ? found : search(crowd.farthest, crowd.latest);
  };

  if (const auto store = search(shadow->stores, shadow->latest_store)) return store;
  if (const auto atomic = search_crowd(shadow->atomics)) return atomic;
  if (access.kind == AccessKind::Load || shadow->loads.latest < horizon) return std::nullopt;
  shadow->settle_loads(history_.ordering.horizon_for(nullptr, machine().work()), history_.ordering);
  return search_crowd(shadow->loads);
}

void StreamOrder::remember(const machine::RangeAccess& access) {
  const machine::Allocation& allocation = *access.allocation;
  if (allocation.id >= copies_.size()) copies_.resize(allocation.id + 1);
  if (copies_of(allocation) == nullptr) copies_[allocation.id] = {.serial = allocation.serial};
  std::vector<Footprint>& footprints = copies_[allocation.id].footprints;
  // A copy within one allocation has two footprints, whose rows arrive in turn.
  auto copy = footprints.rbegin();
  const auto is_this_work = [&] {
    return copy != footprints.rend() && copy->work == access.work->id;
  };
  while (is_this_work() && copy->kind != access.kind) ++copy;
  if (!is_this_work()) {
    if (footprints.size() == kMaxFootprints) footprints.erase(footprints.begin());
    footprints.push_back({.work = access.work->id, .kind = access.kind});
    copy = footprints.rbegin();
  }
  copy->runs.push_back({access.offset, access.offset + access.bytes});
}

std::string StreamOrder::name_of(const Earlier& earlier) const {
  switch (machine().work()[earlier.work].kind) {
    case machine::Work::Kind::Launch:
      return kernel_of(history_.ordering.launch_of(earlier.stamp));
    case machine::Work::Kind::Copy:
      return "a copy";
    default:
      return "a fill";
  }
}

// The part of a finding that is about the earlier access.
Draft StreamOrder::describe(const Earlier& earlier, const ArrayName& array, lang::Pc site) const {
  const machine::Work& work = machine().work()[earlier.work];
  const auto offset = static_cast<int64_t>(earlier.offset);
  const std::string queued = line_of(span_of(work.site), site);
  Draft draft{.element = array.element(offset, std::max<uint64_t>(array.element_size(), 1))};
  if (work.kind != machine::Work::Kind::Launch) {
    draft.advice = join("The call on ", queued, " only queues its work, which can ",
                        verb_of(earlier.kind), " ", array.at(offset), " at any later time.");
    draft.related = {{span_of(work.site), "queued here"}};
    return draft;
  }
  const Participant thread = history_.participant(earlier.stamp);
  draft.advice =
      join("The launch on ", queued, " only queues the kernel, whose ",
           thread_name(history_.ordering.launch_of(earlier.stamp), thread.block, thread.thread),
           " can ", verb_of(earlier.kind), " ", array.at(offset), " at any later time.");
  draft.related = {{span_of(work.site), "launched here"},
                   {span_of(thread.site), join("the kernel ", verb_of(earlier.kind), "s it here")}};
  draft.others = {thread};
  return draft;
}

void StreamOrder::report(const machine::RangeAccess& access, const Earlier& earlier) {
  const bool by_host = access.work == nullptr;
  const FindingKey key{.kind = by_host ? "missing-sync" : "race", .span = span_of(access.site)};
  if (findings().has(key)) return;

  const ArrayName array(program(), *access.allocation, access.site, nullptr);
  Draft draft = describe(earlier, array, access.site);
  draft.message =
      join(by_host ? "the host " : "this call ", verb_of(access.kind), "s ", array.quoted(),
           " while ", name_of(earlier), by_host ? "" : " in another stream", " may still be ",
           earlier.kind == AccessKind::Load ? "reading" : "writing", " it");
  add_line(draft.advice, by_host ? "Wait for it first, with `cudaDeviceSynchronize()` or "
                                   "`cudaStreamSynchronize(stream)`."
                                 : kStreamRemedy);
  std::optional<uint32_t> launch;
  if (!draft.others.empty()) launch = draft.others.front().launch;
  findings().raise(key, std::move(draft), launch);
}

}  // namespace warpwalk::analysis
