// The phrases and controls that several views share.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "analysis/trace/timeline.h"
#include "scene/settings.h"
#include "text/message.h"

namespace warpwalk::scene {

// With its block, if the launch has several.
Message full_name(const analysis::Trace& trace, analysis::ThreadId thread);
Message block_title(const analysis::Trace& trace, uint64_t block);

Message value_or_junk(const std::optional<analysis::Number>& value);

// What a catalogue's `$access` selects on: "load", "store" or "atomic".
std::string_view variant_key(machine::AccessKind kind);

// A clause: "thread 3 reads `a[3]` and `b[3]`, then writes `c[3]`". There is at least one touch.
Message describe_accesses(const analysis::Trace& trace, const Message& thread,
                          std::span<const analysis::Touch> touches);

// Lists the two settings that scene/pacing.h reads.
void offer_pacing(Settings& settings, analysis::Pacing in_force);

}  // namespace warpwalk::scene
