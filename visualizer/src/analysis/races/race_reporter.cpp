// Merges races, and names both threads, both lines and the element.
#include "analysis/races/race_reporter.h"

#include <algorithm>

#include "analysis/races/remedies.h"

namespace warpwalk::analysis {
namespace {

using Cause = Race::Cause;

// What a catalogue selects on as `$distance`.
std::string_view distance_key(Distance distance) {
  constexpr std::array<std::string_view, 5> kKeys = {"ordered", "lane", "warp", "block", "launch"};
  return kKeys[static_cast<size_t>(distance)];
}

// How the earlier launch stands to the later.
std::string_view kinship_key(const History& history, machine::WorkId earlier,
                             machine::WorkId later) {
  if (history.families.descends(later, earlier)) return "parent";
  if (history.families.descends(earlier, later)) return "child";
  return history.works[earlier].origin.in_graph && history.works[later].origin.in_graph ? "node"
                                                                                        : "launch";
}

Message headline_of(const Race& race, const Message& array, machine::AccessKind access,
                    machine::AccessKind other, std::string_view distance, std::string_view call) {
  switch (race.cause) {
    case Cause::SameValue:
      return msg("race-same-value", {{"array", array}});
    case Cause::BlockScope:
      return msg("race-block-scope", {{"array", array}});
    case Cause::ReadOnlyCache:
      return msg("race-read-only-cache", {{"array", array}, {"call", call}});
    case Cause::TestThenSet:
      return msg("race-test-then-set", {{"array", array}});
    case Cause::Unordered:
      break;
  }
  return msg("race-unordered", {{"array", array},
                                {"access", key_of(access)},
                                {"earlier", key_of(other)},
                                {"distance", distance}});
}

}  // namespace

// Which example says most. That some threads agree is no comfort where others do not, and a race
// between warps needs a stronger remedy than one within a warp.
int RaceReporter::priority(const Race& race, const AccessSite& site) const {
  if (race.cause == Cause::SameValue) return 0;
  if (race.cause != Cause::Unordered) return 3;
  return race.distance == Distance::Lane &&
                 !is_one_update(program(), site, history_.sites[race.other.site()])
             ? 1
             : 2;
}

// As each step of the old `volatile` reduction of the last warp does.
bool RaceReporter::assumes_lockstep(const machine::Allocation& allocation, const AccessSite& site,
                                    const Race& race) const {
  const AccessSite& other = history_.sites[race.other.site()];
  return race.cause == Cause::Unordered && race.distance == Distance::Lane &&
         (site.is_volatile || allocation.space == machine::Space::Shared) &&
         site.kind != other.kind && !is_one_update(program(), site, other) &&
         program().origins[site.pc].function == program().origins[other.pc].function;
}

void RaceReporter::report(const machine::Access& access, const AccessSite& site, const Race& race) {
  const auto [low, high] = std::minmax(site.line, history_.sites[race.other.site()].line);
  const uint64_t array = access.allocation->made_at.begin;
  const Pair first{.number = pairs_.size(), .priority = priority(race, site)};
  std::array<uint64_t, 3> lines{low, high, array};
  if (assumes_lockstep(*access.allocation, site, race) && !pairs_.contains(lines)) {
    const lang::Span function = program().functions[program().origins[site.pc].function].span;
    const std::array idiom{uint64_t{function.file} << 32 | function.begin, UINT64_MAX, array};
    if (!pairs_.try_emplace(idiom, first).second) lines = idiom;
  }
  Pair& pair = pairs_.try_emplace(lines, first).first->second;

  const FindingKey key{.kind = FindingKind::Race, .variant = pair.number};
  const machine::Actor actor{access.actor.warp, race.lanes, access.actor.site};
  if (first.priority > pair.priority) {
    pair.priority = first.priority;
    findings().restate(key, actor, describe(access, actor, site, race));
  }
  findings().raise(key, actor, [&] { return describe(access, actor, site, race); });
}

Description RaceReporter::describe(const machine::Access& access, const machine::Actor& actor,
                                   const AccessSite& site, const Race& race) const {
  const ArrayName array = array_of(*access.allocation, actor);
  const auto offset = static_cast<int64_t>(race.offset);
  const Participant other = history_.participant(race.other);
  const machine::Launch& other_launch = history_.ordering.launch_of(race.other);
  const machine::AccessKind other_kind = history_.sites[race.other.site()].kind;

  Message other_name = thread_name(other_launch, other.block, other.thread);
  std::string_view distance = distance_key(race.distance);
  if (race.distance == Distance::Launch) {
    distance = kinship_key(history_, other_launch.work, launch_of(actor)->work);
    other_name =
        msg("race-thread-of-kernel", {{"thread", other_name}, {"kernel", kernel_of(other_launch)}});
  }
  const Message message = headline_of(race, array.quoted(), access.kind, other_kind, distance,
                                      program().called_at(actor.site));
  Description description{
      .message = message,
      .advice = msg("race-example", {{"other", other_name},
                                     {"earlier", key_of(other_kind)},
                                     {"element", array.at(offset)},
                                     {"other_line", line_of(span_of(other.site), actor.site)},
                                     {"thread", thread_name(actor)},
                                     {"access", key_of(access.kind)},
                                     {"line", line_of(span_of(actor.site), actor.site)}}),
      .related = {{span_of(other.site),
                   msg("race-other-access-here", {{"earlier", key_of(other_kind)}})}},
      .others = {other},
      .element = array.element(offset, access.width),
      .span = span_of(actor.site),
      .severity = race.cause == Cause::SameValue ? Severity::Warning : Severity::Error};
  if (race.cause == Cause::Unordered || race.cause == Cause::SameValue) {
    description.advice = text::sentences({description.advice, msg("race-no-order")});
    description.add_paragraph(
        remedy_for({program(), history_, *access.allocation, array, actor, site, race}));
  } else {
    description.add_paragraph(message.advice());
  }
  if (race.distance == Distance::Launch) {
    description.related.push_back({span_of(other_launch.site), msg("race-other-launch-here")});
  }
  return description;
}

}  // namespace warpwalk::analysis
