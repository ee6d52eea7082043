#include "machine/statics.h"

#include <algorithm>
#include <array>
#include <string>

#include "machine/heap.h"
#include "machine/raw.h"
#include "machine/world.h"

namespace warpwalk::machine {
namespace {

Space space_of(lang::Storage storage) {
  static constexpr std::array kByStorage{Space::Host,     Space::Literal, Space::Global,
                                         Space::Constant, Space::Managed, Space::Shared,
                                         Space::Shared};
  return kByStorage[static_cast<size_t>(storage)];
}

Allocation& create_zeroed(World& world, const std::string& name, uint64_t size) {
  Allocation& made = world.memory.allocate(Space::Host, Maker::Static, size, {});
  made.name = name;
  made.zeroed = true;
  world.memory.touch(made);
  return made;
}

void initialise(World& world, Allocation& variable, const lang::Global& global) {
  if (!variable.zeroed || global.bytes.empty()) return;
  const uint64_t count = std::min<uint64_t>(global.bytes.size(), global.size);
  std::copy_n(global.bytes.begin(), count, world.memory.touch(variable, 0, count).bytes.begin());
}

}  // namespace

void create_globals(World& world) {
  while (world.globals_made < world.program.globals.size()) {
    const lang::Global& global = world.program.globals[world.globals_made];
    const uint32_t id = lang::allocation_of(lang::global_address(world.globals_made++));
    const Space space = space_of(global.storage);
    initialise(world,
               world.memory.adopt({.id = id,
                                   .serial = id,
                                   .space = space,
                                   .zeroed = space != Space::Shared,
                                   .size = global.size,
                                   .name = global.name,
                                   .type = global.type,
                                   .made_at = global.span}),
               global);
  }
}

void restore_device_globals(World& world) {
  for (uint32_t index = 0; index < world.program.globals.size(); ++index) {
    Allocation& variable = *world.memory.find(lang::global_address(index));
    const Space space = variable.space;
    if (space != Space::Global && space != Space::Constant && space != Space::Managed) continue;
    world.memory.discard(variable.contents);
    initialise(world, variable, world.program.globals[index]);
  }
}

Address create_argv(World& world) {
  const std::vector<std::string>& arguments = world.options.arguments;
  Allocation& argv = create_zeroed(world, "argv", (arguments.size() + 1) * sizeof(Address));
  for (size_t index = 0; index < arguments.size(); ++index) {
    const std::string& text = arguments[index];
    Allocation& word = create_zeroed(world, "argv[" + std::to_string(index) + "]", text.size() + 1);
    std::copy(text.begin(), text.end(), word.contents.bytes.begin());
    write_as(&argv.contents.bytes[index * sizeof(Address)], word.address());
  }
  return argv.address();
}

Allocation& create_local(World& world, const lang::Slot& slot, Space space, uint64_t size) {
  size = std::min(std::max(size, slot.size), kLargestHeapBlock);
  Allocation& made = world.memory.allocate(space, Maker::Stack, size, slot.span);
  if (!slot.name.empty()) made.name = slot.name;
  made.type = slot.type;
  return made;
}

}  // namespace warpwalk::machine
