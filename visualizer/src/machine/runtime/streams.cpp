// Streams, events and waiting.
#include <algorithm>
#include <optional>
#include <utility>

#include "machine/runtime/call.h"
#include "machine/runtime/capture.h"
#include "machine/runtime/pools.h"

namespace warpwalk::machine::runtime {
namespace {

// The runtime's own handles, and the one with which the prelude keeps a command for a graph.
constexpr uint64_t kLegacyStreamHandle = 1;
constexpr uint64_t kPerThreadStreamHandle = 2;
constexpr uint64_t kTailStreamHandle = 3;
constexpr uint64_t kFireAndForgetHandle = 4;
constexpr uint64_t kRecordingHandle = kFirstStreamHandle - 1;
constexpr unsigned kStreamNonBlocking = 1;
constexpr int kGreatestPriority = -5;  // and the least is 0
constexpr unsigned kEventDisableTiming = 2;
constexpr unsigned kEventInterprocess = 4;
constexpr unsigned kAllEventFlags = 7;

std::optional<StreamId> stream_argument(NativeCall& call, size_t index) {
  return find_stream(call.world(), call.get<uint64_t>(index));
}

std::optional<EventId> event_argument(NativeCall& call, size_t index) {
  const auto& events = call.world().runtime.events;
  const uint64_t number = call.get<uint64_t>(index) - kFirstEventHandle;
  if (number >= events.size() || !events[number].live) return std::nullopt;
  return static_cast<EventId>(number);
}

Status refuse_event(NativeCall& call) {
  return refuse(call, msg("runtime-no-such-event", {{"call", call.called_name()}}),
                Status::InvalidResourceHandle);
}

// (stream, event, flags), in the order given. The one flag is for a stream that is being captured.
template <class Step, size_t Stream, size_t Event>
Status issue_event_step(NativeCall& call) {
  const auto stream = stream_argument(call, Stream);
  const auto event = event_argument(call, Event);
  const auto flags = call.get<unsigned>(2);
  if (!stream) return refuse_stream(call);
  if (!event) return refuse_event(call);
  if (flags > 1) return refuse_flags(call);
  if (flags != 0 && !is_recorded(call.world(), *stream)) {
    return refuse(call, msg("runtime-flag-for-graphs", {{"call", call.called_name()}}),
                  Status::IllegalState);
  }
  if (*stream == kTailStream || *stream == kFireAndForgetStream)
    return refuse(call, msg("cooperation-event-in-named-stream", {{"call", call.called_name()}}));
  return issue(call, *stream, Step{*event, flags != 0});
}

Status synchronize(NativeCall& call, Wait::For what, uint32_t id) {
  if (const Status status = check_captures_allow(call, what, id); failed(status)) return status;
  trim_pools(call.world().runtime);
  return wait_for(call, what, id);
}

Status query(NativeCall& call, Wait::For what, uint32_t id) {
  if (const Status status = check_captures_allow(call, what, id); failed(status)) return status;
  const bool over = call.world().commands->query({what, id, call.actor().site, call.called_name()});
  return over ? Status::Success : Status::NotReady;
}

// The launch that is running, or kNoWork for the host.
WorkId running_side(const World& world) {
  return world.launch != nullptr ? world.launch->work : kNoWork;
}

// (result, flags, priority). Work runs as soon as it can, so the priority is only remembered.
Status stream_create(NativeCall& call) {
  World& world = call.world();
  const auto flags = call.get<unsigned>(1);
  if (flags > kStreamNonBlocking) return refuse_flags(call);
  world.memory.charge(world.work.take_growth());
  const StreamId stream = world.work.add_stream(flags != kStreamNonBlocking && !call.on_device());
  world.runtime.streams[stream] = {flags, std::clamp(call.get<int>(2), kGreatestPriority, 0),
                                   running_side(world)};
  return answer<uint64_t>(call, 0, kFirstStreamHandle + stream);
}

Status stream_destroy(NativeCall& call) {
  const auto stream = stream_argument(call, 0);
  return stream && call.world().runtime.streams.erase(*stream) != 0 ? Status::Success
                                                                    : refuse_stream(call);
}

template <auto Setting>
Status stream_setting(NativeCall& call) {
  const auto stream = stream_argument(call, 0);
  if (!stream) return refuse_stream(call);
  const auto& created = call.world().runtime.streams;
  const auto found = created.find(*stream);
  return answer(call, 1,
                (found != created.end() ? found->second : RuntimeState::Stream{}).*Setting);
}

Status stream_id(NativeCall& call) {
  const auto stream = stream_argument(call, 0);
  return stream ? answer<uint64_t>(call, 1, *stream) : refuse_stream(call);
}

// Either result may be left out.
Status priority_range(NativeCall& call) {
  if (call.get<Address>(0) != 0) answer(call, 0, 0);
  return call.get<Address>(1) != 0 ? answer(call, 1, kGreatestPriority) : Status::Success;
}

Status issue_host_function(NativeCall& call, CallHostFunction command, unsigned flags) {
  const auto stream = stream_argument(call, 0);
  if (!stream) return refuse_stream(call);
  if (command.function == 0)
    return refuse(call, msg("runtime-null-function", {{"call", call.called_name()}}));
  if (flags != 0) return refuse_flags(call);
  return issue(call, *stream, std::move(command));
}

// (stream, callback, data, flags)
Status add_callback(NativeCall& call) {
  return issue_host_function(call,
                             {.function = call.get<Address>(1),
                              .arguments = {call.get<uint64_t>(0), 0, call.get<uint64_t>(2)},
                              .status_argument = 1},
                             call.get<unsigned>(3));
}

// (stream, function, data)
Status launch_host_function(NativeCall& call) {
  return issue_host_function(
      call, {.function = call.get<Address>(1), .arguments = {call.get<uint64_t>(2)}}, 0);
}

// A host function may start at once, and so be the first to hear of a fault. The call that only
// queued it still succeeds.
template <Body Function>
void queuing_api(NativeCall& call) {
  const Status& sticky = call.world().runtime.sticky;
  const bool was_usable = !failed(sticky);
  api<Function>(call);
  if (was_usable && failed(sticky)) call.give(static_cast<int>(Status::Success));
}

template <Status (*Finish)(NativeCall&, Wait::For, uint32_t)>
Status on_stream(NativeCall& call) {
  const auto stream = stream_argument(call, 0);
  return stream ? Finish(call, Wait::For::Stream, *stream) : refuse_stream(call);
}

template <Status (*Finish)(NativeCall&, Wait::For, uint32_t)>
Status on_event(NativeCall& call) {
  const auto event = event_argument(call, 0);
  return event ? Finish(call, Wait::For::Event, *event) : refuse_event(call);
}

Status device_synchronize(NativeCall& call) {
  if (!call.on_device()) return synchronize(call, Wait::For::Device, 0);
  const Message removed = msg("cooperation-wait-removed");
  call.world().report_misuse({.site = call.actor().site}, FindingKind::RemovedCall, Severity::Note,
                             removed);
  call.world().commands->await_children(call.actor());
  return Status::Success;
}

Status event_create(NativeCall& call) {
  auto& events = call.world().runtime.events;
  const auto flags = call.get<unsigned>(1);
  const bool timed = (flags & kEventDisableTiming) == 0;
  if (flags > kAllEventFlags || (timed && (flags & kEventInterprocess) != 0))
    return refuse_flags(call);
  if (timed && call.on_device()) return refuse(call, msg("cooperation-timed-event"));
  call.hold(sizeof(RuntimeState::Event) + sizeof(EventRecord));
  events.emplace_back().timed = timed;
  return answer<uint64_t>(call, 0, kFirstEventHandle + events.size() - 1);
}

Status event_destroy(NativeCall& call) {
  const auto event = event_argument(call, 0);
  if (!event) return refuse_event(call);
  call.world().runtime.events[*event].live = false;
  return Status::Success;
}

// Null if the event holds no time, and never will.
const EventRecord* timed_record(const World& world, EventId event) {
  return world.runtime.events[event].timed ? world.commands->latest_record(event) : nullptr;
}

Status event_elapsed_time(NativeCall& call) {
  World& world = call.world();
  const auto first = event_argument(call, 1);
  const auto second = event_argument(call, 2);
  if (!first || !second) return refuse_event(call);
  for (const EventId event : {*first, *second}) {
    if (const Status status = check_event_not_captured(call, event); failed(status)) return status;
  }
  const EventRecord* start = timed_record(world, *first);
  const EventRecord* stop = timed_record(world, *second);
  if (start == nullptr || stop == nullptr) {
    return refuse(call, msg("runtime-event-without-time", {{"call", call.called_name()}}),
                  Status::InvalidResourceHandle);
  }
  const bool reached = start->reached && stop->reached;
  if (!reached || !world.work.awaited(start->covers) || !world.work.awaited(stop->covers)) {
    call.report_misuse(FindingKind::MissingSync, Severity::Warning,
                       msg("runtime-events-not-awaited", {{"call", call.called_name()}}));
  }
  if ((!reached || world.now() < std::max(start->time, stop->time)) && call.get<Address>(0) != 0) {
    // The result keeps its old value. If it has none, the finding above is enough.
    const Location result =
        world.access(call.actor(), call.get<Address>(0), sizeof(float), AccessKind::Store);
    if (result) result.contents().set_state(result.offset, sizeof(float), ByteState::Written);
    return Status::NotReady;
  }
  world.announce(&Observer::on_event_time_read, call.actor().site);
  return answer(call, 0, static_cast<float>((stop->time - start->time) * 1e3));
}

constexpr Native kStreamNatives[] = {
    {"cudaDeviceSynchronize", api<device_synchronize>},
    {"__cuda_create_stream", api<stream_create>},
    {"cudaStreamGetFlags", api<stream_setting<&RuntimeState::Stream::flags>>},
    {"cudaStreamGetPriority", api<stream_setting<&RuntimeState::Stream::priority>>},
    {"cudaStreamGetId", api<stream_id>},
    {"cudaDeviceGetStreamPriorityRange", api<priority_range>},
    {"cudaStreamAddCallback", queuing_api<add_callback>},
    {"cudaLaunchHostFunc", queuing_api<launch_host_function>},
    {"cudaStreamDestroy", api<stream_destroy>},
    {"cudaStreamSynchronize", api<on_stream<synchronize>>},
    {"cudaStreamQuery", api<on_stream<query>>},
    {"cudaStreamWaitEvent", api<issue_event_step<WaitForEvent, 0, 1>>},
    {"cudaEventCreateWithFlags", api<event_create>},
    {"cudaEventDestroy", api<event_destroy>},
    {"__cuda_record", api<issue_event_step<RecordEvent, 1, 0>>},
    {"cudaEventSynchronize", api<on_event<synchronize>>},
    {"cudaEventQuery", api<on_event<query>>},
    {"cudaEventElapsedTime", api<event_elapsed_time>},
};

}  // namespace

std::optional<StreamId> find_stream(World& world, uint64_t handle) {
  RuntimeState& state = world.runtime;
  if (handle <= kLegacyStreamHandle) return 0;
  if (handle == kRecordingHandle) return kRecordingStream;
  if (world.launch != nullptr) {
    if (handle == kPerThreadStreamHandle) return 0;
    if (handle == kTailStreamHandle) return kTailStream;
    if (handle == kFireAndForgetHandle) return kFireAndForgetStream;
  }
  if (handle == kPerThreadStreamHandle) {
    if (!state.per_thread_stream) state.per_thread_stream = world.work.add_stream(true);
    return state.per_thread_stream;
  }
  const auto stream = static_cast<StreamId>(handle - kFirstStreamHandle);
  const auto found = state.streams.find(stream);
  const bool usable = handle == kFirstStreamHandle + stream && found != state.streams.end() &&
                      found->second.launch == running_side(world);
  return usable ? std::optional(stream) : std::nullopt;
}

Status refuse_stream(NativeCall& call) {
  return refuse(call,
                msg(call.on_device() ? "cooperation-foreign-stream" : "runtime-no-such-stream",
                    {{"call", call.called_name()}}),
                Status::InvalidResourceHandle);
}

std::span<const Native> stream_natives() { return kStreamNatives; }

}  // namespace warpwalk::machine::runtime
