#include "lang/flow/device_code.h"

#include <vector>

#include "lang/flow/function_walk.h"

namespace warpwalk::lang::flow {
namespace {

constexpr uint32_t kDeepestCall = 64;
// The return address and one value, in the smallest frames that ptxas makes.
constexpr uint64_t kLeastFrameBytes = 16;
// Smaller arrays often live in registers.
constexpr uint64_t kLeastArrayOnStack = 32;

// Whether nvcc can turn the call into a jump: the function returns its result, at most joined to
// one other integer by an operation that can be done first.
bool is_tail_call(const Program& program, Pc call) {
  Operand result = program.code[call].dst;
  bool joined = false;
  for (Pc pc = call + 1;; ++pc) {
    while (program.code[pc].op == Op::Jump && program.code[pc].imm > pc) pc = program.code[pc].imm;
    const Instruction& code = program.code[pc];
    if (code.op == Op::Return) return true;
    if (code.op > Op::Load) return false;
    if (result == kNone || (code.a != result && code.b != result)) continue;
    const bool regroups = !is_float(code.type) && (code.op == Op::Add || code.op == Op::Mul ||
                                                   (code.op >= Op::And && code.op <= Op::Xor));
    if (code.op != Op::Move && (joined || !regroups)) return false;
    joined |= regroups;
    result = code.dst;
  }
}

uint64_t frame_bytes(const Program& program, const Function& caller, Pc call) {
  uint64_t arrays = 0;
  for (const Slot& slot : caller.slots) {
    if (slot.size >= kLeastArrayOnStack && program.types[slot.type].kind == Type::Kind::Array)
      arrays += slot.size;
  }
  return arrays == 0 && is_tail_call(program, call) ? 0 : kLeastFrameBytes + arrays;
}

class CallGraphWalk {
 public:
  explicit CallGraphWalk(Program& program) : program_(program), nodes_(program.functions.size()) {}

  Summary visit(uint32_t index, uint32_t depth) {
    Node& node = nodes_[index];
    if (node.state != State::New || depth > kDeepestCall) return node.summary;
    node.state = State::Open;
    Function& function = program_.functions[index];
    function.on_device = true;
    const auto summary_of = [&](Pc pc) -> Summary {
      Call& call = program_.calls[program_.code[pc].imm];
      if (call.callee == kNone) return {.fences = true};
      if (nodes_[call.callee].state == State::Open)
        call.frame_bytes = frame_bytes(program_, function, pc);
      return visit(call.callee, depth + 1);
    };
    node.summary = FunctionWalk(program_, function, summary_of).run();
    node.state = State::Done;
    return node.summary;
  }

 private:
  enum class State : uint8_t { New, Open, Done };
  struct Node {
    State state = State::New;
    Summary summary{.fences = true};
  };

  Program& program_;
  std::vector<Node> nodes_;
};

}  // namespace

void analyse_device_code(Program& program, uint32_t first) {
  CallGraphWalk walk(program);
  for (uint32_t index = first; index < program.functions.size(); ++index) {
    if (program.functions[index].kernel) walk.visit(index, 0);
  }
}

}  // namespace warpwalk::lang::flow
