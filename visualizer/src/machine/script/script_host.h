// Stands in the CPU's place for a program whose host is a script: see lang/script.h.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lang/script.h"
#include "machine/host.h"

namespace warpwalk::machine {
struct World;
}

namespace warpwalk::machine::script {

struct Answer {
  uint64_t value = 0;           // an error code, a buffer's number, or nanoseconds
  std::vector<uint64_t> words;  // one for each HostCall::Out
  std::string bytes;
};

// Holds the call that a running script has made, and then its answer.
struct Mailbox {
  std::optional<lang::HostCall> call;  // until it is over, and the device can do no more
  Answer answer;
};

// With no mailbox, it makes the calls that the program has kept.
std::unique_ptr<Host> make_host(World& world, Mailbox* mailbox = nullptr);

}  // namespace warpwalk::machine::script
