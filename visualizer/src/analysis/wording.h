// The pieces that many messages are made from: the names of threads, and keys to select on.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "analysis/finding.h"
#include "machine/events.h"

namespace warpwalk::analysis {

// What a catalogue selects on as `$access`: "load", "store" or "atomic".
std::string_view key_of(machine::AccessKind kind);

// "26" in a shape of one dimension, "(2, 3)" in one of two.
std::string position_in(machine::Dim3 shape, uint64_t linear);
Message block_name(const machine::Launch& launch, uint64_t block);    // "block 1"
Message thread_name(const machine::Launch& launch, uint32_t thread);  // "thread 26"
// "block 1, thread 26"
Message thread_name(const machine::Launch& launch, uint64_t block, uint32_t thread);
// Its first lane, or "the host".
Message thread_name(const machine::Actor& actor);
// The same, in a finding whose message has named the host already: "it".
Message first_thread(const machine::Actor& actor);
Participant participant_of(const machine::Actor& actor);

}  // namespace warpwalk::analysis
