// The usual mistakes behind a race, the most telling first.
#include "analysis/races/remedies.h"

#include <array>
#include <optional>

#include "analysis/check.h"
#include "machine/warp/builtins.h"

namespace warpwalk::analysis {
namespace {

using machine::AccessKind;

// Two threads of a 2-D launch meet if the index is `column + row * step`, and the step is shorter
// than a row. This is that step, if it explains both threads' element.
std::optional<int64_t> row_step(const RaceExample& example) {
  const Race& race = example.race;
  const Participant other = example.history.participant(race.other);
  if (race.distance == Distance::Launch || example.array.element_size() == 0 ||
      example.history.sites[race.other.site()].line != example.site.line) {
    return std::nullopt;
  }
  const machine::Launch& launch = *launch_of(example.actor);
  const auto position = [&](const Participant& thread) {
    const machine::Dim3 block = launch.grid.at(thread.block);
    const machine::Dim3 within = launch.block.at(thread.thread);
    return std::array{int64_t{block.x} * launch.block.x + within.x,
                      int64_t{block.y} * launch.block.y + within.y};
  };
  const auto a = position(participant_of(example.actor));
  const auto b = position(other);
  const auto element = static_cast<int64_t>(race.offset / example.array.element_size());
  for (const size_t row : {1, 0}) {
    const size_t column = 1 - row;
    if (a[row] == b[row]) continue;
    const int64_t step = (b[column] - a[column]) / (a[row] - b[row]);
    if (step > 1 && a[column] + a[row] * step == element && b[column] + b[row] * step == element) {
      return step;
    }
  }
  return std::nullopt;
}

// Whether the function that holds a site takes a lock, as far as its calls can tell.
bool takes_lock(const lang::Program& program, lang::Pc site) {
  const lang::Function& function = program.functions[program.origins[site].function];
  for (lang::Pc pc = function.begin; pc < function.end; ++pc) {
    if (machine::has_trait(program.builtin_at(pc), machine::WarpBuiltin::kCompares)) return true;
  }
  return false;
}

bool is_same_place(const lang::Program& program, lang::Pc a, lang::Pc b) {
  return program.same_expression(program.origins[a].span, program.origins[b].span);
}

// Whether a store writes what its function made from a read of the same expression.
bool writes_back(const lang::Program& program, lang::Pc store) {
  for (lang::Pc pc = program.functions[program.origins[store].function].begin; pc < store; ++pc) {
    if (program.code[pc].op == lang::Op::Load && is_same_place(program, pc, store) &&
        feeds(program, pc, store)) {
      return true;
    }
  }
  return false;
}

// For threads that try to hand data over with fences and flags. Says nothing if these do not.
Message remedy_for_handoff(const RaceExample& example, const AccessSite& other) {
  const lang::Program& program = example.program;
  const Handoffs& handoffs = example.history.handoffs;
  const AccessSite& site = example.site;
  const Race& race = example.race;
  const auto spins = [&](const AccessSite& some) {
    return some.use.spins || (some.kind == AccessKind::Load && use_of_load(program, some.pc).spins);
  };
  if (site.is_strong() != other.is_strong() && (spins(site) || spins(other))) {
    return msg("remedy-plain-flag");
  }
  if (site.observes && other.kind == AccessKind::Store && takes_lock(program, site.pc) &&
      handoffs.fence_before(race.other)) {
    return msg("remedy-plain-unlock");
  }
  if (race.distance < Distance::Block) return {};
  if (handoffs.has_only_shared_flags(race.other)) return msg("remedy-shared-flag");
  const auto fence = handoffs.fence_after(race.other);
  if (fence == machine::FenceScope::Block) return msg("remedy-narrow-fence");
  if (fence && !is_one_update(program, site, other) && site.kind != other.kind &&
      site.kind != AccessKind::Atomic) {
    return msg("remedy-fence-alone");
  }
  return {};
}

// For threads that each want an element, or a total, to themselves. Says nothing if these do not.
Message remedy_for_sharing(const RaceExample& example, const AccessSite& other) {
  const lang::Program& program = example.program;
  const AccessSite& site = example.site;
  const bool across_blocks = example.race.distance == Distance::Block;
  if (site.kind == AccessKind::Atomic && other.kind == AccessKind::Store && across_blocks) {
    return msg("remedy-starting-value");
  }
  const AccessSite& write = site.kind == AccessKind::Load ? other : site;
  const bool same_place = is_same_place(program, site.pc, other.pc);
  const bool updates =
      is_one_update(program, site, other) ||
      (same_place && write.kind == AccessKind::Store && writes_back(program, write.pc));
  if (updates && takes_lock(program, site.pc)) return msg("remedy-lock");
  if (across_blocks && same_place &&
      example.race.other.thread() == participant_of(example.actor).thread &&
      launch_of(example.actor)->block.volume() > 1) {
    return msg("remedy-same-thread-index");
  }
  if (updates) return msg("remedy-lost-update");
  if (site.kind == AccessKind::Store && other.kind == AccessKind::Store &&
      (site.line == other.line || across_blocks)) {
    return msg("remedy-two-stores");
  }
  return {};
}

// For threads that pass values to each other with no barrier between.
Message remedy_for_order(const RaceExample& example, const AccessSite& other) {
  const AccessSite& site = example.site;
  const Distance distance = example.race.distance;
  const bool in_shared = example.allocation.space == machine::Space::Shared;
  if (distance == Distance::Block) {
    return msg(launch_of(example.actor)->cooperative ? "remedy-grid-barrier"
                                                     : "remedy-between-blocks");
  }
  const bool both_store = site.kind == AccessKind::Store && other.kind == AccessKind::Store;
  if (distance == Distance::Lane && site.is_volatile && !both_store)
    return msg("remedy-volatile-lockstep");
  const AccessSite& load = site.kind == AccessKind::Load ? site : other;
  const AccessSite& write = site.kind == AccessKind::Load ? other : site;
  if (!in_shared && load.kind == AccessKind::Load && write.kind == AccessKind::Store &&
      load.pc < write.pc && feeds(example.program, load.pc, write.pc)) {
    return msg("remedy-read-then-write");
  }
  if (site.line == other.line && site.kind != AccessKind::Atomic &&
      other.kind != AccessKind::Atomic) {
    return msg("remedy-one-line");
  }
  if (distance == Distance::Lane) return msg("remedy-within-warp");
  return msg(in_shared ? "remedy-barrier-in-shared" : "remedy-barrier");
}

}  // namespace

Message remedy_between(const History& history, machine::WorkId earlier, machine::WorkId later) {
  if (history.families.descends(later, earlier)) return msg("remedy-parent-and-child");
  if (history.families.descends(earlier, later)) return msg("remedy-child-not-awaited");
  const machine::WorkOrigin& first = history.works[earlier].origin;
  const machine::WorkOrigin& second = history.works[later].origin;
  if (first.by_kernel() && second.by_kernel()) return msg("remedy-siblings");
  return msg(first.in_graph && second.in_graph ? "remedy-graph-edge" : "remedy-streams");
}

Message remedy_for(const RaceExample& example) {
  const lang::Program& program = example.program;
  const Race& race = example.race;
  const AccessSite& other = example.history.sites[race.other.site()];
  if (const std::optional<int64_t> step = row_step(example))
    return msg("remedy-short-rows", {{"step", *step}});
  if (race.cause == Race::Cause::Unordered) {
    if (Message remedy = remedy_for_handoff(example, other); !remedy.empty()) return remedy;
  }
  if (race.distance == Distance::Launch) {
    return remedy_between(example.history, example.history.ordering.launch_of(race.other).work,
                          launch_of(example.actor)->work);
  }
  if (race.cause == Race::Cause::SameValue) return msg("remedy-same-value");
  if (is_dynamic_shared(program, example.allocation) &&
      !program.same_expression(program.origins[example.site.pc].array,
                               program.origins[other.pc].array)) {
    return msg("remedy-dynamic-shared");
  }
  const Message remedy = remedy_for_sharing(example, other);
  return remedy.empty() ? remedy_for_order(example, other) : remedy;
}

}  // namespace warpwalk::analysis
