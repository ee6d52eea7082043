// The probe is a small program that takes a guess as its arguments, so it is compiled only once.
// Its tensors keep their descriptions in pinned memory, where the host's every read is announced.
#include "harness/wrappers/probe.h"

#include <algorithm>
#include <cstdlib>

#include "harness/formula.h"
#include "lang/name_list.h"
#include "machine/machine.h"

namespace warpwalk::harness::wrappers {
namespace {

constexpr uint64_t kStepsInAll = 150'000'000;
constexpr uint64_t kStepsInOneRun = 12'000'000;
constexpr uint64_t kStepsToStart = 50'000;  // about what it costs to make a machine
constexpr uint64_t kSlice = 1'000;

std::string probe_source(const Plan& plan, const std::vector<TensorParameter>& tensors) {
  std::string text = "#include <warpwalk/probe.h>\nint main(int, char** __words) {\n";
  for (const Size& size : plan.sizes)
    text += size.type + " " + size.name + " = __probe_number(__words);\n";
  for (const Scalar& scalar : plan.scalars) {
    if (!scalar.type.empty())
      text += scalar.type + " " + scalar.name + " = " + scalar.value + ";\n";
  }
  for (const TensorParameter& tensor : tensors) {
    const int dtype = tensor.dtype != nullptr ? tensor.dtype->code : -1;
    text += "auto " + plan.call.arguments[tensor.position] + " = __probe_tensor(__words, " +
            std::to_string(dtype) + ", {" + joined(tensor.shape, ", ") + "});\n";
  }
  for (const Array& array : plan.arrays) {
    if (!array.dtype.empty()) continue;
    const std::string pointer = "(" + array.type + "*)__probe_array();\n";
    text += array.symbol ? pointer : "auto " + array.name + " = " + pointer;
    // What it is known to hold may decide the launch.
    if (array.contents == Contents::Custom && !array.symbol && !array.length.empty()) {
      text += "for (long i = 0; i < " + array.length + "; i++) " + array.name +
              "[i] = " + array.bound + ";\n";
    }
  }
  return text + joined(plan.setup, "\n") + "\n" + plan.call.function + "(" +
         joined(plan.call.arguments, ", ") + ");\n__probe_end();\n}\n";
}

// The `rows` of `int rows = x.size(0)`.
std::string variable_assigned(const lang::Program& program, lang::Pc pc) {
  const lang::Origin& call = program.origins[pc];
  for (; program.origins[pc].statement == call.statement; ++pc) {
    const lang::Origin& origin = program.origins[pc];
    const bool converts = program.code[pc].op <= lang::Op::Convert;
    if (origin.span != call.span && !converts) break;
    if (origin.variable != lang::kNone)
      return program.functions[origin.function].variables[origin.variable].name;
    if (&origin != &call && program.code[pc].op == lang::Op::Call) break;
  }
  return {};
}

class Listener final : public machine::Observer {
 public:
  Listener(const lang::Program& program, Reply& reply) : program_(program), reply_(reply) {}

  bool over = false;  // the verdict is in

  [[nodiscard]] unsigned interests(const machine::Block& /*block*/) const override {
    return kAccesses;
  }

  // The probe says where each argument lies: see its header.
  void on_output(machine::Channel /*channel*/, std::string_view text) override {
    if (!text.starts_with('\1')) return;
    const auto id =
        lang::allocation_of(std::strtoull(std::string(text.substr(2)).c_str(), nullptr, 10));
    switch (text[1]) {
      case 'm':
        memory_[id] = arguments_++;
        break;
      case 't':
        descriptions_[id] = arguments_ - 1;
        break;
      case 's':
        shapes_[id] = arguments_ - 1;
        break;
      default:
        over = true;
    }
    reply_.reaches.resize(arguments_);
  }

  void on_host_step(const machine::HostStep& step) override {
    if (over) return;
    reply_.progress[0] += program_.statement_at(step.pc).kind == lang::Statement::Kind::Test;
    reply_.progress[1] += !step.returns;
    if (!is_in_probe(step.pc) && !step.returns) reply_.site = step.pc;
  }

  void on_range_access(const machine::RangeAccess& access) override {
    const uint32_t id = access.allocation->id;
    if (const auto found = descriptions_.find(id); found != descriptions_.end()) {
      note(reply_.tensors, found->second);
    } else if (const auto shape = shapes_.find(id); shape != shapes_.end()) {
      const Slot slot = Guess::slot(shape->second, access.offset / sizeof(int64_t));
      for (uint32_t i = 0; i < access.bytes / sizeof(int64_t); ++i) note(reply_.reads, slot + i);
      const std::string_view function = program_.called_at(access.site);
      const bool alone = function == "numel" && access.allocation->size == sizeof(int64_t);
      if (alone || lang::is_listed(function, "size operator[] at front back ")) {
        std::string& name = reply_.asked[slot];
        if (name.empty()) name = variable_assigned(program_, access.site);
      }
    } else if (memory_.contains(id) && !is_in_probe(access.site)) {
      const bool by_routine =
          access.work != nullptr && access.work->kind == machine::Work::Kind::Routine;
      const auto end = static_cast<int64_t>(access.offset + access.bytes);
      touch(*access.allocation, access.kind, end).on_device |= by_routine;
      ran_routine_ |= by_routine;
    }
  }

  void on_transfer(const machine::Transfer& transfer) override {
    if (transfer.from != nullptr && memory_.contains(transfer.from->id))
      reach(*transfer.from).copied = true;
    if (transfer.from != nullptr && memory_.contains(transfer.to->id))
      reach(*transfer.to).copied_to = true;
  }

  void on_launch_begin(const machine::Launch& launch) override {
    const lang::Function& kernel = program_.functions[launch.kernel];
    if (launch.index == 0) reply_.launch = launch;
    reply_.kernels.insert(launch.kernel);
    for (size_t i = 0; i < std::min<size_t>(kernel.parameters, launch.arguments.size()); ++i) {
      const lang::Type& type = program_.types[kernel.variables[i].type];
      const auto found = memory_.find(lang::allocation_of(launch.arguments[i]));
      if (type.kind != lang::Type::Kind::Pointer || found == memory_.end()) continue;
      reply_.reaches[found->second].pointee = program_.types[type.element].plain_name;
      if (launch.index == 0) reply_.reaches[found->second].parameter = kernel.variables[i].name;
    }
  }

  void on_access(const machine::Access& access) override {
    if (access.allocation->maker < machine::Maker::CudaMalloc) return;
    uint32_t last = 0;
    machine::for_each_lane(access.actor.lanes,
                           [&](uint32_t lane) { last = std::max(last, access.offsets[lane]); });
    touch(*access.allocation, access.kind, int64_t{last} + access.width).on_device = true;
  }

  void on_memory_fault(const machine::MemoryFault& fault) override {
    faulted_ = true;
    if (fault.kind != machine::MemoryFault::Kind::OutOfBounds) return;
    int64_t last = lang::offset_of(fault.address);
    if (fault.actor.warp != nullptr) {
      machine::for_each_lane(fault.actor.lanes, [&](uint32_t lane) {
        last = std::max(last, lang::offset_of(fault.addresses[lane]));
      });
    }
    touch(*fault.allocation, fault.access, last + static_cast<int64_t>(fault.bytes)).overwritten |=
        fault.access == machine::AccessKind::Store;
  }

  void on_api_error(const machine::ApiError& error) override {
    if (error.kind == machine::FindingKind::InvalidLaunch && !faulted_)
      end(Reply::Verdict::BadLaunch, error.site, error.message);
  }

  // An exception that only passes on a kernel's fault says nothing of the arguments. Nor does a
  // library's refusal, which is the wrapper's mistake.
  void on_misuse(const machine::Misuse& misuse) override {
    faulted_ |= misuse.kind == machine::FindingKind::FailedCall;
    if (misuse.kind != machine::FindingKind::Assertion) return;
    faulted_ |= misuse.actor.warp != nullptr;
    if (!faulted_) end(Reply::Verdict::Declined, misuse.actor.site, misuse.message);
  }

  void conclude() {
    reply_.function = program_.origins[reply_.site].function;
    if (reply_.why.empty() && (reply_.launch || ran_routine_ || faulted_))
      reply_.verdict = Reply::Verdict::Accepted;
  }

 private:
  [[nodiscard]] bool is_in_probe(lang::Pc pc) const {
    return program_.functions[program_.origins[pc].function].name == "main";
  }

  void end(Reply::Verdict verdict, lang::Pc site, const Message& why) {
    if (std::exchange(over, true)) return;
    reply_.verdict = verdict;
    reply_.site = site;
    reply_.why = why;
  }

  void note(std::vector<uint32_t>& latest, uint32_t item) {
    if (over) return;
    ++reply_.progress[2];
    std::erase(latest, item);
    latest.push_back(item);
  }

  Reach& reach(const machine::Allocation& allocation) {
    const auto [found, is_new] = memory_.emplace(allocation.id, reply_.reaches.size());
    if (is_new) reply_.reaches.emplace_back();
    Reach& each = reply_.reaches[found->second];
    each.size = static_cast<int64_t>(allocation.size);
    return each;
  }

  Reach& touch(const machine::Allocation& allocation, machine::AccessKind kind, int64_t end) {
    Reach& each = reach(allocation);
    each.extent = std::max(each.extent, end);
    each.read |= kind != machine::AccessKind::Store;
    each.written |= kind != machine::AccessKind::Load;
    return each;
  }

  const lang::Program& program_;
  Reply& reply_;
  uint32_t arguments_ = 0;
  bool ran_routine_ = false;
  bool faulted_ = false;
  // By Allocation::id.
  std::map<uint32_t, uint32_t> memory_;        // an index into Reply::reaches
  std::map<uint32_t, uint32_t> descriptions_;  // a tensor
  std::map<uint32_t, uint32_t> shapes_;
};

}  // namespace

Probe::Probe(const Subject& subject, const Plan& plan, const std::vector<TensorParameter>& tensors)
    : compilation_(subject.compile(probe_source(plan, tensors))), steps_left_(kStepsInAll) {}

Reply Probe::ask(const Guess& guess, Until until) {
  Reply reply;
  reply.reaches.resize(guess.tensors.size());
  if (steps_left_ == 0) return reply;
  machine::RunOptions options{.arguments = {""}, .host_steps = true};
  const auto add = [&](int64_t number) { options.arguments.push_back(std::to_string(number)); };
  for (Slot slot = guess.first_parameter(); slot < guess.values.size(); ++slot)
    add(guess.values[slot]);
  for (uint32_t t = 0; t < guess.tensors.size(); ++t) {
    const Guess::Tensor& tensor = guess.tensors[t];
    add(tensor.dtype->code);
    add(tensor.fill);
    add(tensor.rank);
    for (uint32_t d = 0; d < tensor.rank; ++d) add(guess.values[Guess::slot(t, d)]);
  }
  options.limits.steps = kStepsInOneRun;

  Listener listener(*compilation_.program, reply);
  machine::Machine machine(compilation_.program, std::move(options), {&listener});
  while (!listener.over && !(reply.launch && until == Until::FirstLaunch) && machine.run(kSlice)) {
  }
  listener.conclude();
  steps_left_ -= std::min(steps_left_, machine.progress().steps + kStepsToStart);
  return reply;
}

}  // namespace warpwalk::harness::wrappers
