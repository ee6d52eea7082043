// Compares each copy, and each access by the host, with the work that may still be running.
#include "analysis/races/stream_order.h"

#include <algorithm>
#include <ranges>

#include "analysis/library_calls.h"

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

void StreamOrder::forget_awaited(Copies& copies) const {
  copies.concurrent_with = machine::kNoWork;
  std::erase_if(copies.footprints,
                [&](const Footprint& copy) { return is_over(copy.work, nullptr); });
}

void StreamOrder::find_concurrent(Copies& copies) const {
  forget_awaited(copies);
  copies.concurrent_with = running_;
  copies.concurrent.clear();
  for (const Footprint& copy : copies.footprints) {
    if (!is_over(copy.work, &machine().work()[running_])) copies.concurrent.push_back(&copy);
  }
}

void StreamOrder::check_against_copies(const machine::Access& access, const Copies& copies) {
  Bytes reach{.begin = UINT64_MAX};
  machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
    reach.begin = std::min<uint64_t>(reach.begin, access.offsets[lane]);
    reach.end = std::max(reach.end, uint64_t{access.offsets[lane]} + access.width);
  });

  for (const Footprint* copy : copies.concurrent) {
    if (!conflict(copy->kind, access.kind) || !copy->overlap(reach)) continue;
    machine::Actor actor{.warp = access.actor.warp, .lanes = 0, .site = access.actor.site};
    machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
      const uint64_t offset = access.offsets[lane];
      if (copy->overlap({offset, offset + access.width})) actor.lanes |= 1U << lane;
    });
    const machine::Work* running = &machine().work()[running_];
    if (actor.lanes == 0 || is_over(copy->work, running) ||
        history_.families.is_awaited(copy->work, *actor.warp))
      continue;
    const SiteId site = history_.sites.number(program(), access);
    const bool is_flag = history_.sites[site].use.spins ||
                         (history_.sites[site].is_strong() && waiters_.contains(running_));
    if (is_flag && !is_allocation(copy->work)) {
      if (access.kind != AccessKind::Store) history_.works.signal(copy->work, running, true);
      continue;
    }
    reporter_.report(access, actor,
                     {.work = copy->work,
                      .kind = copy->kind,
                      .offset = access.offsets[machine::first_lane(actor.lanes)]});
  }
}

void StreamOrder::on_range_access(const machine::RangeAccess& access) {
  if (access.bytes == 0) return;
  const AccessSite* site = volatile_site(access);
  const Word word{*access.allocation, access.offset};
  if (site != nullptr && access.kind == AccessKind::Load) history_.handoffs.acquire(word, 0);
  const std::optional<QueuedAccess> earlier = find_earlier(access, true);
  if (earlier && !(site != nullptr && uses_flag(access, *site, *earlier)))
    reporter_.report(access, *earlier);
  if (access.work != nullptr) remember(access);
}

void StreamOrder::on_queued_allocation(const machine::Allocation& allocation,
                                       const machine::Work& work) {
  remember({work.site, &work, AccessKind::Store, &allocation, 0, allocation.size});
}

void StreamOrder::on_free_without_wait(const machine::Allocation& allocation, lang::Pc site,
                                       const machine::Work* work) {
  const machine::RangeAccess all{site, work, AccessKind::Store, &allocation, 0, allocation.size};
  const std::optional<QueuedAccess> earlier = find_earlier(all, false);
  if (!earlier || (work == nullptr && is_allocation(earlier->work))) return;
  reporter_.report_free(all, *earlier);
}

// Null unless this is the host's own access, through a volatile pointer or an atomic object.
const AccessSite* StreamOrder::volatile_site(const machine::RangeAccess& access) {
  if (access.work != nullptr || ((program().code[access.site].flags & lang::kVolatile) == 0 &&
                                 !synchronizes(program(), access.site))) {
    return nullptr;
  }
  return &history_
              .sites[history_.sites.number(program(), access.site, access.kind, true, access.site)];
}

// Whether the host's volatile access is to a flag, which is unordered on purpose. A test that no
// loop waits on is more often one of a result, unless the kernel fenced or used an atomic.
bool StreamOrder::uses_flag(const machine::RangeAccess& access, const AccessSite& site,
                            const QueuedAccess& earlier) {
  const Word word{*access.allocation, access.offset};
  const bool by_kernel = machine().work()[earlier.work].kind == machine::Work::Kind::Launch;
  if (by_kernel && !history_.sites[earlier.epoch.site()].is_strong()) return false;
  if (synchronizes(program(), access.site) && by_kernel) {
    if (access.kind == AccessKind::Load) history_.works.signal(earlier.work, nullptr, true);
    return true;
  }
  if (access.kind != AccessKind::Load) return history_.polls.is_polled(word);
  const bool signalled = earlier.kind == AccessKind::Atomic || history_.handoffs.is_raised(word);
  if (!site.use.spins && !(site.use.polls && signalled)) return history_.polls.has_polled(word);
  history_.polls.poll(word, site.use.spins);
  history_.works.signal(earlier.work, nullptr, true);
  return true;
}

// A kernel that has waited for the outside talks to it through its volatile and atomic words. The
// host's reads are still held to uses_flag, since a result is more often read too early than late.
bool StreamOrder::signals_to_waiter(const machine::RangeAccess& access,
                                    const QueuedAccess& earlier) {
  if (!waiters_.contains(earlier.work) || !history_.sites[earlier.epoch.site()].is_strong()) {
    return false;
  }
  const Word word{*access.allocation, earlier.offset};
  if (access.work == nullptr) {
    return access.kind != AccessKind::Load &&
           (earlier.kind != AccessKind::Store || history_.polls.is_polled(word));
  }

  if (access.kind == AccessKind::Load) history_.handoffs.acquire(word, 0);
  return true;
}

std::optional<QueuedAccess> StreamOrder::find_earlier(const machine::RangeAccess& access,
                                                      bool may_signal) {
  const std::optional<QueuedAccess> earlier = find_in_kernels(access, may_signal);
  return earlier ? earlier : find_in_copies(access);
}

std::optional<QueuedAccess> StreamOrder::find_in_copies(const machine::RangeAccess& access) {
  Copies* copies = copies_of(*access.allocation);
  if (copies == nullptr || copies->footprints.empty()) return std::nullopt;
  if (is_over(copies->footprints.front().work, nullptr)) forget_awaited(*copies);
  for (const Footprint& copy : copies->footprints | std::views::reverse) {
    if (!conflict(copy.kind, access.kind)) continue;
    const auto offset = copy.overlap({access.offset, access.offset + access.bytes});
    if (offset && !is_over(copy.work, access.work)) {
      return QueuedAccess{.work = copy.work, .kind = copy.kind, .offset = *offset};
    }
  }
  return std::nullopt;
}

std::optional<QueuedAccess> StreamOrder::find_in_kernels(const machine::RangeAccess& access,
                                                         bool may_signal) {
  Shadow* shadow = history_.shadows.find(*access.allocation);
  if (shadow == nullptr) return std::nullopt;
  const Time horizon = history_.ordering.horizon_for(access.work, machine().work());

  const auto search = [&](const EpochTable& table, Time latest) -> std::optional<QueuedAccess> {
    if (latest < horizon) return std::nullopt;
    const uint32_t last = shadow->cell_of(access.offset + access.bytes - 1);
    for (uint32_t cell = shadow->cell_of(access.offset); cell <= last; ++cell) {
      if (!table.has_page(cell)) cell |= EpochTable::kPageCells - 1;
      const Epoch epoch = table.get(cell);
      if (epoch.time() < horizon) continue;
      const machine::WorkId work = history_.ordering.launch_of(epoch).work;
      if (is_over(work, access.work) || history_.handoffs.ordered(epoch, {access.work})) continue;
      if (access.work != nullptr && history_.families.is_inherited(epoch, access.work->id))
        continue;
      const QueuedAccess earlier{.work = work,
                                 .kind = history_.sites[epoch.site()].kind,
                                 .offset = std::max(access.offset, shadow->offset_of(cell)),
                                 .epoch = epoch};
      if (!may_signal || !signals_to_waiter(access, earlier)) return earlier;
    }
    return std::nullopt;
  };
  const auto search_set = [&](const AccessSet& accesses) {
    const std::optional<QueuedAccess> found = search(accesses.last, accesses.latest);
    return found ? found : search(accesses.farthest, accesses.latest);
  };

  if (const auto store = search(shadow->stores, shadow->latest_store)) return store;
  if (const auto atomic = search_set(shadow->atomics)) return atomic;
  if (access.kind == AccessKind::Load || shadow->loads.latest < horizon) return std::nullopt;
  shadow->flush_loads(history_.ordering.horizon_for(nullptr, machine().work()), history_.ordering);
  return search_set(shadow->loads);
}

void StreamOrder::remember(const machine::RangeAccess& access) {
  const machine::Allocation& allocation = *access.allocation;
  if (allocation.id >= copies_.size()) copies_.resize(allocation.id + 1);
  if (copies_of(allocation) == nullptr) copies_[allocation.id] = {.serial = allocation.serial};
  std::vector<Footprint>& footprints = copies_[allocation.id].footprints;
  copies_[allocation.id].concurrent_with = machine::kNoWork;  // a suspended launch has a new one
  // A copy within one allocation has two footprints, whose rows arrive in turn.
  auto copy = footprints.rbegin();
  const auto is_this_work = [&] {
    return copy != footprints.rend() && copy->work == access.work->id;
  };
  while (is_this_work() && copy->kind != access.kind) ++copy;
  // A routine's operands come in any order, so it may have more.
  if (!is_this_work() || access.offset < copy->runs.back().begin) {
    if (footprints.size() == kMaxFootprints) footprints.erase(footprints.begin());
    footprints.push_back({.work = access.work->id, .kind = access.kind});
    copy = footprints.rbegin();
  }
  copy->runs.push_back({access.offset, access.offset + access.bytes});
}

}  // namespace warpwalk::analysis
