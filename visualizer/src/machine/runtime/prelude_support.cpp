// What the parts of CUDA that are written in the prelude cannot do for themselves: raise findings,
// and keep a texture's description where a kernel reads it unobserved.
#include <algorithm>
#include <string>

#include "lang/prelude_message.h"
#include "machine/heap.h"
#include "machine/runtime/call.h"

namespace warpwalk::machine::runtime {
namespace {

Message reason_given(NativeCall& call) {
  return lang::prelude_message(call.read_string(call.get<Address>(1)).value_or(""));
}

// (status, reason)
Status refuse_for_prelude(NativeCall& call) {
  const Message reason = reason_given(call);
  World& world = call.world();
  const Pc site = call.actor().site;
  world.announce(
      &Observer::on_api_error,
      ApiError{site, FindingKind::FailedCall, call.get<int>(0), world.result_used(site),
               msg("runtime-refused", {{"call", call.called_name()}, {"reason", reason}}),
               reason.advice()});
  return call.get<Status>(0);
}

// (the name of a kind of finding, reason)
void report_as(NativeCall& call, const Actor& actor) {
  const auto kinds = lang::finding_kinds();
  const auto found = std::ranges::find(kinds, call.read_string(call.get<Address>(0)).value_or(""),
                                       &lang::FindingKindInfo::name);
  const auto kind = static_cast<FindingKind>(found - kinds.begin());
  const Message reason = reason_given(call);
  if (found == kinds.end() || kind == FindingKind::Unsupported) call.unsupported(reason);
  const std::string_view called = call.program().called_at(actor.site);
  call.world().report_misuse(
      actor, kind, found->severity,
      msg("runtime-misused",
          {{"call", called}, {"reason", reason}, {"note", found->severity == Severity::Note}}),
      reason.advice());
}

// (kind, reason, status)
void report_here(NativeCall& call) {
  report_as(call, call.actor());
  const auto fault = call.get<Status>(2);
  if (failed(fault) && call.on_device()) call.world().raise_sticky_error(fault);
}

// (kind, reason, site)
void report_earlier(NativeCall& call) {
  const auto site = call.get<Pc>(2);
  if (site < call.program().code.size()) report_as(call, {.site = site});
}

// (handle, value, bytes)
Status publish(NativeCall& call) {
  if (call.get<Address>(0) == 0) return refuse_null_result(call);
  World& world = call.world();
  const auto bytes = call.get<uint64_t>(2);
  // As the runtime's own, it is a leak if it is left, and it ends with cudaDeviceReset.
  Allocation& made =
      heap_allocate(world, call.actor().site, Space::Literal, Maker::CudaMalloc, bytes);
  const auto value = call.get<Address>(1);
  world.memory.copy(made, 0, *world.memory.find(value), lang::offset_of(value), bytes);
  world.commands->note_allocation(made);
  return answer(call, 0, made.address());
}

// (handle). A real runtime succeeds whatever it is given.
Status withdraw(NativeCall& call) {
  const auto handle = call.get<Address>(0);
  const Allocation* found = find_freeable(call.world(), handle, Maker::CudaMalloc);
  if (found != nullptr && found->space == Space::Literal) {
    heap_free(call.world(), call.actor(), handle, Maker::CudaMalloc);
  } else if (handle != 0) {
    call.report_misuse(FindingKind::InvalidFree, Severity::Error,
                       msg("runtime-no-object", {{"call", call.called_name()}}));
  }
  return Status::Success;
}

// (to, from, bytes)
void copy_unobserved(NativeCall& call) {
  Memory& memory = call.world().memory;
  const auto offset = lang::offset_of(call.get<Address>(1));
  const auto bytes = call.get<uint64_t>(2);
  Allocation* from = memory.find(call.get<Address>(1));
  if (from != nullptr && from->live && from->space == Space::Managed &&
      from->holds(offset, bytes)) {
    call.write(call.get<Address>(0),
               {memory.touch(*from).bytes.data() + offset, static_cast<size_t>(bytes)});
  } else {
    call.copy(call.get<Address>(0), call.get<Address>(1), bytes);
  }
}

constexpr Native kPreludeSupportNatives[] = {
    {"__cuda_refuse", api<refuse_for_prelude>},
    {"__report", report_here},
    {"__report_at", report_earlier},
    {"__call_site", [](NativeCall& call) { call.give(call.actor().site); }},
    {"__cuda_publish", api<publish>},
    {"__cuda_withdraw", api<withdraw>},
    {"__copy_unobserved", copy_unobserved},
};

}  // namespace

std::span<const Native> prelude_support_natives() { return kPreludeSupportNatives; }

}  // namespace warpwalk::machine::runtime
