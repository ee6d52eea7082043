// The first NaN or infinity that a launch makes and leaves in global memory. Many do no harm, as
// in 1 / (1 + expf(-x)), so each is followed from where it is made. A block is followed step by
// step only once it has made one.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

struct Birth {
  machine::NonFinite event;            // its warp stays valid for as long as its block runs
  std::shared_ptr<const Birth> cause;  // the infinity that a NaN was made from
};
using BirthMark = std::shared_ptr<const Birth>;

// A store of such a value to global memory.
struct Spoiling {
  machine::Actor writer;
  const machine::Allocation* allocation = nullptr;
  uint64_t place = 0;
  uint32_t bytes = 0;
  BirthMark mark;
};

// The registers and bytes of one block that hold a value which the block made.
class BirthMarks {
 public:
  static uint64_t in_register(const machine::Warp& warp, uint32_t index, uint32_t lane) {
    return uint64_t{index} * machine::kMaxWarps * machine::kWarpSize + warp.thread(lane);
  }
  static uint64_t in_memory(const machine::Access& access, uint32_t lane) {
    const machine::Allocation& allocation = *access.allocation;
    const uint64_t own = allocation.space == machine::Space::Local ? lane * allocation.size : 0;
    return allocation.address() + own + access.offsets[lane];
  }

  [[nodiscard]] BirthMark at(uint64_t place) const {
    const auto found = marks_.find(place);
    return found == marks_.end() ? nullptr : found->second;
  }
  void set(uint64_t place, BirthMark mark) {
    if (mark == nullptr) {
      marks_.erase(place);
    } else {
      marks_[place] = std::move(mark);
    }
  }
  [[nodiscard]] bool empty() const { return marks_.empty(); }

  bool followed = false;
  std::vector<Spoiling> stores;  // the block may still replace them with good values

 private:
  std::unordered_map<uint64_t, BirthMark> marks_;
};

std::string float_text(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number < 0 ? "-infinity" : "infinity";
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%g", number);
  return text.data();
}

class NonFiniteCheck final : public Check {
 public:
  using Check::Check;

  [[nodiscard]] unsigned interests(const machine::Block& block) const override {
    const bool followed = !found_ && block.slot < slots_.size() && slots_[block.slot].followed;
    return followed ? kSteps | kAccesses | kLocalAccesses : 0;
  }

  void on_launch_begin(const machine::Launch& /*launch*/) override {
    slots_.clear();
    found_ = false;
  }
  void on_block_end(const machine::Block& block) override {
    if (block.slot >= slots_.size()) return;
    const BirthMarks marks = std::exchange(slots_[block.slot], {});
    for (const Spoiling& store : marks.stores) {
      if (!found_ && marks.at(store.place) == store.mark) report(store);
    }
  }

  void on_non_finite(const machine::NonFinite& event) override {
    if (found_) return;
    const uint32_t slot = event.actor.warp->block->slot;
    if (slot >= slots_.size()) slots_.resize(slot + 1);
    // What a later launch makes of an infinity that was reported is no news.
    const bool follows = found_before_ && std::ranges::any_of(event.operands, is_not_finite);
    if (follows && !slots_[slot].followed) return;
    slots_[slot].followed = true;
    made_.push_back(event);
  }

  void on_access(const machine::Access& access) override {
    if (found_) return;
    const bool in_device_memory = access.allocation->space != machine::Space::Local &&
                                  access.allocation->space != machine::Space::Shared;
    machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
      touches_.push_back({BirthMarks::in_memory(access, lane), lane, access.width,
                          access.kind != machine::AccessKind::Load,
                          in_device_memory ? access.allocation : nullptr});
    });
  }

  void on_step(const machine::Step& step) override {
    if (found_) return;
    marks_ = &slots_[step.actor.warp->block->slot];
    if (!marks_->empty() || !made_.empty()) carry(step);
    made_.clear();
    touches_.clear();
  }

 private:
  // Marks are kept for every two bytes, since a `half` has no more.
  static constexpr uint32_t kMarkBytes = 2;

  // One lane's part in an access of the instruction that is running.
  struct Touch {
    uint64_t place = 0;
    uint32_t lane = 0;
    uint32_t width = 0;
    bool writes = false;
    const machine::Allocation* global = nullptr;
  };

  static bool is_not_finite(double number) { return !std::isfinite(number); }

  [[nodiscard]] BirthMark mark_of(const machine::Step& step, lang::Operand operand,
                                  uint32_t lane) const {
    if (operand >= lang::kConstant) return nullptr;
    return marks_->at(BirthMarks::in_register(*step.actor.warp, step.base + operand, lane));
  }

  void carry(const machine::Step& step) {
    using lang::Op;
    const lang::Instruction& code = program().code[step.pc];
    const auto set = [&](uint32_t index, uint32_t lane, BirthMark mark) {
      marks_->set(BirthMarks::in_register(*step.actor.warp, index, lane), std::move(mark));
    };
    machine::PerLane<BirthMark> results;
    carry_in_memory(step, results);
    machine::for_each_lane(step.actor.lanes, [&](uint32_t lane) {
      if (code.op == Op::Call) {
        uint32_t parameter = step.other_base;
        for (const lang::Argument& argument : program().calls[code.imm].arguments) {
          set(parameter++, lane, mark_of(step, argument.operand, lane));
        }
      } else if (code.op == Op::Return) {
        if (step.call != lang::kNone && program().code[step.call].dst != lang::kNone)
          set(step.other_base + program().code[step.call].dst, lane, mark_of(step, code.a, lane));
      } else if (code.op != Op::Load && code.dst != lang::kNone) {
        results[lane] = passed_on(step, lane);
      }
    });
    if (code.op == Op::Call || code.dst == lang::kNone) return;
    for (const machine::NonFinite& event : made_) {
      BirthMark& result = results[machine::first_lane(event.actor.lanes)];
      result = std::make_shared<const Birth>(Birth{event, std::move(result)});
    }
    machine::for_each_lane(step.actor.lanes,
                           [&](uint32_t lane) { set(step.base + code.dst, lane, results[lane]); });
  }

  // The mark that an instruction's result takes from its operands.
  [[nodiscard]] BirthMark passed_on(const machine::Step& step, uint32_t lane) const {
    const lang::Instruction& code = program().code[step.pc];
    if (code.op == lang::Op::Move) return mark_of(step, code.a, lane);
    if (step.sources != nullptr)
      return mark_of(step, program().calls[code.imm].arguments[1].operand, (*step.sources)[lane]);
    const machine::Value& result = step.registers[step.base + code.dst].value;
    const bool is_native = code.op == lang::Op::CallNative;
    const bool survives = code.type == lang::Scalar::F32 ? is_not_finite(result.get<float>(lane))
                          : code.type == lang::Scalar::F64
                              ? is_not_finite(result.get<double>(lane))
                              : is_native && code.type == lang::Scalar::U16;  // a half
    if (!survives || code.op == lang::Op::Compare) return nullptr;
    BirthMark mark = mark_of(step, code.a, lane);
    if (mark == nullptr) mark = mark_of(step, code.b, lane);
    if (!is_native) return mark;
    for (const lang::Argument& argument : program().calls[code.imm].arguments) {
      if (mark == nullptr) mark = mark_of(step, argument.operand, lane);
    }
    return mark;
  }

  // A load puts what it finds in `loaded`. A copy reads each piece just before it writes it.
  void carry_in_memory(const machine::Step& step, machine::PerLane<BirthMark>& loaded) {
    const lang::Instruction& code = program().code[step.pc];
    lang::Operand stored = code.op == lang::Op::Store ? code.b : lang::kNone;
    if (code.op == lang::Op::CallNative && !touches_.empty())
      stored = program().calls[code.imm].arguments.back().operand;
    machine::PerLane<uint64_t> sources{};
    for (const Touch& touch : touches_) {
      if (!touch.writes) {
        sources[touch.lane] = touch.place;
        loaded[touch.lane] = marks_->at(touch.place);
        continue;
      }
      for (uint32_t byte = 0; byte < touch.width; byte += kMarkBytes) {
        BirthMark mark = code.op == lang::Op::Copy ? marks_->at(sources[touch.lane] + byte)
                                                   : mark_of(step, stored, touch.lane);
        const uint64_t place = touch.place + byte;
        // An atomic builds on what is there, and a store that changes no mark is no news.
        if (code.op == lang::Op::CallNative && marks_->at(place) != nullptr) continue;
        if (touch.global != nullptr && mark != nullptr && mark != marks_->at(place))
          marks_->stores.push_back({step.actor, touch.global, place, touch.width - byte, mark});
        marks_->set(place, std::move(mark));
      }
    }
  }

  // "1 / 0", "expf(100)"
  [[nodiscard]] std::string sum_of(const machine::NonFinite& event) const {
    const lang::Instruction& code = program().code[event.pc];
    const std::string first = float_text(event.operands.front());
    if (code.op != lang::Op::CallNative && code.op != lang::Op::Convert)
      return join(first, symbol_of(code.op), float_text(event.operands.back()));
    if (code.op == lang::Op::Convert || !lang::is_float(code.type))
      return join(first, " in a type that is too small for it");
    std::string call = join(program().natives[program().calls[code.imm].callee], "(", first);
    for (const double operand : std::span(event.operands).subspan(1)) {
      call += join(", ", float_text(operand));
    }
    return call + ")";
  }

  void report(const Spoiling& store) {
    const Birth& last = *store.mark;
    const machine::Actor& writer = store.writer;
    found_ = found_before_ = true;
    const machine::NonFinite& first = (last.cause != nullptr ? *last.cause : last).event;
    const lang::Pc site = first.actor.site;
    const ArrayName array = array_of(*store.allocation, writer);
    Draft draft{.message = join(quote(span_of(site), "an expression"), " gives ",
                                float_text(first.result), ", which spoils ", array.quoted()),
                .advice = join(first_of(first.actor), " computes ", sum_of(first), "."),
                .related = {{span_of(writer.site), "stored here"}},
                .element = array.element(lang::offset_of(store.place), store.bytes)};
    if (last.cause != nullptr) {
      add_line(draft.advice, join("On ", line_of(span_of(last.event.actor.site), site), ", ",
                                  sum_of(last.event), " turns it into NaN."));
    }
    add_line(draft.advice,
             join("It reaches ", array.at(lang::offset_of(store.place)), " on ",
                  line_of(span_of(writer.site), site),
                  ", and spreads to whatever is computed from that. Follow the operands back, or "
                  "test for this case first. If it is meant, write it as `INFINITY` or `NAN`."));
    findings().raise(
        {.kind = FindingKind::NonFinite, .span = span_of(site), .severity = Severity::Warning},
        first.actor, [&] { return draft; });
  }

  std::vector<BirthMarks> slots_;
  BirthMarks* marks_ = nullptr;           // of the block that is running
  std::vector<machine::NonFinite> made_;  // these two by the instruction that is running
  std::vector<Touch> touches_;
  bool found_ = false;         // in this launch
  bool found_before_ = false;  // in any
};

}  // namespace

std::unique_ptr<Check> make_non_finite_check(Findings& findings) {
  return std::make_unique<NonFiniteCheck>(findings);
}

}  // namespace warpwalk::analysis
