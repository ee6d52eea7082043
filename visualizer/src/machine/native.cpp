#include "machine/native.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "machine/heap.h"
#include "machine/world.h"

namespace warpwalk::machine {

const lang::Argument& NativeCall::argument(size_t index) const {
  return program().calls[program().code[pc_].imm].arguments[index];
}

std::string_view NativeCall::name() const {
  return program().natives[program().calls[program().code[pc_].imm].callee];
}

std::string_view NativeCall::called_name() const {
  std::string_view called = program().called_at(actor_.site);
  if (called.empty() && program().code[actor_.site].op == lang::Op::Call)
    called = program().name_of(program().origins[actor_.site].a);  // a pointer to the function
  return called.empty() ? name() : called;
}

const lang::Program& NativeCall::program() const { return world_.program; }
const RunOptions& NativeCall::options() const { return world_.options; }
LibraryState& NativeCall::library() const { return *world_.library; }
const Allocation* NativeCall::find(Address address) const { return world_.memory.find(address); }

bool NativeCall::read(Address from, std::span<uint8_t> bytes) {
  if (bytes.empty()) return true;
  const Location location =
      world_.access(actor_, from, bytes.size(), AccessKind::Load, called_name());
  if (!location) return false;
  spend(bytes.size() / kBytesPerStep);
  std::memcpy(bytes.data(), location.bytes(), bytes.size());
  if (!location.contents().written(location.offset, bytes.size())) {
    const ByteStates& states = location.contents().states;
    uint64_t first = 0;
    while (states[location.offset + first] == ByteState::Written) ++first;
    world_.report_taint(
        actor_, TaintedUse::Use::Argument,
        world_.taints.loaded_at({actor_.site, from + first}, states[location.offset + first]), {});
  }
  return true;
}

bool NativeCall::write(Address to, std::span<const uint8_t> bytes) {
  if (bytes.empty()) return true;
  const Location location =
      world_.access(actor_, to, bytes.size(), AccessKind::Store, called_name());
  if (!location) return false;
  spend(bytes.size() / kBytesPerStep);
  std::memcpy(location.bytes(), bytes.data(), bytes.size());
  location.contents().set_state(location.offset, bytes.size(), ByteState::Written);
  return true;
}

std::optional<std::string> NativeCall::read_string(Address from, uint64_t longest) {
  if (longest == 0) return std::string();
  // Find the end first, so that the checked read below covers exactly the string. Without an end,
  // it covers one byte too many, and reports that.
  uint64_t count = 1;
  Allocation* allocation = world_.memory.find(from);
  if (!find_fault(allocation, from, 1, AccessKind::Load, on_device())) {
    const uint64_t offset = lang::offset_of(from);
    const uint64_t lane = allocation->space == Space::Local ? first_lane(actor_.lanes) : 0;
    const uint64_t most = std::min(longest, allocation->size - offset);
    const uint64_t start = lane * allocation->size + offset;
    const auto ends_at = [&](uint64_t at) {
      return world_.memory.touch(*allocation, at, 1).bytes[at] == 0;
    };
    while (count <= most && !ends_at(start + count - 1)) ++count;
    count = std::min(longest, count);
  }
  std::string text(count, '\0');
  if (!read(from, {reinterpret_cast<uint8_t*>(text.data()), text.size()})) return std::nullopt;
  if (text.back() == '\0') text.pop_back();
  return text;
}

bool NativeCall::copy(Address to, Address from, uint64_t bytes) {
  if (bytes == 0) return true;
  const Location source = world_.locate(actor_, from, bytes, AccessKind::Load, called_name());
  const Location target = world_.locate(actor_, to, bytes, AccessKind::Store, called_name());
  if (!source || !target) return false;
  spend(bytes / kBytesPerStep);
  world_.memory.copy(*target.allocation, target.offset, *source.allocation, source.offset, bytes);
  return true;
}

bool NativeCall::fill(Address to, uint8_t byte, uint64_t bytes) {
  if (bytes == 0) return true;
  const Location location = world_.locate(actor_, to, bytes, AccessKind::Store, called_name());
  if (!location) return false;
  spend(bytes / kBytesPerStep);
  world_.memory.fill(*location.allocation, location.offset, bytes, byte);
  return true;
}

Address NativeCall::allocate(uint64_t bytes, Maker maker, bool zeroed) {
  if (bytes > kLargestHeapBlock) return 0;
  const Space space = on_device() ? Space::Global : Space::Host;
  Allocation& made = heap_allocate(world_, actor_.site, space, maker, bytes);
  made.zeroed = zeroed;
  return made.address();
}

void NativeCall::free(Address address, Maker maker) { heap_free(world_, actor_, address, maker); }

void NativeCall::print(Channel channel, std::string_view text) {
  world_.here = actor_.site;
  if (!on_device()) {
    world_.write_output(channel, text);
    return;
  }
  world_.count_output(text.size());
  world_.device_output += text;
  world_.announce(&Observer::on_device_print, actor_, text);
}

void NativeCall::report_misuse(FindingKind kind, Severity severity, const Message& message,
                               const Message& advice) {
  world_.report_misuse(actor_, kind, severity, message, advice);
}

void NativeCall::overflow(double value) {
  if (on_device()) world_.check_finite({actor_, pc_, std::copysign(HUGE_VAL, value), {value}});
}

void NativeCall::spend(uint64_t steps) { world_.steps += steps; }
void NativeCall::hold(int64_t bytes) { world_.memory.charge(bytes); }

double NativeCall::read_clock() {
  // Reading a clock takes time too, or a loop that waits for it would take very long.
  constexpr double kClockRead = 1e-6;
  world_.seconds_waited += kClockRead;
  if (on_device()) {
    world_.announce(&Observer::on_device_clock_read);
  } else {
    world_.start_timing();
    world_.announce(&Observer::on_clock_read, actor_.site);
  }
  return world_.now();
}

void NativeCall::sleep(double seconds) {
  if (seconds > 0) world_.seconds_waited += seconds;
}

bool NativeCall::overlooks_failure() const {
  return world_.sampled && !on_device() && !failed(world_.runtime.pending_error);
}

void NativeCall::exit(int status) {
  throw Ending{Ending::Kind::Exited, status, actor_.site, {}, {}};
}

void NativeCall::unsupported(const Message& message) { throw unsupported_at(actor_.site, message); }

void NativeCall::abort() {
  if (!on_device()) throw Ending{.kind = Ending::Kind::Crashed, .site = actor_.site};
  world_.raise_sticky_error(Status::Assert);
  throw LaunchAborted{};
}

}  // namespace warpwalk::machine
