// Counts and sizes, as the machine's messages give them.
#pragma once

#include <cstdint>
#include <string>

#include "text/message.h"

namespace warpwalk::machine {

// Grouped from five digits on, so that 1024 reads as it does in the program.
std::string digits(uint64_t number);
Message in_units(uint64_t bytes);  // 96 bytes, 1.5 MiB, 80 GiB

}  // namespace warpwalk::machine
