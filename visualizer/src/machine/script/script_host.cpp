#include "machine/script/script_host.h"

#include <array>
#include <span>
#include <utility>

#include "machine/clock.h"
#include "machine/heap.h"
#include "machine/library/state.h"
#include "machine/raw.h"
#include "machine/runtime/call.h"
#include "machine/statics.h"
#include "machine/world.h"

namespace warpwalk::machine::script {
namespace {

using lang::HostCall;

constexpr uint64_t kStepsPerCall = 1000;
constexpr size_t kMostOuts = 16;

std::optional<Ending::Kind> ending_for(FindingKind kind) {
  if (kind == FindingKind::CompileError) return Ending::Kind::Invalid;
  if (kind == FindingKind::Unsupported) return Ending::Kind::Unsupported;
  if (kind == FindingKind::Limit) return Ending::Kind::Limit;
  return std::nullopt;
}

class ScriptHost final : public Host {
 public:
  ScriptHost(World& world, Mailbox* mailbox) : world_(world), mailbox_(mailbox) {
    world_.memory.reserve({.id = lang::kMostScriptGlobals, .serial = lang::kMostScriptGlobals});
  }

  void start() override {
    outs_ = &world_.memory.allocate(Space::Host, Maker::Static, kMostOuts * sizeof(uint64_t), {});
    outs_->zeroed = true;
  }

  // The device has had its turn between any two of these.
  void run() override {
    if (world_.continuation) return resume();
    if (std::exchange(in_call_, false)) return answer();
    const HostCall& call = next_call();
    in_call_ = true;
    answer_ = {};
    world_.steps += kStepsPerCall;
    ++world_.changes;
    world_.here = site_ = call.site;
    create_globals(world_);
    announce_step();
    std::visit([this](const auto& action) { carry_out(action); }, call.action);
  }

  [[nodiscard]] bool is_idle() const override { return mailbox_ != nullptr && !mailbox_->call; }
  [[nodiscard]] Pc site() const override { return site_; }

 private:
  const HostCall& next_call() {
    if (mailbox_ != nullptr) return mailbox_->call.value();
    const std::vector<HostCall>& calls = world_.program.script->calls;
    if (calls_made_ == calls.size()) throw Ending{.site = site_};
    return calls[calls_made_++];
  }

  void resume() {
    NativeCall call = native_call();
    std::exchange(world_.continuation, nullptr)(call);
    answer_.value = call.result();
  }

  void answer() {
    for (size_t at = 0; at < answer_.words.size(); ++at)
      answer_.words[at] = read_as<uint64_t>(&outs_->contents.bytes[at * sizeof(uint64_t)]);
    if (mailbox_ == nullptr) return;
    mailbox_->answer = std::move(answer_);
    mailbox_->call.reset();
  }

  // The debugger can stop at the lines that call on the device, once for all their calls.
  void announce_step() {
    const lang::Span span = world_.span_at(site_);
    if (!world_.options.host_steps || span.empty()) return;
    const lang::Span line = world_.program.sources.line_start(span);
    if (std::exchange(line_, line) != line)
      world_.announce(&Observer::on_host_step, HostStep{.pc = site_});
  }

  [[nodiscard]] NativeCall native_call(std::span<const uint64_t> arguments = {}) const {
    return {world_, {.site = site_}, site_, arguments};
  }

  [[nodiscard]] Address address_of(HostCall::Pointer pointer) const {
    const size_t index = pointer.buffer - 1;
    return (index < buffers_.size() ? buffers_[index] : 0) + pointer.offset;
  }

  void carry_out(const HostCall::Allocate& request) {
    static constexpr std::array<std::pair<Space, Maker>, 4> kByMemory{
        {{Space::Host, Maker::Malloc},
         {Space::Pinned, Maker::CudaMallocHost},
         {Space::Global, Maker::CudaMalloc},
         {Space::Managed, Maker::CudaMalloc}}};
    const auto [space, maker] = kByMemory[static_cast<size_t>(request.memory)];
    NativeCall call = native_call();
    if (failed(runtime::check_room(call, space, request.size))) return;
    if (space != Space::Host) world_.seconds_waited += clock_model::kRuntimeCall;
    const Address address =
        heap_allocate(world_, site_, space, maker, request.size, request.name).address();
    if (space == Space::Pinned) world_.runtime.pinned[address] = {address + request.size};
    buffers_.push_back(address);
    answer_.value = buffers_.size();
  }

  void carry_out(const HostCall::Reshape& request) {
    if (Allocation* array = world_.memory.find(address_of(request.array)))
      array->shape = request.shape;
  }

  // A garbage collector's doing is not the learner's, so it waits for nothing and has no place.
  void carry_out(const HostCall::Release& request) {
    Allocation* array = world_.memory.find(address_of(request.array));
    if (array == nullptr || !array->live || world_.commands->has_launch()) return;
    if (array->space == Space::Global) world_.runtime.device_bytes -= array->size;
    world_.runtime.pinned.erase(array->address());
    world_.announce(&Observer::on_free, *array, site_);
    world_.memory.release(*array, {});
  }

  void carry_out(const HostCall::Write& request) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(request.bytes.data());
    native_call().write(address_of(request.to), {bytes, request.bytes.size()});
  }

  // What becomes of the bytes is out of sight, so unwritten ones may be harmless.
  void carry_out(const HostCall::Read& request) {
    if (request.size == 0) return;
    const Actor host{.site = site_};
    const Location from =
        world_.access(host, address_of(request.from), request.size, AccessKind::Load);
    if (!from) return;
    world_.steps += request.size / kBytesPerStep;
    answer_.bytes.assign(reinterpret_cast<const char*>(from.bytes()), request.size);
    if (!from.contents().written(from.offset, request.size)) {
      world_.report_misuse(host, FindingKind::UninitializedRead, Severity::Note,
                           msg("bridge-unwritten-result"));
    }
  }

  void carry_out(const HostCall::Invoke& request) {
    std::vector<uint64_t> words;
    words.reserve(request.arguments.size());
    for (const HostCall::Argument& argument : request.arguments) words.push_back(word_of(argument));
    const lang::Instruction& code = world_.program.code[site_];
    const uint32_t callee = world_.program.calls[code.imm].callee;
    if (code.op == lang::Op::Launch) {
      Launch launch = launch_from(callee, words, site_);
      launch.cooperative = request.cooperative;
      answer_.value = static_cast<uint64_t>(issue_launch(world_, std::move(launch), words[7]));
      return;
    }
    NativeCall call = native_call(words);
    const Native* native = find_runtime_native(call.name());
    if (native == nullptr) call.unsupported(msg("machine-not-on-host", {{"name", call.name()}}));
    native->run(call);
    answer_.value = call.result();
  }

  uint64_t word_of(const HostCall::Argument& argument) {
    if (const auto* bits = std::get_if<uint64_t>(&argument)) return *bits;
    if (const auto* pointer = std::get_if<HostCall::Pointer>(&argument))
      return address_of(*pointer);
    if (answer_.words.size() == kMostOuts) return 0;
    const uint64_t offset = answer_.words.size() * sizeof(uint64_t);
    write_as(&world_.memory.touch(*outs_).bytes[offset], answer_.words.emplace_back());
    return outs_->address() + offset;
  }

  void carry_out(const HostCall::ReadClock& /*request*/) {
    constexpr double kNanoseconds = 1e9;
    answer_.value = static_cast<uint64_t>(native_call().read_clock() * kNanoseconds);
  }

  void carry_out(const HostCall::Print& request) {
    world_.write_output(request.is_error ? Channel::Error : Channel::Out, request.text);
  }

  void carry_out(const HostCall::SaveFile& request) {
    world_.memory.charge(static_cast<int64_t>(request.bytes.size()));
    world_.library->files[request.name] = std::make_shared<std::string>(request.bytes);
    world_.library->written.insert(request.name);
  }

  void carry_out(const HostCall::Report& request) {
    if (const std::optional<Ending::Kind> kind = ending_for(request.kind))
      throw Ending{*kind, 0, site_, request.message, request.advice};
    world_.report_misuse({.site = site_}, request.kind, info_of(request.kind).severity,
                         request.message, request.advice);
  }

  void carry_out(const HostCall::Exit& request) const {
    throw Ending{.status = request.status, .site = site_};
  }

  World& world_;
  Mailbox* mailbox_;
  size_t calls_made_ = 0;  // of those that the program has kept
  std::vector<Address> buffers_;
  Allocation* outs_ = nullptr;
  bool in_call_ = false;
  Pc site_ = 0;
  std::optional<lang::Span> line_;
  Answer answer_;
};

}  // namespace

std::unique_ptr<Host> make_host(World& world, Mailbox* mailbox) {
  return std::make_unique<ScriptHost>(world, mailbox);
}

}  // namespace warpwalk::machine::script
