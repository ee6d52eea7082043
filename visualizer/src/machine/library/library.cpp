// Finds the library's functions by name, and sets up its state for a run.
#include "machine/library/library.h"

#include <algorithm>
#include <array>

#include "machine/machine.h"
#include "machine/routines/routines.h"

namespace warpwalk::machine {
namespace {

const Native* find_in_table(library::Table table, std::string_view name) {
  const auto found = std::ranges::find(table, name, &Native::name);
  return found == table.end() ? nullptr : &*found;
}

}  // namespace

const Native* find_library_native(std::string_view name) {
  for (const library::Table table :
       {library::print_natives(), library::heap_natives(), library::string_natives(),
        library::maths_natives(), library::random_natives(), library::process_natives(),
        library::bit_natives(), library::file_natives(), library::scan_natives(),
        library::rounding_natives(), library::container_natives(), library::sorting_natives(),
        routines::natives(), library::exception_natives()}) {
    if (const Native* native = find_in_table(table, name)) return native;
  }
  // A maths function takes its precision from its argument, so `sinf` is `sin`. One that rounds
  // reads the direction from its name's last letter.
  return find_in_table(name.ends_with('f') ? library::maths_natives() : library::rounding_natives(),
                       name.substr(0, name.size() - 1));
}

bool is_mathematical(const Native& native) {
  return std::ranges::any_of(
      std::array{library::maths_natives(), library::bit_natives(), library::rounding_natives()},
      [&](library::Table table) { return find_in_table(table, native.name) == &native; });
}

std::shared_ptr<LibraryState> make_library_state(const RunOptions& options) {
  auto state = std::make_shared<LibraryState>();
  const auto nothing = std::make_shared<std::string>();
  state->streams = {
      {.kind = Stream::Kind::Input, .readable = true},
      {.kind = Stream::Kind::Output, .bytes = nothing, .writable = true},
      {.kind = Stream::Kind::ErrorOutput, .bytes = nothing, .writable = true},
  };
  for (const auto& [name, bytes] : options.files) {
    state->files[name] = std::make_shared<std::string>(bytes);
  }
  state->environment = options.environment;
  return state;
}

std::optional<std::string> library::read_bytes(NativeCall& call, Address from, uint64_t count) {
  if (count == 0) return "";
  const Allocation* allocation = call.find(from);
  if (allocation == nullptr || !allocation->holds(lang::offset_of(from), count)) {
    call.copy(from, from, count);  // announces the fault
    return std::nullopt;
  }
  call.hold(static_cast<int64_t>(count));
  call.hold(-static_cast<int64_t>(count));
  std::string bytes(static_cast<size_t>(count), '\0');
  if (!call.read(from, {reinterpret_cast<uint8_t*>(bytes.data()), bytes.size()}))
    return std::nullopt;
  return bytes;
}

}  // namespace warpwalk::machine
