// Tells the history of each flag that is read, waited on or changed.
#include "analysis/races/signalling.h"

namespace warpwalk::analysis {

void Signalling::read_flags(const CheckedRequest& request) {
  if (request.site.use.polls) acquire_from_streams(request, true);
  if (!history_.handoffs.any_fence()) return;
  machine::for_each_lane(request.access.actor.lanes, [&](uint32_t lane) {
    history_.handoffs.acquire(word_of(request.access, lane), lane);
  });
}

void Signalling::poll_flags(const CheckedRequest& request) {
  const Shadow& shadow = request.shadow;
  machine::for_each_lane(request.access.actor.lanes, [&](uint32_t lane) {
    const Word word = word_of(request.access, lane);
    if (waits_on(word, request.site)) history_.polls.poll(word, request.site.use.spins);
    if (request.site.use.spins) {
      history_.polls.await(*word.warp->block, shadow.stores.get(shadow.cell_of(word.offset)));
    }
  });
}

// A flag that another stream's kernel wrote shows how far that stream has come.
void Signalling::acquire_from_streams(const CheckedRequest& request, bool received) {
  if (request.clock.horizon >= request.clock.launch) return;
  const Shadow& shadow = request.shadow;
  request.for_each_cell([&](uint32_t /*lane*/, uint32_t cell) {
    for (const EpochTable* table :
         {&shadow.stores, &shadow.atomics.farthest, &shadow.atomics.last}) {
      const Epoch write = table->get(cell);
      if (write.time() < request.clock.horizon || write.time() >= request.clock.launch) continue;
      history_.works.signal(history_.ordering.launch_of(write).work, &request.work(), received);
    }
  });
}

// After a fence, a volatile store raises a flag just as an atomic does. Unlike an atomic, it
// cannot take a lock.
void Signalling::write_flags(const CheckedRequest& request) {
  const machine::Access& access = request.access;
  const bool fenced = history_.handoffs.has_fenced(*access.actor.warp);
  machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
    const CheckedRequest::Bits held = request.bits_held(lane);
    if (request.bits_stored(lane) == held) return;
    const Word word = word_of(access, lane);
    if (fenced) history_.handoffs.release(word, lane);
    claim(request, lane, held[0]);
  });
}

// Two threads that test a word and then change it alike need some other order between them.
void Signalling::claim(const CheckedRequest& request, uint32_t lane, uint64_t change) {
  const Word word = word_of(request.access, lane);
  const auto rival = history_.polls.claim(word, change, request.clock.epoch.for_lane(lane));
  if (!rival) return;
  const Distance distance = history_.ordering.distance(*rival, request.clock, lane);
  if (distance == Distance::Ordered || request.follows(*rival, distance, lane, &word)) return;
  request.add_race(lane, request.shadow.cell_of(word.offset),
                   {.other = *rival, .distance = distance, .cause = Race::Cause::TestThenSet});
}

// The lanes of an atomic take effect in turn, and each sees those before it.
void Signalling::update_flags(const CheckedRequest& request) {
  const machine::Access& access = request.access;
  const AccessSite& site = request.site;
  acquire_from_streams(request, site.observes);
  if (!history_.handoffs.any_fence() && !site.swaps && !site.use.spins) return;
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
    if (site.swaps && !site.observes) claim(request, lane, ~request.bits_stored(lane)[0]);
  });
}

// In shared memory, `volatile` and an `if` are more often a reduction that lacks its barriers.
bool Signalling::waits_on(const Word& word, const AccessSite& load) const {
  return load.use.spins ||
         (load.use.polls && (!word.is_shared() || history_.handoffs.is_raised(word)));
}

bool Signalling::is_signal(const CheckedRequest& request, uint32_t lane, Epoch epoch,
                           Distance distance) const {
  const AccessSite& earlier = history_.sites[epoch.site()];
  const AccessSite& now = request.site;
  if (!now.tolerates_atomics() || !earlier.tolerates_atomics()) return false;
  if (!now.is_volatile || !earlier.is_volatile) return true;

  const Word word = word_of(request.access, lane);
  const Polls& polls = history_.polls;
  const AccessSite& load = now.kind == machine::AccessKind::Load ? now : earlier;
  if (load.kind != machine::AccessKind::Load) {
    return polls.is_spun_on(word) || history_.handoffs.has_fenced(*word.warp);
  }
  // Lanes of one warp that lean on `volatile` alone are assuming lockstep.
  if (distance == Distance::Lane && !polls.is_spun_on(word) && !load.use.spins &&
      !history_.handoffs.is_raised(word)) {
    return false;
  }
  if (&load == &earlier) return waits_on(word, load) || polls.is_polled(word);
  const bool is_data = !load.use.spins && polls.is_by_awaited_thread(*word.warp->block, epoch);
  return polls.has_polled(word) || (waits_on(word, load) && !is_data);
}

}  // namespace warpwalk::analysis
