// What the prelude's containers tell the machine, so that a use past their size is a finding.
#include <algorithm>
#include <array>
#include <string>

#include "machine/library/library.h"
#include "machine/world.h"

namespace warpwalk::machine::library {
namespace {

// (storage, bytes in use, bytes in all). Only a whole block of plain host memory can have a spare
// part: the race check keeps a record of fixed size for memory that kernels share.
void set_bytes_in_use(NativeCall& call) {
  Allocation* storage = call.world().memory.find(call.get<Address>(0));
  const auto capacity = call.get<uint64_t>(2);
  if (storage == nullptr || storage->address() != call.get<Address>(0) ||
      storage->space != Space::Host || storage->size + storage->spare != capacity) {
    return;
  }
  storage->size = std::min(call.get<uint64_t>(1), capacity);
  storage->spare = capacity - storage->size;
}

// (index, size, where the access will land or null). One that lands outside its allocation is left
// to be reported there.
void report_missing_element(NativeCall& call) {
  const auto landing = call.get<Address>(2);
  const Allocation* allocation = call.find(landing);
  if (landing != 0 && (allocation == nullptr || !allocation->holds(lang::offset_of(landing), 1)))
    return;
  const Message use =
      call.program().sources.quote(call.world().span_at(call.actor().site)).verbatim();
  if (call.get<uint64_t>(1) == 0) {
    return call.report_misuse(FindingKind::OutOfBounds, Severity::Error,
                              msg("libc-container-empty", {{"use", use}}));
  }
  call.report_misuse(
      FindingKind::OutOfBounds, Severity::Error,
      msg("libc-container-past-size",
          {{"use", use}, {"index", call.get<int64_t>(0)}, {"size", call.get<uint64_t>(1)}}));
}

constexpr auto kContainerNatives = std::to_array<Native>({
    {"__set_bytes_in_use", set_bytes_in_use},
    {"__no_element", report_missing_element},
});

}  // namespace

Table container_natives() { return kContainerNatives; }

}  // namespace warpwalk::machine::library
