// The tables of the C library and maths, one for each topic, and what their functions share.
#pragma once

#include <cmath>
#include <span>
#include <string>
#include <string_view>

#include "machine/library/state.h"
#include "machine/native.h"

namespace warpwalk::machine::library {

using lang::Address;
using Table = std::span<const Native>;

Table bit_natives();
Table container_natives();
Table exception_natives();
Table file_natives();
Table heap_natives();
Table maths_natives();
Table print_natives();
Table process_natives();
Table random_natives();
Table rounding_natives();
Table scan_natives();
Table sorting_natives();
Table string_natives();

// WebAssembly's fma loses the sign of a product that underflows, if the addend is zero.
template <class T>
T fused(T a, T b, T c) {
  return c == 0 && a != 0 && b != 0 ? a * b : std::fma(a, b, c);
}

// For a function of reals whose result is NaN, and has the type of its first argument.
void give_nan(NativeCall& call);

// The string that an argument points at; empty after a fault, which has then been announced.
inline std::string string_argument(NativeCall& call, size_t index) {
  return call.read_string(call.get<Address>(index)).value_or("");
}

inline bool write_bytes(NativeCall& call, Address to, std::string_view bytes) {
  return bytes.empty() ||
         call.write(to, {reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()});
}

inline bool write_string(NativeCall& call, Address to, const std::string& text) {
  return write_bytes(call, to, {text.c_str(), text.size() + 1});
}

// Checks the range before it makes room, so a wild size is a finding and not an allocation.
std::optional<std::string> read_bytes(NativeCall& call, Address from, uint64_t count);

constexpr Address kStandardInput = 1;

// Ends the program, as a real one would crash, if `file` is null or closed.
Stream& stream_at(NativeCall& call, Address file);
bool write_stream(NativeCall& call, Stream& stream, std::string_view text);

}  // namespace warpwalk::machine::library
