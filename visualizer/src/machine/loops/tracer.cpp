#include "machine/loops/tracer.h"

#include <algorithm>
#include <map>
#include <vector>

#include "machine/datapath.h"
#include "machine/library/state.h"
#include "machine/loops/lap_builder.h"

namespace warpwalk::machine::loops {
namespace {

using lang::Instruction;
using lang::kNone;
using lang::Op;
using lang::Scalar;

class Tracer {
 public:
  Tracer(World& world, std::span<const Binding> bindings, Pc head, const Frame& frame)
      : program_(world.program), bindings_(bindings), head_(head), lap_(world, frame) {}

  Lap trace() {
    calls_.push_back({.function = program_.origins[head_].function});
    do {
      if (++steps_ > kLongestLap || (calls_.size() == 1 && pc_ < head_)) throw Untraceable{};
      step(program_.code[pc_]);
    } while (pc_ != head_ || calls_.size() > 1);
    for (const auto& [target, value] : calls_.back().registers) {
      const auto input = inputs_.find(target);
      lap_.assign(target, input == inputs_.end() ? kNone : input->second, value);
    }
    return lap_.finish(steps_);
  }

 private:
  static constexpr uint64_t kLongestLap = 6000;
  static constexpr uint32_t kLargestObject = 128;

  struct Activation {
    uint32_t function = 0;
    Pc call = kNone;
    Pc site = kNone;
    std::map<lang::Operand, NodeId> registers;  // kNone for one that is unset
    std::map<uint32_t, NodeId> slots;
  };

  void step(const Instruction& instruction) {
    if ((instruction.flags & (lang::kVolatile | lang::kFellOff)) != 0) throw Untraceable{};
    switch (instruction.op) {
      case Op::Branch:
        if (!lap_.follow(instruction, read(instruction.a), read(instruction.b))) break;
        [[fallthrough]];
      case Op::Jump:
        pc_ = instruction.imm;
        return;
      case Op::Call:
        return enter(instruction);
      case Op::Return:
        leave(instruction);
        break;
      case Op::Store:
        lap_.store(read(instruction.a), instruction.imm, instruction.type, read(instruction.b),
                   site());
        break;
      case Op::Copy:
      case Op::Zero:
        copy_or_zero(instruction);
        break;
      case Op::Declare:
        declare(instruction);
        break;
      case Op::Expire:
        lap_.close_scratch(local(instruction.imm));
        break;
      default:
        write(instruction.dst, result_of(instruction));
    }
    ++pc_;
  }

  NodeId result_of(const Instruction& instruction) {
    if (lang::is_arithmetic(instruction.op))
      return lap_.compute(instruction, read(instruction.a), read(instruction.b));
    switch (instruction.op) {
      case Op::Move:
        return read(instruction.a);
      case Op::Unset:
        return kNone;
      case Op::Local:
        return local(instruction.imm);
      case Op::Load:
        return lap_.load(read(instruction.a), instruction.imm, instruction.type, site());
      case Op::CallNative:
        return call_native(instruction);
      default:
        throw Untraceable{};
    }
  }

  [[nodiscard]] Pc site() const {
    return (program_.code[pc_].flags & lang::kLibrary) != 0 ? calls_.back().site : pc_;
  }

  NodeId read(lang::Operand operand) {
    if (operand == kNone) return 0;
    if (lang::is_constant(operand))
      return lap_.constant(program_.constants[operand - lang::kConstant]);
    const auto [held, is_new] = calls_.back().registers.try_emplace(operand, kNone);
    if (is_new && calls_.size() == 1)
      held->second = inputs_[operand] = lap_.input(Node::Kind::Register, operand);
    if (held->second == kNone) throw Untraceable{};
    return held->second;
  }

  void write(lang::Operand target, NodeId value) {
    if (target != kNone) calls_.back().registers[target] = value;
  }

  NodeId new_scratch(uint32_t slot) {
    return lap_.open_scratch(program_.functions[calls_.back().function].slots[slot].size);
  }

  NodeId local(uint32_t slot) {
    const auto [address, is_new] = calls_.back().slots.try_emplace(slot);
    if (is_new)
      address->second = calls_.size() == 1 ? lap_.input(Node::Kind::Slot, slot) : new_scratch(slot);
    return address->second;
  }

  void declare(const Instruction& instruction) {
    if (instruction.a != kNone) throw Untraceable{};
    auto& slots = calls_.back().slots;
    if (slots.contains(instruction.imm)) lap_.close_scratch(slots[instruction.imm]);
    slots[instruction.imm] = new_scratch(instruction.imm);
  }

  // An object moves in the pieces that the lap knows it by, or else in those of its alignment.
  void copy_or_zero(const Instruction& instruction) {
    constexpr std::array kPieces = {Scalar::U8, Scalar::U16, Scalar::U32};
    const uint32_t bytes = instruction.imm;
    if (bytes > kLargestObject) throw Untraceable{};
    steps_ += bytes / kBytesPerStep;
    const NodeId to = read(instruction.a);
    const NodeId from = instruction.op == Op::Copy ? read(instruction.b) : to;
    const Scalar usual = kPieces[std::min<size_t>(instruction.log_alignment, kPieces.size() - 1)];
    for (uint32_t done = 0; done < bytes;) {
      const Scalar piece =
          lap_.type_at(from, done).value_or(lap_.type_at(to, done).value_or(usual));
      if (lang::size_of(piece) > bytes - done) throw Untraceable{};
      const NodeId value = instruction.op == Op::Copy ? lap_.load(from, done, piece, site()) : 0;
      lap_.store(to, done, piece, value, site());
      done += lang::size_of(piece);
    }
  }

  NodeId call_native(const Instruction& instruction) {
    const lang::Call& call = program_.calls[instruction.imm];
    Node node{.instruction = instruction, .pc = pc_, .native = bindings_[call.callee].native};
    if (is_draw(*node.native)) {
      node.kind = Node::Kind::Draw;
    } else if (is_mathematical(*node.native) && takes_only_numbers(program_, call) &&
               call.arguments.size() <= node.operands.size()) {
      node.kind = Node::Kind::Function;
      for (size_t index = 0; index < call.arguments.size(); ++index)
        node.operands[index] = read(call.arguments[index].operand);
    } else {
      throw Untraceable{};
    }
    steps_ += kStepsPerNativeCall;
    return lap_.add(node);
  }

  void enter(const Instruction& instruction) {
    const lang::Call& call = program_.calls[instruction.imm];
    Activation callee{.function = call.callee, .call = pc_, .site = site()};
    if (call.callee == kNone) callee.function = function_behind(read(instruction.a));
    for (uint32_t index = 0; index < call.arguments.size(); ++index)
      callee.registers[index] = read(call.arguments[index].operand);
    pc_ = program_.functions[callee.function].begin;
    calls_.push_back(std::move(callee));
  }

  uint32_t function_behind(NodeId pointer) {
    const Address address = lap_.value_of(pointer);
    lap_.require(pointer, lang::Relation::Eq, address, Scalar::U64);
    const uint64_t index = address - lang::function_address(0);
    const auto& functions = program_.functions;
    if (index >= functions.size() || functions[index].begin == functions[index].end)
      throw Untraceable{};
    return static_cast<uint32_t>(index);
  }

  void leave(const Instruction& instruction) {
    if (calls_.size() == 1) throw Untraceable{};
    const NodeId result = read(instruction.a);
    for (const auto& [slot, address] : calls_.back().slots) lap_.close_scratch(address);
    pc_ = calls_.back().call;
    calls_.pop_back();
    write(program_.code[pc_].dst, result);
  }

  const lang::Program& program_;
  std::span<const Binding> bindings_;
  Pc head_;
  Pc pc_ = head_;
  uint64_t steps_ = 0;
  LapBuilder lap_;
  std::vector<Activation> calls_;
  std::map<lang::Operand, NodeId> inputs_;  // registers that were read before they were written
};

}  // namespace

std::optional<Lap> trace_lap(World& world, std::span<const Binding> bindings, Pc head,
                             const Frame& frame) {
  const Generators generators = world.library->generators;
  std::optional<Lap> lap;
  try {
    lap = Tracer(world, bindings, head, frame).trace();
  } catch (const Untraceable&) {
    lap.reset();
  }
  world.library->generators = generators;
  return lap;
}

}  // namespace warpwalk::machine::loops
