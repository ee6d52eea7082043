#include "machine/runtime/copy_checks.h"

#include <algorithm>
#include <array>

#include "machine/heap.h"
#include "machine/runtime/call.h"
#include "machine/runtime/symbols.h"

namespace warpwalk::machine::runtime {
namespace {

constexpr std::array kDirectionNames{"cudaMemcpyHostToHost", "cudaMemcpyHostToDevice",
                                     "cudaMemcpyDeviceToHost", "cudaMemcpyDeviceToDevice"};

Message describe_end(const Endpoint& end, bool is_source) {
  const std::string& name = end.allocation->name;
  const Message which =
      name.empty()
          ? msg(is_source ? "memcpy-source" : "memcpy-destination")
          : msg(is_source ? "memcpy-named-source" : "memcpy-named-destination", {{"name", name}});
  return msg("memcpy-end-is-in", {{"end", which}, {"on_device", end.on_device()}});
}

}  // namespace

bool check_not_placeholder(NativeCall& call, Address address) {
  if (!is_placeholder(call.world(), call.actor().site, address)) return true;
  report_placeholder(call.world(), call.actor().site, call.called_name(), address,
                     msg("runtime-placeholder-in-copy"));
  return false;
}

bool check_range(NativeCall& call, const Endpoint& end, const Box& box, AccessKind kind) {
  if (!check_endpoint(call.world(), end, box, kind, call.actor().site, call.called_name()))
    return false;
  if (end.pinned == nullptr || end.extent(box) <= end.pinned->end - end.address) return true;
  refuse(call, msg("memcpy-partly-registered", {{"call", call.called_name()}}));
  return false;
}

bool check_not_kernel_heap(NativeCall& call, const Endpoint& end, Severity severity) {
  if (end.allocation == nullptr || !on_kernel_heap(*end.allocation)) return true;
  call.report_misuse(FindingKind::WrongMemorySpace, severity,
                     msg("memcpy-kernel-heap", {{"call", call.called_name()}}));
  return false;
}

// The runtime refuses only pageable memory where it was told of the device's. It finds out the
// rest from the pointers, though its manual leaves that undefined.
bool check_direction(NativeCall& call, const Endpoint& to, const Endpoint& from, int direction) {
  if (direction == kInferred) return true;
  const auto fits = [](const Endpoint& end, bool device) {
    return device ? !end.pageable() : !end.on_device();
  };
  const bool to_fits = fits(to, direction == kHostToDevice || direction == kDeviceToDevice);
  const bool from_fits = fits(from, direction == kDeviceToHost || direction == kDeviceToDevice);
  if (to_fits && from_fits) return true;

  text::Messages facts;
  if (!to_fits) facts.push_back(describe_end(to, false));
  if (!from_fits) facts.push_back(describe_end(from, true));
  const size_t actual =
      (to.on_device() ? kHostToDevice : 0) | (from.on_device() ? kDeviceToHost : 0);
  // Where both ends are wrong, only the learner knows which way the data should go.
  const bool swapped = !to_fits && !from_fits && to.on_device() != from.on_device();
  const Message advice =
      swapped
          ? msg(direction == kDeviceToHost ? "memcpy-swapped-download" : "memcpy-swapped-upload")
          : msg("memcpy-check-pointers", {{"direction", kDirectionNames[actual]}});
  const bool refused = (!to_fits && to.pageable()) || (!from_fits && from.pageable());
  call.report_misuse(FindingKind::WrongMemorySpace, refused ? Severity::Error : Severity::Warning,
                     msg("memcpy-wrong-direction", {{"call", call.called_name()},
                                                    {"direction", kDirectionNames[direction]},
                                                    {"facts", text::all_of(facts)}}),
                     refused ? advice : text::lines({advice, msg("memcpy-driver-lets-it-pass")}));
  return !refused;
}

bool check_fill_target(NativeCall& call, const Endpoint& to) {
  if (to.allocation == nullptr || to.allocation->maker == Maker::CudaMallocHost || !to.pageable())
    return true;
  call.report_misuse(FindingKind::WrongMemorySpace, Severity::Error,
                     msg("memcpy-fill-on-host",
                         {{"call", call.called_name()}, {"facts", describe_end(to, false)}}));
  return false;
}

// Only the first rows are compared. A copy onto itself changes nothing.
void check_overlap(NativeCall& call, const Endpoint& to, const Endpoint& from, const Box& box) {
  const uint64_t apart = std::max(to.address, from.address) - std::min(to.address, from.address);
  if (apart == 0 || apart >= box.row_bytes) return;
  call.report_misuse(
      FindingKind::Race, Severity::Error,
      msg("memcpy-overlap", {{"call", call.called_name()},
                             {"apart", msg("machine-bytes", {{"count", digits(apart)}})},
                             {"bytes", digits(box.row_bytes)}}));
}

Status refuse_pitch(NativeCall& call, Status status, uint64_t row_bytes, uint64_t pitch) {
  return refuse(
      call,
      msg("memcpy-pitch",
          {{"call", call.called_name()}, {"bytes", digits(row_bytes)}, {"pitch", digits(pitch)}}),
      status);
}

Status refuse_height(NativeCall& call, Status status) {
  return refuse(call, msg("memcpy-height", {{"call", call.called_name()}}), status);
}

}  // namespace warpwalk::machine::runtime
