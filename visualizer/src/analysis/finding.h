// One thing that is wrong with a program, or worth knowing about it, in the learner's terms.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "lang/finding_kind.h"
#include "lang/source.h"
#include "machine/events.h"

namespace warpwalk::analysis {

using lang::FindingKind;
using lang::Severity;

// A thread that took part, and the instruction at which it did.
struct Participant {
  uint32_t launch = 0;  // Launch::index
  uint64_t block = 0;   // both linear
  uint32_t thread = 0;
  lang::Pc site = 0;
};

// The bytes that a finding is about. They may lie outside their allocation.
struct Element {
  uint32_t allocation = 0;  // Allocation::id
  uint64_t serial = 0;      // Allocation::serial
  int64_t offset = 0;
  uint64_t bytes = 0;
  Message name;  // "tile[3][4]"
};

struct Finding {
  using Related = lang::Diagnostic::Related;

  FindingKind kind{};
  Severity severity = info_of(kind).severity;
  lang::Span span;  // empty if it is about no place, such as a file that is missing
  Message message;  // one line; `backticks` surround code
  Message advice;   // the details and the likely cause, a paragraph on each line
  std::vector<Related> related;

  // Repeats are merged into one finding. These describe the first time, so a view can go there.
  std::optional<uint32_t> launch;
  std::vector<Participant> threads;  // the one at `span`; in a race, then the other one
  std::optional<Element> element;
  uint64_t thread_count = 0;              // distinct threads of that launch that did the same
  std::optional<lang::FindingView> view;  // that explains it, even with no element
};

// A finding that is no more than its message, and the advice that stands under that.
inline Finding finding_at(lang::Span span, FindingKind kind, const Message& message) {
  return {.kind = kind, .span = span, .message = message, .advice = message.advice()};
}

}  // namespace warpwalk::analysis
