// Collects the findings of a run. Repeats are merged, and their distinct threads counted.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/finding.h"
#include "machine/threads.h"

namespace warpwalk::analysis {

constexpr size_t kMaxProblems = 100;  // errors and warnings
constexpr size_t kMaxNotes = 50;

// Findings with equal keys are repeats. The copies of a template share their spans, so they merge.
struct FindingKey {
  FindingKind kind{};
  lang::Span span;
  uint64_t variant = 0;
  Severity severity = info_of(kind).severity;
};

// A message says how many threads made the mistake by taking `{"thread_count", kCountedLater}`. It
// gets their number when the run is over, or 0 if it was the host.
constexpr uint64_t kCountedLater = 0;

// What a check has to say about the first time that a mistake is made.
struct Description {
  Message message;
  Message advice = message.advice();
  std::vector<Finding::Related> related;
  std::vector<Participant> others;  // threads that take part, besides the one that raises it
  std::optional<Element> element;
  std::optional<lang::Span> span;  // these two, if not those of the key
  std::optional<Severity> severity;
  std::optional<lang::FindingView> view;

  void add_paragraph(const Message& paragraph) { advice = text::lines({advice, paragraph}); }
};

class Findings {
 public:
  // `describe` returns a Description, and is called only the first time.
  template <class Describe>
  void raise(const FindingKey& key, const machine::Actor& actor, Describe describe) {
    Entry* entry = find(key);
    if (entry == nullptr && has_room(key.severity)) entry = &add(key, actor, describe());
    if (entry != nullptr) count_threads(*entry, actor);
  }
  // These two are for a finding about no thread in particular.
  template <class Describe>
  void raise(const FindingKey& key, uint32_t launch, Describe describe) {
    if (!has(key) && has_room(key.severity)) add(key, {}, describe()).finding.launch = launch;
  }
  void raise(const FindingKey& key, Description description, std::optional<uint32_t> launch = {});

  // Gives a finding the element that its first thread goes on to touch.
  template <class Describe>
  void point_at(const FindingKey& key, const machine::Actor& actor, Describe element) {
    Entry* entry = find(key);
    if (entry != nullptr && !entry->finding.element && is_first(*entry, actor))
      entry->finding.element = element();
  }
  // Puts a better example in the place of the first.
  void restate(const FindingKey& key, const machine::Actor& actor, Description description);

  [[nodiscard]] bool has(const FindingKey& key) const { return index_.contains(stored(key)); }
  [[nodiscard]] bool any_problem() const { return entries_.size() > notes_; }
  [[nodiscard]] bool omitted() const { return omitted_; }
  [[nodiscard]] std::vector<Finding> list() const;

 private:
  using StoredKey = std::array<uint64_t, 3>;
  // The threads of one block in flight that have been counted.
  struct Counted {
    uint64_t block = UINT64_MAX;
    std::array<machine::LaneMask, machine::kMaxWarps> warps{};
  };
  struct Entry {
    Finding finding;
    std::vector<Counted> slots;
    uint32_t last_launch = 0;
    uint64_t later_launches = 0;
  };

  static StoredKey stored(const FindingKey& key);
  static Entry entry_of(const FindingKey& key, const machine::Actor& actor,
                        Description description);
  static bool is_first(const Entry& entry, const machine::Actor& actor);
  static void count_threads(Entry& entry, const machine::Actor& actor);
  Entry* find(const FindingKey& key);
  bool has_room(Severity severity);
  Entry& add(const FindingKey& key, const machine::Actor& actor, Description description);

  std::vector<Entry> entries_;
  std::map<StoredKey, size_t> index_;
  size_t notes_ = 0;
  bool omitted_ = false;
};

}  // namespace warpwalk::analysis
