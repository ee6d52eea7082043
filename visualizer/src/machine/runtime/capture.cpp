// Only the rules are here. The graph itself is built in prelude/cuda/graphs/, from the commands.
#include "machine/runtime/capture.h"

#include <optional>
#include <utility>
#include <variant>

namespace warpwalk::machine::runtime {
namespace {

constexpr unsigned kRelaxedMode = 2;  // the last of cudaStreamCaptureMode

// The call that a rule is held to.
struct CaptureCall {
  World& world;
  Pc site;
  std::string_view name;
};

CaptureCall capture_call(NativeCall& call) {
  return {call.world(), call.actor().site, call.called_name()};
}

// Invalidates each capture that has a stream at fault, and refuses the call if there was one.
Status forbid(const CaptureCall& call, Status status, text::Id why,
              const std::function<bool(StreamId, uint32_t capture)>& at_fault) {
  World& world = call.world;
  Recordings& recordings = world.commands->recordings();
  std::optional<Pc> begun;
  for (const auto& [stream, capture] : recordings.streams) {
    if (!at_fault(stream, capture)) continue;
    recordings.captures[capture].invalidated = true;
    begun = recordings.captures[capture].site;
  }
  if (!begun) return Status::Success;
  const uint32_t line = world.program.sources.position(world.span_at(*begun)).line;
  return refuse_at(world, call.site,
                   msg("capture-forbids", {{"call", call.name}, {"line", line}, {"why", msg(why)}}),
                   status);
}

Status forbid_in(const CaptureCall& call, StreamId stream, Status status, text::Id why) {
  return forbid(call, status, why, [&](StreamId each, uint32_t) { return each == stream; });
}

Status check_default_stream(const CaptureCall& call) {
  return forbid(call, Status::StreamCaptureImplicit, text::Id("capture-default-stream"),
                [&](StreamId each, uint32_t) { return call.world.work.is_blocking(each); });
}

Status refuse_captured_event(const CaptureCall& call, uint32_t capture) {
  const bool ended = call.world.commands->recordings().captures[capture].ended;
  return refuse_at(call.world, call.site, msg("capture-event-in-graph", {{"call", call.name}}),
                   ended ? Status::InvalidValue : Status::CapturedEvent);
}

// A stream that waits for an event of a capture becomes part of that capture.
Status join_capture(const CaptureCall& call, StreamId stream, uint32_t capture) {
  Recordings& recordings = call.world.commands->recordings();
  if (recordings.captures[capture].ended) return refuse_captured_event(call, capture);
  if (stream == 0) {
    return forbid(call, Status::StreamCaptureImplicit, text::Id("capture-default-stream"),
                  [&](StreamId, uint32_t each) { return each == capture; });
  }
  const uint32_t own = recordings.streams.try_emplace(stream, capture).first->second;
  if (own == capture) return Status::Success;
  return forbid(call, Status::StreamCaptureMerge, text::Id("capture-merge"),
                [&](StreamId, uint32_t each) { return each == capture || each == own; });
}

// For a command in a stream that is being captured.
Status check_capturable(const CaptureCall& call, const Command& command) {
  World& world = call.world;
  const auto* callback = std::get_if<CallHostFunction>(&command.action);
  const auto* wait = std::get_if<WaitForEvent>(&command.action);
  if (command.origin.in_graph || (callback != nullptr && callback->status_argument)) {
    return forbid_in(
        call, command.stream, Status::StreamCaptureUnsupported,
        command.origin.in_graph ? text::Id("capture-graph-launch") : text::Id("capture-callback"));
  }
  if (wait == nullptr || wait->external || world.commands->latest_record(wait->event) == nullptr ||
      world.commands->recordings().events.contains(wait->event)) {
    return Status::Success;
  }
  return forbid_in(call, command.stream, Status::StreamCaptureIsolation,
                   text::Id("capture-outside-event"));
}

Status keep(World& world, Command command) {
  world.memory.charge(sizeof(Command));
  world.commands->recordings().commands.push_back(std::move(command));
  return Status::Success;
}

// (stream, mode)
Status begin_capture(NativeCall& call) {
  Recordings& recordings = call.world().commands->recordings();
  const auto stream = find_stream(call.world(), call.get<uint64_t>(0));
  const auto mode = call.get<unsigned>(1);
  if (!stream) return refuse_stream(call);
  if (mode > kRelaxedMode) return refuse_flags(call);
  if (*stream == 0)
    return refuse(call, msg("capture-of-default"), Status::StreamCaptureUnsupported);
  if (!recordings.streams.try_emplace(*stream, recordings.captures.size()).second)
    return refuse(call, msg("capture-begun-twice"), Status::IllegalState);
  recordings.captures.push_back({*stream, call.actor().site, mode == kRelaxedMode});
  return Status::Success;
}

// (stream)
Status end_capture(NativeCall& call) {
  Recordings& recordings = call.world().commands->recordings();
  const auto stream = find_stream(call.world(), call.get<uint64_t>(0));
  if (!stream) return refuse_stream(call);
  const auto found = recordings.streams.find(*stream);
  if (found == recordings.streams.end())
    return refuse(call, msg("capture-not-begun"), Status::IllegalState);
  const uint32_t number = found->second;
  Recordings::Capture& capture = recordings.captures[number];
  if (capture.origin != *stream) {
    return forbid_in(capture_call(call), *stream, Status::StreamCaptureUnmatched,
                     text::Id("capture-other-stream"));
  }
  capture.ended = true;
  std::erase_if(recordings.streams, [&](const auto& each) { return each.second == number; });
  return capture.invalidated ? Status::StreamCaptureInvalidated : Status::Success;
}

// (stream, where its cudaStreamCaptureStatus goes)
Status capture_status(NativeCall& call) {
  World& world = call.world();
  const Recordings& recordings = world.commands->recordings();
  const auto stream = find_stream(world, call.get<uint64_t>(0));
  if (!stream) return refuse_stream(call);
  int status = 0;
  for (const auto& [each, capture] : recordings.streams) {
    if (*stream == 0 && world.work.is_blocking(each)) return Status::StreamCaptureImplicit;
    if (each == *stream) status = recordings.captures[capture].invalidated ? 2 : 1;
  }
  return answer(call, 1, status);
}

Status exchange_mode(NativeCall& call) {
  if (call.get<Address>(0) == 0) return refuse_null_result(call);
  const auto mode = call.load<unsigned>(call.get<Address>(0));
  if (!mode || *mode > kRelaxedMode) return refuse_flags(call);
  return answer(call, 0, std::exchange(call.world().commands->recordings().thread_mode, *mode));
}

constexpr Native kCaptureNatives[] = {
    {"__cuda_begin_capture", api<begin_capture>},
    {"__cuda_end_capture", api<end_capture>},
    {"cudaStreamIsCapturing", api<capture_status>},
    {"cudaThreadExchangeStreamCaptureMode", api<exchange_mode>},
};

}  // namespace

bool is_recorded(const World& world, StreamId stream) {
  return stream == kRecordingStream || world.commands->recordings().streams.contains(stream);
}

Status issue_or_record(World& world, Command command) {
  Recordings& recordings = world.commands->recordings();
  const CaptureCall call{world, command.site, command.function};
  const StreamId stream = command.stream;
  if (stream == kRecordingStream) return keep(world, std::move(command));

  const auto* record = std::get_if<RecordEvent>(&command.action);
  const auto* wait = std::get_if<WaitForEvent>(&command.action);
  Status status = stream == 0 ? check_default_stream(call) : Status::Success;
  if (!failed(status) && wait != nullptr && !wait->external && !command.origin.in_graph &&
      recordings.events.contains(wait->event)) {
    status = join_capture(call, stream, recordings.events[wait->event]);
  }
  if (failed(status)) return status;

  const auto captured = recordings.streams.find(stream);
  if (captured == recordings.streams.end()) {
    if (record != nullptr) recordings.events.erase(record->event);
    world.commands->issue(std::move(command));
    return Status::Success;
  }
  // What invalidated it has had its finding.
  if (recordings.captures[captured->second].invalidated) return Status::StreamCaptureInvalidated;
  if (record != nullptr && !record->external) recordings.events[record->event] = captured->second;
  status = check_capturable(call, command);
  return failed(status) ? status : keep(world, std::move(command));
}

void invalidate_capture(World& world, StreamId stream) {
  Recordings& recordings = world.commands->recordings();
  const auto found = recordings.streams.find(stream);
  if (found != recordings.streams.end()) recordings.captures[found->second].invalidated = true;
}

Status check_captures_allow(NativeCall& call, Wait::For what, uint32_t id) {
  Status status = Status::Success;
  if (what == Wait::For::Device) {
    status = forbid(capture_call(call), Status::StreamCaptureUnsupported, text::Id("capture-wait"),
                    [](StreamId, uint32_t) { return true; });
  } else if (what == Wait::For::Stream) {
    status = id == 0 ? check_default_stream(capture_call(call)) : check_not_captured(call, id);
  } else if (status = check_event_not_captured(call, id); failed(status)) {
    Recordings& recordings = call.world().commands->recordings();
    recordings.captures[recordings.events[id]].invalidated = true;
  }
  return failed(status) ? status : check_captures_relaxed(call);
}

Status check_not_captured(NativeCall& call, StreamId stream) {
  return forbid_in(capture_call(call), stream, Status::StreamCaptureUnsupported,
                   text::Id("capture-wait"));
}

Status check_captures_relaxed(NativeCall& call) {
  const Recordings& recordings = call.world().commands->recordings();
  if (recordings.thread_mode == kRelaxedMode) return Status::Success;
  return forbid(capture_call(call), Status::StreamCaptureUnsupported, text::Id("capture-unsafe"),
                [&](StreamId, uint32_t capture) { return !recordings.captures[capture].relaxed; });
}

Status check_event_not_captured(NativeCall& call, EventId event) {
  const auto& events = call.world().commands->recordings().events;
  const auto found = events.find(event);
  return found == events.end() ? Status::Success
                               : refuse_captured_event(capture_call(call), found->second);
}

std::span<const Native> capture_natives() { return kCaptureNatives; }

}  // namespace warpwalk::machine::runtime
