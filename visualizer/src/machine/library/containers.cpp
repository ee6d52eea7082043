// What the prelude's containers tell the machine, so that a misuse of them is a finding.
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

// (the container, its storage as a pointer to an array, the container's size). Findings and
// pictures then speak of the storage by the name of the container's variable, and in elements.
void name_storage(NativeCall& call) {
  const lang::Program& program = call.program();
  const Allocation* owner = call.find(call.get<Address>(0));
  Allocation* storage = call.world().memory.find(call.get<Address>(1));
  if (owner == nullptr || storage == nullptr || storage->address() != call.get<Address>(1) ||
      storage->maker < Maker::CudaMalloc) {
    return;
  }
  storage->type = program.types[call.argument(1).type].element;
  const bool is_whole_variable = owner->size == call.get<uint64_t>(2);
  if (is_whole_variable && !program.sources.in_library(owner->made_at)) storage->name = owner->name;
}

// (dimension, index, extent)
void report_outside_extent(NativeCall& call) {
  const Message use =
      call.program().sources.quote(call.world().span_at(call.actor().site)).verbatim();
  call.report_misuse(FindingKind::OutOfBounds, Severity::Error,
                     msg("thrust-outside-extent", {{"use", use},
                                                   {"dimension", call.get<int32_t>(0)},
                                                   {"index", call.get<int64_t>(1)},
                                                   {"extent", call.get<int64_t>(2)}}));
}

void report_host_function(NativeCall& call) {
  call.report_misuse(FindingKind::WrongMemorySpace, Severity::Error,
                     msg("thrust-host-function", {{"call", call.called_name()}}));
}

// (first, last). An algorithm cannot go on with a length that means nothing.
void check_range(NativeCall& call) {
  const auto first = call.get<Address>(0);
  const auto last = call.get<Address>(1);
  const bool together = lang::allocation_of(first) == lang::allocation_of(last);
  if (together && first <= last) return;
  call.report_misuse(
      FindingKind::OutOfBounds, Severity::Error,
      msg("thrust-bad-range", {{"call", call.called_name()}, {"reversed", together}}));
  call.abort();
}

constexpr auto kContainerNatives = std::to_array<Native>({
    {"__set_bytes_in_use", set_bytes_in_use},
    {"__no_element", report_missing_element},
    {"__outside_extent", report_outside_extent},
    {"__name_storage", name_storage},
    {"__check_range", check_range},
    {"__report_host_function", report_host_function},
});

}  // namespace

Table container_natives() { return kContainerNatives; }

}  // namespace warpwalk::machine::library
