// The first NaN or infinity that a launch makes and leaves in global memory. Many do no harm, as
// in 1 / (1 + expf(-x)), so each is followed from where it is made. A block is followed step by
// step only once it has made one.
#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "analysis/checks/checks.h"
#include "text/numbers.h"

namespace warpwalk::analysis {
namespace {

// Where such a value was made. Whatever holds the value is tainted with it.
struct TaintSource {
  machine::NonFinite event;                  // its warp stays valid for as long as its block runs
  std::shared_ptr<const TaintSource> cause;  // the infinity that a NaN was made from
};
using Taint = std::shared_ptr<const TaintSource>;

// A store of such a value to global memory.
struct GlobalStore {
  machine::Actor writer;
  const machine::Allocation* allocation = nullptr;
  uint64_t place = 0;
  uint32_t bytes = 0;
  Taint taint;
};

// The registers and bytes of one block that hold a value which the block made.
class TaintMap {
 public:
  static uint64_t in_register(const machine::Warp& warp, uint32_t index, uint32_t lane) {
    return uint64_t{index} * machine::kMaxWarps * machine::kWarpSize + warp.thread(lane);
  }
  static uint64_t in_memory(const machine::Access& access, uint32_t lane) {
    const machine::Allocation& allocation = *access.allocation;
    const uint64_t own = allocation.space == machine::Space::Local ? lane * allocation.size : 0;
    return allocation.address() + own + access.offsets[lane];
  }

  [[nodiscard]] Taint at(uint64_t place) const {
    const auto found = taints_.find(place);
    return found == taints_.end() ? nullptr : found->second;
  }
  void set(uint64_t place, Taint taint) {
    if (taint == nullptr) {
      taints_.erase(place);
    } else {
      taints_[place] = std::move(taint);
    }
  }
  [[nodiscard]] bool empty() const { return taints_.empty(); }

  bool followed = false;
  std::vector<GlobalStore> stores;  // the block may still replace them with good values

 private:
  std::unordered_map<uint64_t, Taint> taints_;
};

Message float_text(double number) {
  constexpr int kDigits = 6;
  if (std::isinf(number)) return msg(number < 0 ? "numeric-minus-infinity" : "numeric-infinity");
  return text::verbatim(text::significant(number, kDigits));
}

class NonFiniteCheck final : public Check {
 public:
  using Check::Check;

  [[nodiscard]] unsigned interests(const machine::Block& block) const override {
    const bool followed = !found_ && block.slot < slots_.size() && slots_[block.slot].followed;
    return followed ? kSteps | kAccesses | kLocalAccesses : 0;
  }

  void on_launch_begin(const machine::Launch& launch) override {
    slots_.resize(std::min<size_t>(slots_.size(), launch.first_slot));
    found_ = false;
  }
  void on_block_end(const machine::Block& block) override {
    if (block.slot >= slots_.size()) return;
    const TaintMap taints = std::exchange(slots_[block.slot], {});
    for (const GlobalStore& store : taints.stores) {
      if (!found_ && taints.at(store.place) == store.taint) report(store);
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
      touches_.push_back({TaintMap::in_memory(access, lane), lane, access.width,
                          access.kind != machine::AccessKind::Load,
                          in_device_memory ? access.allocation : nullptr});
    });
  }

  void on_step(const machine::Step& step) override {
    if (found_) return;
    taints_ = &slots_[step.actor.warp->block->slot];
    if (!taints_->empty() || !made_.empty()) propagate(step);
    made_.clear();
    touches_.clear();
  }

 private:
  // Taints are kept for every two bytes, since a `half` has no more.
  static constexpr uint32_t kTaintBytes = 2;

  // One lane's part in an access of the instruction that is running.
  struct Touch {
    uint64_t place = 0;
    uint32_t lane = 0;
    uint32_t width = 0;
    bool writes = false;
    const machine::Allocation* global = nullptr;
  };

  static bool is_not_finite(double number) { return !std::isfinite(number); }

  [[nodiscard]] Taint taint_of(const machine::Step& step, lang::Operand operand,
                               uint32_t lane) const {
    if (operand >= lang::kConstant) return nullptr;
    return taints_->at(TaintMap::in_register(*step.actor.warp, step.base + operand, lane));
  }

  void propagate(const machine::Step& step) {
    using lang::Op;
    const lang::Instruction& code = program().code[step.pc];
    const auto set = [&](uint32_t index, uint32_t lane, Taint taint) {
      taints_->set(TaintMap::in_register(*step.actor.warp, index, lane), std::move(taint));
    };
    machine::PerLane<Taint> results;
    propagate_in_memory(step, results);
    machine::for_each_lane(step.actor.lanes, [&](uint32_t lane) {
      if (code.op == Op::Call) {
        uint32_t parameter = step.other_base;
        for (const lang::Argument& argument : program().calls[code.imm].arguments) {
          set(parameter++, lane, taint_of(step, argument.operand, lane));
        }
      } else if (code.op == Op::Return) {
        if (step.call != lang::kNone && program().code[step.call].dst != lang::kNone)
          set(step.other_base + program().code[step.call].dst, lane, taint_of(step, code.a, lane));
      } else if (code.op != Op::Load && code.dst != lang::kNone) {
        results[lane] = passed_on(step, lane);
      }
    });
    if (code.op == Op::Call || code.dst == lang::kNone) return;
    for (const machine::NonFinite& event : made_) {
      Taint& result = results[machine::first_lane(event.actor.lanes)];
      result = std::make_shared<const TaintSource>(TaintSource{event, std::move(result)});
    }
    machine::for_each_lane(step.actor.lanes,
                           [&](uint32_t lane) { set(step.base + code.dst, lane, results[lane]); });
  }

  // The taint that an instruction's result takes from its operands.
  [[nodiscard]] Taint passed_on(const machine::Step& step, uint32_t lane) const {
    const lang::Instruction& code = program().code[step.pc];
    if (code.op == lang::Op::Move) return taint_of(step, code.a, lane);
    if (step.sources != nullptr)
      return taint_of(step, program().calls[code.imm].arguments[1].operand, (*step.sources)[lane]);
    const machine::Value& result = step.registers[step.base + code.dst].value;
    const bool is_native = code.op == lang::Op::CallNative;
    const bool survives = code.type == lang::Scalar::F32 ? is_not_finite(result.get<float>(lane))
                          : code.type == lang::Scalar::F64
                              ? is_not_finite(result.get<double>(lane))
                              : is_native && code.type == lang::Scalar::U16;  // a half
    if (!survives || code.op == lang::Op::Compare) return nullptr;
    Taint taint = taint_of(step, code.a, lane);
    if (taint == nullptr) taint = taint_of(step, code.b, lane);
    if (!is_native) return taint;
    for (const lang::Argument& argument : program().calls[code.imm].arguments) {
      if (taint == nullptr) taint = taint_of(step, argument.operand, lane);
    }
    return taint;
  }

  // A load puts what it finds in `loaded`. A copy reads each piece just before it writes it.
  void propagate_in_memory(const machine::Step& step, machine::PerLane<Taint>& loaded) {
    const lang::Instruction& code = program().code[step.pc];
    lang::Operand stored = code.op == lang::Op::Store ? code.b : lang::kNone;
    if (code.op == lang::Op::CallNative && !touches_.empty())
      stored = program().calls[code.imm].arguments.back().operand;
    machine::PerLane<uint64_t> sources{};
    for (const Touch& touch : touches_) {
      if (!touch.writes) {
        sources[touch.lane] = touch.place;
        loaded[touch.lane] = taints_->at(touch.place);
        continue;
      }
      for (uint32_t byte = 0; byte < touch.width; byte += kTaintBytes) {
        Taint taint = code.op == lang::Op::Copy ? taints_->at(sources[touch.lane] + byte)
                                                : taint_of(step, stored, touch.lane);
        const uint64_t place = touch.place + byte;
        // An atomic builds on what is there, and a store that changes no taint is no news.
        if (code.op == lang::Op::CallNative && taints_->at(place) != nullptr) continue;
        if (touch.global != nullptr && taint != nullptr && taint != taints_->at(place))
          taints_->stores.push_back({step.actor, touch.global, place, touch.width - byte, taint});
        taints_->set(place, std::move(taint));
      }
    }
  }

  // "1 / 0", "expf(100)"
  [[nodiscard]] Message computation_of(const machine::NonFinite& event) const {
    const lang::Instruction& code = program().code[event.pc];
    const Message first = float_text(event.operands.front());
    if (code.op != lang::Op::CallNative && code.op != lang::Op::Convert) {
      return msg("numeric-operation",
                 {{"left", first},
                  {"operator", program().language->sign_of(code.op, code.type)},
                  {"right", float_text(event.operands.back())}});
    }
    if (code.op == lang::Op::Convert || !lang::is_float(code.type))
      return msg("numeric-narrowing", {{"operand", first}});
    Message arguments = first;
    for (const double operand : std::span(event.operands).subspan(1)) {
      arguments = msg("numeric-arguments", {{"earlier", arguments}, {"last", float_text(operand)}});
    }
    return msg("numeric-call", {{"function", program().natives[program().calls[code.imm].callee]},
                                {"arguments", arguments}});
  }

  void report(const GlobalStore& store) {
    found_ = found_before_ = true;
    const TaintSource& last = *store.taint;
    const machine::NonFinite& first = (last.cause != nullptr ? *last.cause : last).event;
    findings().raise({.kind = FindingKind::NonFinite, .span = span_of(first.actor.site)},
                     first.actor, [&] { return describe(first, store); });
  }

  [[nodiscard]] Description describe(const machine::NonFinite& first,
                                     const GlobalStore& store) const {
    const lang::Pc site = first.actor.site;
    const lang::Span stored = span_of(store.writer.site);
    const ArrayName array = array_of(*store.allocation, store.writer);
    const Element element = array.element(lang::offset_of(store.place), store.bytes);
    Description description{
        .message = msg("numeric-non-finite",
                       {{"expression", quote(span_of(site), msg("finding-an-expression"))},
                        {"result", float_text(first.result)},
                        {"array", array.quoted()}}),
        .advice = msg("numeric-first", {{"first", first_thread(first.actor)},
                                        {"computation", computation_of(first)}}),
        .related = {{stored, msg("numeric-stored-here")}},
        .element = element};
    if (const TaintSource& last = *store.taint; last.cause != nullptr) {
      description.add_paragraph(
          msg("numeric-becomes-nan", {{"line", line_of(span_of(last.event.actor.site), site)},
                                      {"computation", computation_of(last.event)}}));
    }
    description.add_paragraph(
        msg("numeric-spreads", {{"element", element.name}, {"line", line_of(stored, site)}}));
    return description;
  }

  std::vector<TaintMap> slots_;
  TaintMap* taints_ = nullptr;            // of the block that is running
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
