// Lets the prelude's graphs read the commands that were kept for them, and issue them.
#include <array>
#include <utility>
#include <variant>

#include "machine/commands/transfer.h"
#include "machine/runtime/capture.h"

namespace warpwalk::machine::runtime {
namespace {

// As in cudaGraphNodeType.
enum class NodeType : uint8_t {
  Kernel = 0,
  Memcpy = 1,
  Memset = 2,
  Host = 3,
  WaitEvent = 6,
  EventRecord = 7,
  MemAlloc = 10,
  MemFree = 11,
};

// With the stream before it, this is the prelude's `__graph_command`.
struct NodeFields {
  NodeType type = NodeType::Kernel;
  std::array<uint64_t, 10> words{};
};

const Command& command_argument(const NativeCall& call) {
  return call.world().commands->recordings().commands[call.get<uint32_t>(0)];
}

NodeFields fields_of(World& world, const Action& action) {
  if (const auto* command = std::get_if<LaunchKernel>(&action)) {
    const Launch& launch = command->launch;
    return {NodeType::Kernel,
            {lang::function_address(launch.kernel), launch.grid.x, launch.grid.y, launch.grid.z,
             launch.block.x, launch.block.y, launch.block.z, launch.dynamic_shared,
             launch.cooperative ? 1U : 0U}};
  }
  if (const auto* copy = std::get_if<Copy>(&action)) {
    const auto& [to, from, box, staged] = *copy;
    const uint64_t direction =
        (Endpoint(world, from).on_device() ? 2U : 0U) + (Endpoint(world, to).on_device() ? 1U : 0U);
    return {NodeType::Memcpy,
            {to.address, to.pitch, to.slice_pitch, from.address, from.pitch, from.slice_pitch,
             box.row_bytes, box.rows, box.slices, direction}};
  }
  if (const auto* fill = std::get_if<Fill>(&action)) {
    return {NodeType::Memset,
            {fill->to.address, fill->to.pitch, fill->value, fill->width, fill->box.row_bytes,
             fill->box.rows}};
  }
  if (const auto* host = std::get_if<CallHostFunction>(&action))
    return {NodeType::Host, {host->function, host->arguments.back()}};
  if (const auto* wait = std::get_if<WaitForEvent>(&action))
    return {NodeType::WaitEvent, {kFirstEventHandle + wait->event, wait->external ? 1U : 0U}};
  if (const auto* record = std::get_if<RecordEvent>(&action))
    return {NodeType::EventRecord, {kFirstEventHandle + record->event, record->external ? 1U : 0U}};
  if (const auto* allocate = std::get_if<Allocate>(&action)) {
    const Allocation& made = *world.memory.find(allocate->address);
    return {NodeType::MemAlloc, {allocate->address, made.size, made.live ? 1U : 0U}};
  }
  if (const auto* free = std::get_if<Free>(&action)) return {NodeType::MemFree, {free->address}};
  return {};
}

// (command, result)
void describe_command(NativeCall& call) {
  const Command& command = command_argument(call);
  const NodeFields fields = fields_of(call.world(), command.action);
  const auto result = call.get<Address>(1);
  call.store(result, std::array<uint32_t, 2>{command.stream, static_cast<uint32_t>(fields.type)});
  call.store(result + sizeof(uint64_t), fields.words);
}

// (a launch, index, where its argument goes, if anywhere). Gives its size, or 0 past the last.
void read_argument(NativeCall& call) {
  const auto* command = std::get_if<LaunchKernel>(&command_argument(call).action);
  const auto index = call.get<size_t>(1);
  if (command == nullptr || index >= command->launch.arguments.size()) return;
  const lang::Function& kernel = call.program().functions[command->launch.kernel];
  const lang::Type& type = call.program().types[kernel.variables[index].type];
  call.give(type.size);
  const auto to = call.get<Address>(2);
  if (to == 0) return;
  if (type.kind != lang::Type::Kind::Record) {
    call.write(to, {reinterpret_cast<const uint8_t*>(&command->launch.arguments[index]),
                    static_cast<size_t>(type.size)});
  }
  for (const auto& [parameter, contents] : command->aggregates) {
    if (parameter == index)
      restore_aggregate(call.world(), *call.world().memory.find(to), contents);
  }
}

// (command, stream). It takes none of the host's time, which is what graphs are for.
void issue_recorded(NativeCall& call) {
  World& world = call.world();
  Command command = command_argument(call);
  command.stream = find_stream(world, call.get<uint64_t>(1)).value_or(0);
  command.origin.in_graph = true;
  // The first command of a graph's launch is a wait, which finds whatever is wrong with the stream.
  if (std::holds_alternative<WaitForEvent>(command.action)) {
    command.site = call.actor().site;
    command.function = call.called_name();
  }
  give_status(call, issue_or_record(world, std::move(command)));
}

void set_condition(NativeCall& call) {
  call.world().commands->recordings().conditions[call.get<uint64_t>(0)] = call.get<uint32_t>(1);
}

// After a fault no kernel runs, so none could end a loop.
void read_condition(NativeCall& call) {
  World& world = call.world();
  if (world.commands->has_launch()) call.unsupported(msg("capture-condition-not-ready"));
  if (!failed(world.runtime.pending_error))
    call.give(world.commands->recordings().conditions[call.get<uint64_t>(0)]);
}

constexpr Native kRecordedNatives[] = {
    {"__cuda_commands",
     [](NativeCall& call) { call.give(call.world().commands->recordings().commands.size()); }},
    {"__cuda_describe", describe_command},
    {"__cuda_read_argument", read_argument},
    {"__cuda_issue", issue_recorded},
    {"__cuda_set_condition", set_condition},
    {"__cuda_condition", read_condition},
};

}  // namespace

std::span<const Native> recorded_command_natives() { return kRecordedNatives; }

}  // namespace warpwalk::machine::runtime
