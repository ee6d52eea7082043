// Streams, events and waiting.
#include <algorithm>

#include "machine/runtime/call.h"

namespace warpwalk::machine::runtime {
namespace {

// Handles are small numbers that no allocation has. These follow the runtime's own.
constexpr uint64_t kLegacyStreamHandle = 1;
constexpr uint64_t kPerThreadStreamHandle = 2;
constexpr uint64_t kFirstStreamHandle = 0x1000;
constexpr uint64_t kFirstEventHandle = 0x40000000;
constexpr unsigned kStreamNonBlocking = 1;
constexpr int kGreatestPriority = -5;  // and the least is 0
constexpr unsigned kEventDisableTiming = 2;
constexpr unsigned kEventInterprocess = 4;
constexpr unsigned kAllEventFlags = 7;

std::optional<StreamId> stream_argument(NativeCall& call, size_t index) {
  return find_stream(call.world(), call.get<uint64_t>(index));
}

RuntimeState::Event* event_argument(NativeCall& call, size_t index) {
  auto& events = call.world().runtime.events;
  const uint64_t number = call.get<uint64_t>(index) - kFirstEventHandle;
  return number < events.size() && events[number].live ? &events[number] : nullptr;
}

Status refuse_event(NativeCall& call) {
  return refuse_argument(call, "an event that was never created, or was destroyed",
                         "Make it with `cudaEventCreate` first.", Status::InvalidResourceHandle);
}

// The one flag of a record or a wait is for a stream that is being captured into a graph.
Status check_capture_flags(NativeCall& call, unsigned flags) {
  if (flags == 0) return Status::Success;
  return flags > 1
             ? refuse_flags(call)
             : refuse_argument(call, "a flag that is only for graphs", "", Status::IllegalState);
}

Status wait_for(NativeCall& call, const Frontier& frontier) {
  call.world().host_waits(frontier, call.actor().site, call.called_name());
  return Status::Success;
}

// A query that answers "done" tells the host as much as a wait does.
Status query(NativeCall& call, const Frontier& frontier) {
  return call.world().now() < frontier.end ? Status::NotReady : wait_for(call, frontier);
}

void charge_for_log(World& world) { world.memory.charge(world.work.take_growth()); }

// (result, flags, priority). All work runs as it is queued, so the priority is only remembered.
Status stream_create(NativeCall& call) {
  World& world = call.world();
  const auto flags = call.get<unsigned>(1);
  if (flags > kStreamNonBlocking) return refuse_flags(call);
  charge_for_log(world);
  const StreamId stream = world.work.add_stream(flags != kStreamNonBlocking);
  world.runtime.streams[stream] = {flags, std::clamp(call.get<int>(2), kGreatestPriority, 0)};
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

// Either result may be left out.
Status priority_range(NativeCall& call) {
  if (call.get<Address>(0) != 0) answer(call, 0, 0);
  return call.get<Address>(1) != 0 ? answer(call, 1, kGreatestPriority) : Status::Success;
}

// (stream, function, flags)
Status check_callback(NativeCall& call) {
  if (!stream_argument(call, 0)) return refuse_stream(call);
  if (call.get<Address>(1) == 0) return refuse_argument(call, "a null pointer for its function");
  return call.get<unsigned>(2) == 0 ? Status::Success : refuse_flags(call);
}

template <Status (*Finish)(NativeCall&, const Frontier&)>
Status on_stream(NativeCall& call) {
  const auto stream = stream_argument(call, 0);
  return stream ? Finish(call, call.world().work.frontier(*stream)) : refuse_stream(call);
}

template <Status (*Finish)(NativeCall&, const Frontier&)>
Status on_event(NativeCall& call) {
  const RuntimeState::Event* event = event_argument(call, 0);
  return event != nullptr ? Finish(call, event->covers) : refuse_event(call);
}

Status stream_wait_event(NativeCall& call) {
  const auto stream = stream_argument(call, 0);
  const RuntimeState::Event* event = event_argument(call, 1);
  if (!stream) return refuse_stream(call);
  if (event == nullptr) return refuse_event(call);
  if (const Status status = check_capture_flags(call, call.get<unsigned>(2)); failed(status))
    return status;
  call.world().work.stream_waits(*stream, event->covers);
  charge_for_log(call.world());
  return Status::Success;
}

Status device_synchronize(NativeCall& call) {
  return wait_for(call, call.world().work.everything());
}

Status event_create(NativeCall& call) {
  auto& events = call.world().runtime.events;
  const auto flags = call.get<unsigned>(1);
  const bool timed = (flags & kEventDisableTiming) == 0;
  if (flags > kAllEventFlags || (timed && (flags & kEventInterprocess) != 0))
    return refuse_flags(call);
  call.hold(sizeof(RuntimeState::Event));
  events.emplace_back().timed = timed;
  return answer<uint64_t>(call, 0, kFirstEventHandle + events.size() - 1);
}

Status event_destroy(NativeCall& call) {
  RuntimeState::Event* event = event_argument(call, 0);
  if (event == nullptr) return refuse_event(call);
  event->live = false;
  return Status::Success;
}

Status event_record(NativeCall& call) {
  World& world = call.world();
  RuntimeState::Event* event = event_argument(call, 0);
  const auto stream = stream_argument(call, 1);
  if (event == nullptr) return refuse_event(call);
  if (!stream) return refuse_stream(call);
  if (const Status status = check_capture_flags(call, call.get<unsigned>(2)); failed(status))
    return status;
  event->recorded = true;
  event->covers = world.work.frontier(*stream);
  event->time = std::max(world.now(), event->covers.end);
  world.work.stream_waits(*stream, event->covers);  // a record is itself work in the stream
  return Status::Success;
}

Status event_elapsed_time(NativeCall& call) {
  World& world = call.world();
  const RuntimeState::Event* start = event_argument(call, 1);
  const RuntimeState::Event* stop = event_argument(call, 2);
  if (start == nullptr || stop == nullptr) return refuse_event(call);
  if (!start->recorded || !stop->recorded || !start->timed || !stop->timed) {
    return refuse_argument(
        call, "an event that holds no time",
        "Call `cudaEventRecord` on both events, and create them with timing enabled.",
        Status::InvalidResourceHandle);
  }
  if (!world.work.awaited(start->covers) || !world.work.awaited(stop->covers)) {
    call.report_misuse(
        FindingKind::MissingSync, Severity::Warning,
        called(call) + " is called before the host has waited for the events",
        "It fails with `cudaErrorNotReady` if the GPU has not reached them yet. Call "
        "`cudaEventSynchronize` on the later event first.");
  }
  if (world.now() < std::max(start->time, stop->time) && call.get<Address>(0) != 0) {
    // The result keeps its old value. If it has none, the finding above is enough.
    const Place result =
        world.reach(call.actor(), call.get<Address>(0), sizeof(float), AccessKind::Store);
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
    {"cudaDeviceGetStreamPriorityRange", api<priority_range>},
    {"__cuda_check_callback", api<check_callback>},
    {"cudaStreamDestroy", api<stream_destroy>},
    {"cudaStreamSynchronize", api<on_stream<wait_for>>},
    {"cudaStreamQuery", api<on_stream<query>>},
    {"cudaStreamWaitEvent", api<stream_wait_event>},
    {"cudaEventCreateWithFlags", api<event_create>},
    {"cudaEventDestroy", api<event_destroy>},
    {"__cuda_record", api<event_record>},
    {"cudaEventSynchronize", api<on_event<wait_for>>},
    {"cudaEventQuery", api<on_event<query>>},
    {"cudaEventElapsedTime", api<event_elapsed_time>},
};

}  // namespace

std::optional<StreamId> find_stream(World& world, uint64_t handle) {
  RuntimeState& state = world.runtime;
  if (handle <= kLegacyStreamHandle) return 0;
  if (handle == kPerThreadStreamHandle) {
    if (!state.per_thread_stream) state.per_thread_stream = world.work.add_stream(true);
    return state.per_thread_stream;
  }
  const auto stream = static_cast<StreamId>(handle - kFirstStreamHandle);
  if (handle == kFirstStreamHandle + stream && state.streams.contains(stream)) return stream;
  return std::nullopt;
}

Status refuse_stream(NativeCall& call) {
  return refuse_argument(call, "a stream that was never created, or was destroyed",
                         "Make it with `cudaStreamCreate` first.", Status::InvalidResourceHandle);
}

const Work& queue_work(World& world, Work::Kind kind, StreamId stream, Pc site, double not_before) {
  const Work& work = world.work.queue(kind, stream, site, std::max(world.now(), not_before));
  charge_for_log(world);
  return work;
}

std::span<const Native> stream_natives() { return kStreamNatives; }

}  // namespace warpwalk::machine::runtime
