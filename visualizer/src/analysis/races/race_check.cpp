// Races between threads. Each access is compared with the stamps that earlier ones left on its
// bytes, and races with any that nothing orders before it, whichever of the two ran first here.
#include <algorithm>
#include <array>
#include <cstring>

#include "analysis/checks/checks.h"
#include "analysis/races/history.h"
#include "analysis/races/race_reporter.h"
#include "analysis/races/stream_order.h"

namespace warpwalk::analysis {
namespace {

using machine::Access;
using machine::AccessKind;

bool can_race(machine::Space space) {
  return space != machine::Space::Literal && space != machine::Space::Parameter;
}

// The bytes that a lane stores, and then zeros.
using StoredBits = std::array<uint64_t, 2>;

StoredBits bits_stored(const Access& access, uint32_t lane) {
  const StoredBits whole{access.stored[0].get<uint64_t>(lane),
                         access.width > 8 ? access.stored[1].get<uint64_t>(lane) : 0};
  StoredBits bits{};
  std::memcpy(bits.data(), whole.data(), access.width);
  return bits;
}

StoredBits bits_held(const Access& access, uint32_t lane) {
  StoredBits held{};
  std::memcpy(held.data(), &access.allocation->contents.bytes[access.offsets[lane]], access.width);
  return held;
}

class RaceCheck final : public Check {
 public:
  explicit RaceCheck(Findings& findings)
      : Check(findings), reporter_(findings, history_), streams_(findings, history_) {}

  [[nodiscard]] unsigned interests(const machine::Block& /*block*/) const override {
    return kAccesses;
  }

  void on_start(const machine::Machine& machine) override {
    Check::on_start(machine);
    history_.works.start(machine.work());
    reporter_.on_start(machine);
    streams_.on_start(machine);
  }
  void on_launch_begin(const machine::Launch& launch) override {
    const bool idle = history_.ordering.worn() ||
                      history_.ordering.horizon_for(nullptr, machine().work()) == kEndOfTime;
    if (history_.ordering.worn()) {
      history_.shadows.clear();
      history_.ordering = {};
    }
    history_.ordering.begin_launch(launch, machine().work());
    latest_ = launch;
    room_ = machine().memory().room();
    // Leave room for this launch, at the small risk of missing a race with another stream's.
    if (history_.shadows.bytes_held() > room_ / 2) {
      history_.shadows.drop_before(history_.ordering.horizon());
    }
    history_.handoffs.begin_launch(idle);
    history_.polls.begin_launch(idle);
    streams_.on_launch_begin(launch);
  }
  void on_launch_suspend(const machine::Launch& launch) override {
    streams_.on_launch_suspend(launch);
  }
  void on_block_begin(const machine::Block& block) override {
    history_.ordering.begin_block(block);
    history_.polls.begin_block(block);
  }
  void on_block_end(const machine::Block& block) override { history_.handoffs.end_block(block); }
  void on_barrier(const machine::Barrier& barrier) override {
    history_.ordering.pass_barrier(*barrier.block);
  }
  void on_warp_sync(const machine::Actor& actor) override { history_.ordering.sync_warp(actor); }
  void on_fence(const machine::Actor& actor, machine::FenceScope scope) override {
    history_.ordering.tick(*actor.warp->block);
    history_.handoffs.fence(actor, scope);
  }
  void on_range_access(const machine::RangeAccess& access) override {
    streams_.on_range_access(access);
  }
  void on_queued_allocation(const machine::Allocation& allocation,
                            const machine::Work& work) override {
    streams_.on_queued_allocation(allocation, work);
  }
  void on_free_without_wait(const machine::Allocation& allocation, lang::Pc site,
                            const machine::Work* work) override {
    streams_.on_free_without_wait(allocation, site, work);
  }
  void on_memory_pressure() override {
    room_ = machine().memory().room();
    if (history_.shadows.bytes_held() > room_) make_room();
  }
  void on_free(const machine::Allocation& allocation, lang::Pc /*site*/) override {
    history_.shadows.drop(allocation);
  }

  void on_access(const Access& access) override {
    if (!can_race(access.allocation->space)) return;
    if (history_.shadows.bytes_held() > room_) make_room();
    streams_.on_access(access);

    const machine::Warp& warp = *access.actor.warp;
    const SiteId site =
        history_.sites.number(program(), access.actor.site, access.kind, access.is_volatile);
    const bool shared = access.allocation->space == machine::Space::Shared;
    const Request request{.access = access,
                          .site = history_.sites[site],
                          .view = history_.ordering.viewpoint(warp, site, shared),
                          .shadow = history_.shadows.of(*access.allocation, *warp.block)};
    request.shadow.fit(access.width);
    if (access.kind == AccessKind::Load) {
      load(request);
    } else if (access.kind == AccessKind::Atomic) {
      update(request);
    } else {
      store(request);
    }

    for (const Race& race : races_) reporter_.report(access, request.site, race);
    races_.clear();
  }

 private:
  struct Request {
    const Access& access;
    const AccessSite& site;
    Viewpoint view;
    Shadow& shadow;

    template <class Visit>
    void for_each_cell(Visit visit) const {
      shadow.for_each_cell(access.offsets, access.actor.lanes, access.width, visit);
    }
  };

  [[nodiscard]] const machine::Work& work_of(const Access& access) const {
    return machine().work()[launch_of(access.actor)->work];
  }

  // Most loads come when nothing has written their array since the last barrier. The rarer paths
  // are kept out of line, so that this one stays short.
  void load(const Request& request) {
    Shadow& shadow = request.shadow;
    if (request.access.is_volatile ||
        std::max(shadow.latest_store, shadow.atomics.latest) >= request.view.horizon) {
      compare_load(request);
    }
    shadow.log_load(request.access, request.view, history_.ordering);
  }

  [[gnu::noinline]] void compare_load(const Request& request) {
    const Shadow& shadow = request.shadow;
    if (request.site.read_only) compare_read_only(request);
    if (request.site.is_volatile) read_flags(request);
    if (shadow.latest_store >= request.view.horizon) {
      request.for_each_cell([&](uint32_t lane, uint32_t cell) {
        const Stamp store = shadow.stores.get(cell);
        if (!store.marked()) compare(request, lane, cell, store);
      });
    }
    if (!tolerates_atomics(request.site) || may_miss_scope(request)) {
      compare_all(request, shadow.atomics);
    }
    if (!request.site.use.polls) return;
    machine::for_each_lane(request.access.actor.lanes, [&](uint32_t lane) {
      const Word word = word_of(request.access, lane);
      if (waits_on(word, request.site)) history_.polls.poll(word, request.site.use.spins);
      if (request.site.use.spins) {
        history_.polls.await(*word.warp->block, shadow.stores.get(shadow.cell_of(word.offset)));
      }
    });
  }

  // No barrier or fence makes the read-only cache see a write of the same launch.
  void compare_read_only(const Request& request) {
    const Shadow& shadow = request.shadow;
    if (std::max(shadow.latest_store, shadow.atomics.latest) < request.view.launch) return;
    request.for_each_cell([&](uint32_t lane, uint32_t cell) {
      for (const Stamp write : {shadow.stores.get(cell), shadow.atomics.last.get(cell)}) {
        if (write.time() < request.view.launch) continue;
        note(request, lane, cell, {.other = write, .cause = Race::Cause::ReadOnlyCache});
      }
    });
  }

  void read_flags(const Request& request) {
    if (request.site.use.polls) hear_other_streams(request, true);
    if (!history_.handoffs.any_fence()) return;
    machine::for_each_lane(request.access.actor.lanes, [&](uint32_t lane) {
      history_.handoffs.acquire(word_of(request.access, lane), lane);
    });
  }

  // A flag that another stream's kernel wrote shows how far that stream has come.
  void hear_other_streams(const Request& request, bool received) {
    if (request.view.horizon >= request.view.launch) return;
    const Shadow& shadow = request.shadow;
    request.for_each_cell([&](uint32_t /*lane*/, uint32_t cell) {
      for (const Plane* plane : {&shadow.stores, &shadow.atomics.farthest, &shadow.atomics.last}) {
        const Stamp write = plane->get(cell);
        if (write.time() < request.view.horizon || write.time() >= request.view.launch) continue;
        history_.works.signal(history_.ordering.launch_of(write).work, &work_of(request.access),
                              received);
      }
    });
  }

  // After a fence, a volatile store raises a flag just as an atomic does. Unlike an atomic, it
  // cannot take a lock.
  void write_flags(const Request& request) {
    const Access& access = request.access;
    const bool fenced = history_.handoffs.has_fenced(*access.actor.warp);
    machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
      const StoredBits held = bits_held(access, lane);
      if (bits_stored(access, lane) == held) return;
      const Word word = word_of(access, lane);
      if (fenced) history_.handoffs.release(word, lane);
      claim(request, lane, held[0]);
    });
  }

  // Two threads that test a word and then change it alike need some other order between them.
  void claim(const Request& request, uint32_t lane, uint64_t change) {
    const Word word = word_of(request.access, lane);
    const auto rival = history_.polls.claim(word, change, request.view.stamp.for_lane(lane));
    if (!rival) return;
    const Distance distance = history_.ordering.distance(*rival, request.view, lane);
    if (distance == Distance::Ordered || is_ordered(request, lane, *rival, distance, &word)) return;
    note(request, lane, request.shadow.cell_of(word.offset),
         {.other = *rival, .distance = distance, .cause = Race::Cause::TestThenSet});
  }

  // The lanes of an atomic take effect in turn, and each sees those before it.
  void update_flags(const Request& request) {
    const Access& access = request.access;
    const AccessSite& site = request.site;
    const bool fenced = history_.handoffs.has_fenced(*access.actor.warp);
    machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
      const Word word = word_of(access, lane);
      if (site.observes) history_.handoffs.acquire(word, lane);
      if (site.observes && site.swaps) history_.polls.guard(word);
      if (machine::has_lane(access.idle, lane)) {
        if (site.use.spins) history_.polls.poll(word, true);
        return;
      }
      if (fenced) history_.handoffs.release(word, lane);
      // A store's change is known by the value that it finds, and this by the one that it leaves.
      if (site.swaps && !site.observes) claim(request, lane, ~bits_stored(access, lane)[0]);
    });
  }

  [[gnu::noinline]] void store(const Request& request) {
    Shadow& shadow = request.shadow;
    shadow.settle_loads(request.view.horizon, history_.ordering);
    if (request.access.is_volatile) {
      write_flags(request);
    } else {
      compare_all(request, shadow.atomics);
    }
    const bool any_load = shadow.loads.latest >= request.view.horizon;
    request.for_each_cell([&](uint32_t lane, uint32_t cell) {
      Stamp& last = shadow.stores.at(cell);
      // A store that only repeats another thread's cannot change what any load sees.
      const bool repeats = compare(request, lane, cell, last);
      if (any_load && !repeats) {
        compare(request, lane, cell, shadow.loads.last.get(cell));
        compare(request, lane, cell, shadow.loads.farthest.get(cell));
      }
      last = request.view.stamp.for_lane(lane).with_mark(repeats);
    });
    shadow.latest_store = std::max(shadow.latest_store, request.view.stamp.time());
  }

  [[gnu::noinline]] void update(const Request& request) {
    Shadow& shadow = request.shadow;
    hear_other_streams(request, request.site.observes);
    if (history_.handoffs.any_fence() || request.site.swaps || request.site.use.spins)
      update_flags(request);
    if (may_miss_scope(request)) compare_all(request, shadow.atomics);
    shadow.settle_loads(request.view.horizon, history_.ordering);
    compare_all(request, shadow.loads);
    const bool any_store = shadow.latest_store >= request.view.horizon;
    request.for_each_cell([&](uint32_t lane, uint32_t cell) {
      if (any_store) compare(request, lane, cell, shadow.stores.get(cell));
      if (request.site.observes) {
        // It has seen the atomics before it, so the holder of the last ticket may reset a counter.
        shadow.atomics.last.at(cell) = request.view.stamp.for_lane(lane);
        if (shadow.atomics.farthest.has_page(cell)) shadow.atomics.farthest.at(cell) = {};
      } else {
        shadow.atomics.join(cell, request.view, lane, history_.ordering);
      }
    });
    shadow.atomics.latest = std::max(shadow.atomics.latest, request.view.stamp.time());
  }

  void compare_all(const Request& request, const Crowd& crowd) {
    if (crowd.latest < request.view.horizon) return;
    request.for_each_cell([&](uint32_t lane, uint32_t cell) {
      compare(request, lane, cell, crowd.last.get(cell));
      compare(request, lane, cell, crowd.farthest.get(cell));
    });
  }

  // Notes a race with the earlier access, if there is one. Returns whether it is one of two stores
  // of the same value.
  bool compare(const Request& request, uint32_t lane, uint32_t cell, Stamp earlier) {
    const Distance distance = history_.ordering.distance(earlier, request.view, lane);
    return distance != Distance::Ordered && suspect(request, lane, cell, earlier, distance);
  }

  [[gnu::noinline]] bool suspect(const Request& request, uint32_t lane, uint32_t cell,
                                 Stamp earlier, Distance distance) {
    const AccessSite& other = history_.sites[earlier.site()];
    const bool stale = request.site.read_only && distance != Distance::Launch;  // noted already
    const bool out_of_scope = is_out_of_scope(request.site, other, distance);
    if (stale || (!out_of_scope && is_meant(request, lane, earlier, distance)) ||
        is_ordered(request, lane, earlier, distance)) {
      return false;
    }
    const bool same_value = repeats_store(request, lane, earlier, distance);
    note(request, lane, cell,
         {.other = earlier,
          .distance = distance,
          .cause = out_of_scope ? Race::Cause::BlockScope
                   : same_value ? Race::Cause::SameValue
                                : Race::Cause::Unordered});
    return same_value;
  }

  void note(const Request& request, uint32_t lane, uint32_t cell, Race found) {
    auto race = std::find_if(races_.begin(), races_.end(), [&](const Race& some) {
      return some.other.site() == found.other.site() && some.distance == found.distance &&
             some.cause == found.cause;
    });
    if (race == races_.end()) {
      found.offset = request.shadow.offset_of(cell);
      race = races_.insert(race, found);
    }
    race->lanes |= machine::LaneMask{1} << lane;
  }

  static bool tolerates_atomics(const AccessSite& site) { return site.is_strong() || site.guesses; }

  [[nodiscard]] bool may_miss_scope(const Request& request) const {
    return history_.sites.any_block_scoped() && !request.view.shared;
  }
  static bool is_out_of_scope(const AccessSite& a, const AccessSite& b, Distance distance) {
    return (a.block_scoped || b.block_scoped) && a.is_strong() && b.is_strong() &&
           distance >= Distance::Block;
  }

  // In shared memory, `volatile` and an `if` are more often a reduction that lacks its barriers.
  [[nodiscard]] bool waits_on(const Word& word, const AccessSite& load) const {
    return load.use.spins ||
           (load.use.polls && (!word.is_shared() || history_.handoffs.is_raised(word)));
  }

  // Pairs that are unordered on purpose: they are how threads signal to each other.
  [[nodiscard]] bool is_meant(const Request& request, uint32_t lane, Stamp stamp,
                              Distance distance) const {
    const AccessSite& earlier = history_.sites[stamp.site()];
    const AccessSite& now = request.site;
    if (!tolerates_atomics(now) || !tolerates_atomics(earlier)) return false;
    if (!now.is_volatile || !earlier.is_volatile) return true;

    const Word word = word_of(request.access, lane);
    const Polls& polls = history_.polls;
    const AccessSite& load = now.kind == AccessKind::Load ? now : earlier;
    if (load.kind != AccessKind::Load) {
      return polls.is_spun_on(word) || history_.handoffs.has_fenced(*word.warp);
    }
    // Lanes of one warp that lean on `volatile` alone are assuming lockstep.
    if (distance == Distance::Lane && !polls.is_spun_on(word) && !load.use.spins &&
        !history_.handoffs.is_raised(word)) {
      return false;
    }
    if (&load == &earlier) return waits_on(word, load) || polls.is_polled(word);
    const bool is_data = !load.use.spins && polls.is_by_awaited_thread(*word.warp->block, stamp);
    return polls.has_polled(word) || (waits_on(word, load) && !is_data);
  }

  [[nodiscard]] bool is_ordered(const Request& request, uint32_t lane, Stamp earlier,
                                Distance distance, const Word* aside = nullptr) const {
    const machine::Warp& warp = *request.access.actor.warp;
    const machine::Work& work = work_of(request.access);
    const Ordering& ordering = history_.ordering;
    if (distance == Distance::Launch &&
        history_.works.is_over(ordering.launch_of(earlier).work, &work)) {
      return true;
    }
    if (distance == Distance::Lane && ordering.ordered_by_mask(earlier, warp, lane)) return true;
    return history_.handoffs.ordered(earlier, {&work, &warp, lane}, aside);
  }

  [[nodiscard]] bool repeats_store(const Request& request, uint32_t lane, Stamp earlier,
                                   Distance distance) const {
    const Access& access = request.access;
    if (access.kind != AccessKind::Store || access.stored == nullptr ||
        history_.sites[earlier.site()].kind != AccessKind::Store) {
      return false;
    }
    const uint32_t offset = access.offsets[lane];
    const uint32_t other = earlier.lane();
    const bool in_this_request = distance == Distance::Lane && other < lane &&
                                 machine::has_lane(access.actor.lanes, other) &&
                                 access.offsets[other] == offset;
    if (in_this_request) return bits_stored(access, lane) == bits_stored(access, other);
    return bits_stored(access, lane) == bits_held(access, lane);
  }

  // Forgets what is over, and if that is not enough, everything.
  [[gnu::noinline]] void make_room() {
    const Ordering& ordering = history_.ordering;
    history_.shadows.drop_before(machine().progress().launch != nullptr
                                     ? ordering.horizon()
                                     : ordering.horizon_for(nullptr, machine().work()));
    if (history_.shadows.bytes_held() <= room_ - (room_ / 8)) return;
    history_.shadows.clear();
    findings().raise(
        {.kind = FindingKind::PartialCheck,
         .span = span_of(latest_.site),
         .severity = Severity::Note},
        {.message = join(kernel_of(latest_), " touches too much memory to check for every race"),
         .advice = "Races between earlier and later accesses may be missed. Try a smaller size."},
        latest_.index);
  }

  machine::Launch latest_;
  uint64_t room_ = 0;  // for the shadows
  History history_;
  RaceReporter reporter_;
  StreamOrder streams_;
  std::vector<Race> races_;  // of the current request
};

}  // namespace

std::unique_ptr<Check> make_race_check(Findings& findings) {
  return std::make_unique<RaceCheck>(findings);
}

}  // namespace warpwalk::analysis
