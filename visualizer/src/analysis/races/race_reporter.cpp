// Names both threads, both lines and the element, and suggests what would order them.
#include "analysis/races/race_reporter.h"

#include <algorithm>

#include "analysis/races/stream_order.h"

namespace warpwalk::analysis {
namespace {

using machine::AccessKind;
using Cause = Race::Cause;

std::string_view noun_of(AccessKind kind) {
  return kind == AccessKind::Atomic ? "atomic update" : verb_of(kind);
}

std::string_view whose(Distance distance) {
  switch (distance) {
    case Distance::Lane:
      return "another thread of the same warp";
    case Distance::Warp:
      return "a thread of another warp";
    case Distance::Block:
      return "a thread of another block";
    default:
      return "a kernel in another stream";
  }
}

// The races that need more than order, or whose order is not what is wrong.
void explain_cause(Draft& draft, const ArrayName& array, Cause cause) {
  if (cause == Cause::BlockScope) {
    draft.message =
        join(array.quoted(), " is shared between blocks, but updated by an atomic of block scope");
    add_line(draft.advice,
             "An atomic whose name ends in `_block` is atomic only among the threads of one block. "
             "Leave out the `_block`, or give each block its own element.");
  } else if (cause == Cause::ReadOnlyCache) {
    draft.message = join("`__ldg` reads an element of ", array.quoted(), " that this launch wrote");
    add_line(draft.advice,
             "`__ldg` goes through a cache that no barrier or fence refreshes, so it can give the "
             "old value. Use a plain read for data that the kernel writes.");
  } else {
    draft.message =
        join(array.quoted(), " is tested and then set, so two threads can both take it");
    add_line(draft.advice,
             "Both can find it free before either sets it. Test and set it in one step, as in "
             "`while (atomicCAS(&lock, 0, 1) != 0) {}`.");
  }
}

}  // namespace

// Which example says most. That some threads agree is no comfort where others do not, and a race
// between warps needs a stronger remedy than one within a warp.
int RaceReporter::gravity(const Race& race, const AccessSite& site) const {
  if (race.cause == Cause::SameValue) return 0;
  if (race.cause != Cause::Unordered) return 3;
  return race.distance == Distance::Lane && !is_one_update(site, history_.sites[race.other.site()])
             ? 1
             : 2;
}

// As in `x[i] += 1` or `x[i] = x[i] + 1`.
bool RaceReporter::is_one_update(const AccessSite& a, const AccessSite& b) const {
  const lang::Sources& sources = program().sources;
  return a.kind != b.kind && a.line == b.line &&
         sources.text(span_of(a.pc)) == sources.text(span_of(b.pc));
}

// As each step of the old `volatile` reduction of the last warp does.
bool RaceReporter::assumes_lockstep(const machine::Allocation& allocation, const AccessSite& site,
                                    const Race& race) const {
  const AccessSite& other = history_.sites[race.other.site()];
  return race.cause == Cause::Unordered && race.distance == Distance::Lane &&
         (site.is_volatile || allocation.space == machine::Space::Shared) &&
         site.kind != other.kind && !is_one_update(site, other) &&
         program().origins[site.pc].function == program().origins[other.pc].function;
}

void RaceReporter::report(const machine::Access& access, const AccessSite& site, const Race& race) {
  const auto [low, high] = std::minmax(site.line, history_.sites[race.other.site()].line);
  const uint64_t array = access.allocation->made_at.begin;
  const Pair first{.number = pairs_.size(), .gravity = gravity(race, site)};
  std::array<uint64_t, 3> lines{low, high, array};
  if (assumes_lockstep(*access.allocation, site, race) && !pairs_.contains(lines)) {
    const lang::Span function = program().functions[program().origins[site.pc].function].span;
    const std::array idiom{uint64_t{function.file} << 32 | function.begin, UINT64_MAX, array};
    if (!pairs_.try_emplace(idiom, first).second) lines = idiom;
  }
  Pair& pair = pairs_.try_emplace(lines, first).first->second;

  const FindingKey key{.kind = FindingKind::Race, .variant = pair.number};
  const machine::Actor actor{access.actor.warp, race.lanes, access.actor.site};
  if (first.gravity > pair.gravity) {
    pair.gravity = first.gravity;
    findings().restate(key, actor, describe(access, actor, site, race));
  }
  findings().raise(key, actor, [&] { return describe(access, actor, site, race); });
}

Draft RaceReporter::describe(const machine::Access& access, const machine::Actor& actor,
                             const AccessSite& site, const Race& race) const {
  const ArrayName array = array_of(*access.allocation, actor);
  const auto offset = static_cast<int64_t>(race.offset);
  const Participant other = history_.participant(race.other);
  const machine::Launch& other_launch = history_.ordering.launch_of(race.other);
  const AccessKind other_kind = history_.sites[race.other.site()].kind;

  std::string other_name = thread_name(other_launch, other.block, other.thread);
  if (race.distance == Distance::Launch) other_name += join(" of ", kernel_of(other_launch));
  const bool same_value = race.cause == Cause::SameValue;
  Draft draft{.others = {other},
              .element = array.element(offset, access.width),
              .span = span_of(actor.site),
              .severity = same_value ? Severity::Warning : Severity::Error};
  draft.message =
      same_value ? join("several threads write the same value to one element of ", array.quoted())
                 : join("this ", noun_of(access.kind), " of ", array.quoted(), " races with ",
                        other_kind == AccessKind::Atomic ? "an " : "a ", noun_of(other_kind),
                        " by ", whose(race.distance));
  draft.advice =
      join(capitalized(other_name), " ", verb_of(other_kind), "s ", array.at(offset), " on ",
           line_of(span_of(other.site), actor.site), ", and ", thread_name(actor), " ",
           verb_of(access.kind), "s it on ", line_of(span_of(actor.site), actor.site), ".");
  if (race.cause == Cause::Unordered || same_value) {
    draft.advice += " Nothing says which comes first.";
    const std::optional<int64_t> row = row_step(actor, array, site, race);
    add_line(
        draft.advice,
        row ? join("The index puts rows only ", counted(*row, "element"),
                   " apart, so the end of one row lands on the start of the next. Multiply the "
                   "row by the number of columns, not of rows, and check that x and y are not "
                   "swapped.")
            : std::string(remedy(*access.allocation, actor, site, race)));
  } else {
    explain_cause(draft, array, race.cause);
  }
  draft.related.push_back({span_of(other.site), join("the other thread's ", noun_of(other_kind))});
  if (race.distance == Distance::Launch) {
    draft.related.push_back({span_of(other_launch.site), "its kernel is launched here"});
  }
  return draft;
}

// Two threads of a 2-D launch meet if the index is `column + row * step`, and the step is shorter
// than a row. This is that step, if it explains both threads' element.
std::optional<int64_t> RaceReporter::row_step(const machine::Actor& actor, const ArrayName& array,
                                              const AccessSite& site, const Race& race) const {
  const Participant other = history_.participant(race.other);
  if (race.distance == Distance::Launch || array.element_size() == 0 ||
      history_.sites[race.other.site()].line != site.line) {
    return std::nullopt;
  }
  const machine::Launch& launch = *launch_of(actor);
  const auto position = [&](const Participant& thread) {
    const machine::Dim3 block = launch.grid.at(thread.block);
    const machine::Dim3 within = launch.block.at(thread.thread);
    return std::array{int64_t{block.x} * launch.block.x + within.x,
                      int64_t{block.y} * launch.block.y + within.y};
  };
  const auto a = position(participant_of(actor));
  const auto b = position(other);
  const auto element = static_cast<int64_t>(race.offset / array.element_size());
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
bool RaceReporter::takes_lock(lang::Pc site) const {
  const lang::Function& function = program().functions[program().origins[site].function];
  for (lang::Pc pc = function.begin; pc < function.end; ++pc) {
    if (program().called_at(pc).starts_with("atomicCAS")) return true;
  }
  return false;
}

// Whether a store writes what its function made from a read of the same expression.
bool RaceReporter::writes_back(lang::Pc store) const {
  const lang::Sources& sources = program().sources;
  for (lang::Pc pc = program().functions[program().origins[store].function].begin; pc < store;
       ++pc) {
    if (program().code[pc].op == lang::Op::Load &&
        sources.text(span_of(pc)) == sources.text(span_of(store)) && feeds(program(), pc, store)) {
      return true;
    }
  }
  return false;
}

// For threads that try to hand data over with fences and flags. Empty if these do not.
std::string_view RaceReporter::remedy_for_handoff(const AccessSite& site, const Race& race) const {
  const AccessSite& other = history_.sites[race.other.site()];
  const auto fence = history_.handoffs.fence_after(race.other);
  const auto spins = [&](const AccessSite& some) {
    return some.use.spins ||
           (some.kind == AccessKind::Load && use_of_load(program(), some.pc).spins);
  };
  if (site.is_strong() != other.is_strong() && (spins(site) || spins(other))) {
    return "A flag that a thread waits on must be `volatile` or atomic wherever it is used.";
  }
  if (site.observes && other.kind == AccessKind::Store && takes_lock(site.pc) &&
      history_.handoffs.fence_before(race.other)) {
    return "If this is a lock, release it with an atomic too, such as `atomicExch(&lock, 0)`.";
  }
  if (race.distance < Distance::Block) return {};
  if (history_.handoffs.has_only_shared_flags(race.other)) {
    return "A lock or a flag in shared memory belongs to one block, and means nothing to the "
           "others. Put it in global memory, or use an atomic such as `atomicAdd`.";
  }
  if (fence == machine::FenceScope::Block) {
    return "`__threadfence_block()` orders memory only for the threads of one block. To hand data "
           "to another, call `__threadfence()`.";
  }
  if (fence && !is_one_update(site, other) && site.kind != other.kind &&
      site.kind != AccessKind::Atomic) {
    return "A fence alone makes nobody wait. The earlier thread must fence after its access, and "
           "then change a flag, which the later thread waits for. One thread speaks for its block "
           "only across a `__syncthreads()`.";
  }
  return {};
}

std::string_view RaceReporter::remedy(const machine::Allocation& allocation,
                                      const machine::Actor& actor, const AccessSite& site,
                                      const Race& race) const {
  const AccessSite& other = history_.sites[race.other.site()];
  if (race.cause == Cause::Unordered) {
    if (const std::string_view advice = remedy_for_handoff(site, race); !advice.empty()) {
      return advice;
    }
  }
  if (race.distance == Distance::Launch) return kStreamRemedy;
  if (race.cause == Cause::SameValue) {
    return "The result is the same whichever thread wins, but one is enough. Does the index leave "
           "out `blockIdx` or `threadIdx`?";
  }
  const lang::Sources& sources = program().sources;
  const std::string_view name = sources.text(program().origins[site.pc].array);
  const std::string_view other_name = sources.text(program().origins[other.pc].array);
  if (is_dynamic_shared(program(), allocation) && name != other_name) {
    return "Every `extern __shared__` array starts at the same address. If these two are meant to "
           "be apart, declare one and point the second past the end of the first. If not, put "
           "`__syncthreads()` between the accesses.";
  }
  if (site.kind == AccessKind::Atomic && other.kind == AccessKind::Store &&
      race.distance == Distance::Block) {
    return "A starting value must be there before any block updates it. Set it before the launch, "
           "for example with `cudaMemset`.";
  }
  const AccessSite& load = site.kind == AccessKind::Load ? site : other;
  const AccessSite& write = site.kind == AccessKind::Load ? other : site;
  const bool same_place = sources.text(span_of(site.pc)) == sources.text(span_of(other.pc));
  const bool reads_first = load.kind == AccessKind::Load && write.kind == AccessKind::Store &&
                           load.pc < write.pc && feeds(program(), load.pc, write.pc);
  const bool updates = is_one_update(site, other) ||
                       (same_place && write.kind == AccessKind::Store && writes_back(write.pc));
  if (updates && takes_lock(site.pc)) {
    return "If a lock protects this, every thread must take the same lock, and call "
           "`__threadfence()` after taking it and before releasing it. If one thread holds it for "
           "its block, put `__syncthreads()` on both sides of the work.";
  }
  const bool twins = race.distance == Distance::Block && same_place &&
                     race.other.thread() == participant_of(actor).thread &&
                     launch_of(actor)->block.volume() > 1;
  if (twins) {
    return "They have the same `threadIdx`: does the index leave out `blockIdx`, or a loop's step "
           "`gridDim`? If blocks are meant to share the element, use an atomic such as "
           "`atomicAdd`.";
  }
  if (updates) {
    return "Both can read the old value, and then one update is lost. If they are meant to share "
           "the element, use an atomic such as `atomicAdd`. If not, check the index.";
  }
  const bool both_store = site.kind == AccessKind::Store && other.kind == AccessKind::Store;
  if (both_store && (site.line == other.line || race.distance == Distance::Block)) {
    return "Either value can win. Check the index: each thread needs its own element.";
  }
  if (race.distance == Distance::Block) {
    return "Blocks run in any order, and `__syncthreads()` orders only the threads of one block. "
           "Split the work into two kernels, or write to a second array. To hand data over through "
           "an atomic flag, call `__threadfence()` between the write and the atomic.";
  }
  if (race.distance == Distance::Lane && site.is_volatile && !both_store) {
    return "`volatile` was enough when a warp ran in lockstep, but since Volta it need not. Pass "
           "the values with a shuffle such as `__shfl_down_sync`. Or in every step, read into a "
           "variable, call `__syncwarp()`, write, and call it again.";
  }
  if (reads_first && allocation.space != machine::Space::Shared) {
    return "Even the lanes of one warp do not run in lockstep. If every thread should read the old "
           "values, put `__syncthreads()` between the read and the write, or `__syncwarp()` if "
           "only "
           "one warp takes part. If each needs the result of the one before, as in a running "
           "total, "
           "no barrier helps: that takes a scan.";
  }
  if (site.line == other.line && site.kind != AccessKind::Atomic &&
      other.kind != AccessKind::Atomic) {
    return "This line reads what other threads write. If they wrote it in an earlier step, put "
           "`__syncthreads()` after each step. If it is the same step, read into a variable and "
           "call `__syncthreads()` before the write, or write to a second array.";
  }
  if (race.distance == Distance::Lane) {
    return "Even the lanes of one warp do not run in lockstep. Put `__syncthreads()` between the "
           "two, or `__syncwarp()` if only one warp takes part.";
  }
  return allocation.space == machine::Space::Shared
             ? "Put `__syncthreads()` between the two. A loop that refills a shared array needs "
               "one barrier after the writes, and another after the reads."
             : "Put `__syncthreads()` between the two, or write to a second array.";
}

}  // namespace warpwalk::analysis
