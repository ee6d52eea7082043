#include "machine/quantities.h"

#include "text/numbers.h"

namespace warpwalk::machine {

std::string digits(uint64_t number) {
  return number < 10'000 ? std::to_string(number) : text::grouped(number);
}

Message in_units(uint64_t bytes) {
  if (bytes < (1 << 20)) return msg("machine-bytes", {{"count", digits(bytes)}});
  const bool large = bytes >= (uint64_t{1} << 30);
  const uint64_t tenths = (((bytes >> (large ? 20 : 10)) * 10) + 512) >> 10;
  const std::string fraction = tenths % 10 == 0 ? "" : "." + std::to_string(tenths % 10);
  return msg(large ? "machine-gibibytes" : "machine-mebibytes",
             {{"amount", digits(tenths / 10) + fraction}});
}

}  // namespace warpwalk::machine
