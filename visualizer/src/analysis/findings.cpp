// Merging, counting and limiting findings.
#include "analysis/findings.h"

#include "analysis/wording.h"

namespace warpwalk::analysis {

Findings::StoredKey Findings::stored(const FindingKey& key) {
  const uint64_t place = uint64_t{key.span.begin} << 32 | key.span.end;
  const uint64_t rest = uint64_t{key.span.file} << 16 | static_cast<uint64_t>(key.kind) << 8 |
                        static_cast<uint64_t>(key.severity);
  return {place, key.variant, rest};
}

Findings::Entry* Findings::find(const FindingKey& key) {
  const auto found = index_.find(stored(key));
  return found == index_.end() ? nullptr : &entries_[found->second];
}

bool Findings::has_room(Severity severity) {
  const bool room =
      severity == Severity::Note ? notes_ < kMaxNotes : entries_.size() - notes_ < kMaxProblems;
  omitted_ |= !room;
  return room;
}

Findings::Entry Findings::entry_of(const FindingKey& key, const machine::Actor& actor,
                                   Description description) {
  Finding finding{.kind = key.kind,
                  .severity = description.severity.value_or(key.severity),
                  .span = description.span.value_or(key.span),
                  .message = std::move(description.message),
                  .advice = std::move(description.advice),
                  .related = std::move(description.related),
                  .threads = std::move(description.others),
                  .element = std::move(description.element),
                  .view = description.view};
  if (actor.warp != nullptr) {
    finding.threads.insert(finding.threads.begin(), participant_of(actor));
    finding.launch = finding.threads.front().launch;
  }
  const uint32_t launch = finding.launch.value_or(0);
  return {.finding = std::move(finding), .last_launch = launch};
}

Findings::Entry& Findings::add(const FindingKey& key, const machine::Actor& actor,
                               Description description) {
  if (key.severity == Severity::Note) ++notes_;
  index_.emplace(stored(key), entries_.size());
  return entries_.emplace_back(entry_of(key, actor, std::move(description)));
}

void Findings::raise(const FindingKey& key, Description description,
                     std::optional<uint32_t> launch) {
  if (has(key) || !has_room(key.severity)) return;
  add(key, {}, std::move(description)).finding.launch = launch;
}

void Findings::restate(const FindingKey& key, const machine::Actor& actor,
                       Description description) {
  Entry* entry = find(key);
  if (entry == nullptr) return;
  Entry better = entry_of(key, actor, std::move(description));
  if (better.finding.launch == entry->finding.launch) {
    better.finding.thread_count = entry->finding.thread_count;
    better.slots = std::move(entry->slots);
  }
  *entry = std::move(better);
}

bool Findings::is_first(const Entry& entry, const machine::Actor& actor) {
  const Participant& first = entry.finding.threads.front();
  const Participant other = participant_of(actor);
  return first.launch == other.launch && first.block == other.block && first.thread == other.thread;
}

void Findings::count_threads(Entry& entry, const machine::Actor& actor) {
  if (actor.warp == nullptr) return;
  const machine::Block& block = *actor.warp->block;
  if (block.launch->index != entry.finding.launch) {
    if (block.launch->index != entry.last_launch) ++entry.later_launches;
    entry.last_launch = block.launch->index;
    return;
  }
  if (block.slot >= entry.slots.size()) entry.slots.resize(block.slot + 1);
  Counted& counted = entry.slots[block.slot];
  if (counted.block != block.linear) counted = {.block = block.linear};
  machine::LaneMask& seen = counted.warps[actor.warp->index];
  entry.finding.thread_count += machine::lane_count(actor.lanes & ~seen);
  seen |= actor.lanes;
}

std::vector<Finding> Findings::list() const {
  std::vector<Finding> findings;
  for (const Entry& entry : entries_) {
    Finding& finding = findings.emplace_back(entry.finding);
    finding.message = finding.message.with("thread_count", finding.thread_count);
    if (entry.later_launches > 0) {
      finding.advice =
          text::lines({finding.advice, msg("finding-again", {{"launches", entry.later_launches}})});
    }
  }
  return findings;
}

}  // namespace warpwalk::analysis
