// `__device__` and `__constant__` variables, as the host sees them.
//
// On a GPU, the host's `&variable` is the address of a placeholder in host memory, which only the
// calls for symbols understand. Here both sides have one address for it, so the two are told apart
// by where the pointer came from.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "machine/native.h"
#include "machine/status.h"

namespace warpwalk::machine::runtime {

// Refuses an address that is not the start of such a variable.
Status check_symbol(NativeCall& call, Address address);
// The host has received these bytes from the device, with any addresses of variables among them.
void learn_addresses(World& world, std::span<const uint8_t> bytes);
// Whether this argument of the call or the launch at `site` points into a placeholder.
bool is_placeholder(World& world, Pc site, Address address);
void report_placeholder(World& world, Pc site, std::string_view receiver, Address address,
                        const Message& remedy);

}  // namespace warpwalk::machine::runtime
