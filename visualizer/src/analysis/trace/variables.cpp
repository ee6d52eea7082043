// Reading a thread's variables out of its warp's log.
#include "analysis/trace/variables.h"

#include <algorithm>

#include "analysis/trace/dataflow.h"

namespace warpwalk::analysis {
namespace {

class VariableReader final : public ValueFormatter {
 public:
  VariableReader(const Trace& trace, const Statement& after, uint32_t lane)
      : ValueFormatter(*trace.program),
        flow_(trace, trace.warps[after.warp], lane),
        after_(after),
        function_(program().origins[after.pc].function) {}

  // All of them, or only the one with this name.
  [[nodiscard]] std::vector<VariableValue> in_scope(std::string_view name = {}) const {
    std::vector<const lang::Variable*> meant;
    const std::vector<lang::Variable>& variables = program().functions[function_].variables;
    for (uint32_t index = 0; index < variables.size(); ++index) {
      const lang::Variable& variable = variables[index];
      if (!name.empty() && variable.name != name) continue;
      const bool visible = variable.begin <= after_.pc && after_.pc < variable.end;
      if (variable.name.empty() || (!visible && !assigns(index))) continue;
      const auto namesake = std::ranges::find(meant, variable.name, &lang::Variable::name);
      if (namesake != meant.end()) {
        if (is_newer(**namesake, variable)) continue;
        meant.erase(namesake);
      }
      meant.push_back(&variable);
    }
    std::vector<VariableValue> readings;
    for (const lang::Variable* variable : meant) {
      readings.push_back(read(*variable));
      readings.back().changed |= assigns(variable - variables.data());
    }
    return readings;
  }

 private:
  // A name hides an outer one. In Python it may also have a variable for each of its types, and
  // then stands for the one that was assigned last.
  [[nodiscard]] bool is_newer(const lang::Variable& one, const lang::Variable& other) const {
    using Home = lang::Variable::Home;
    if (one.home != Home::Register || other.home != Home::Register) return false;
    const auto age = [&](const lang::Variable& variable) {
      const Definition value = in_register(variable.index);
      return std::pair(value.kind != Definition::Kind::Unknown && !value.unset,
                       value.kind == Definition::Kind::Result ? value.operation + 1 : 0);
    };
    return one.end == other.end && age(one) > age(other);
  }

  [[nodiscard]] bool assigns(uint32_t variable) const {
    for (uint32_t at = after_.first_operation; at < after_.end_operation; ++at) {
      const lang::Origin& origin = flow_.origin(at);
      if (origin.function == function_ && origin.variable == variable && flow_.ran(at)) return true;
    }
    return false;
  }

  [[nodiscard]] Definition in_register(uint32_t index) const {
    return flow_.before(after_.end_operation, after_.base, index);
  }

  [[nodiscard]] std::optional<lang::Address> slot_address(uint32_t slot) const {
    for (uint32_t at = after_.end_operation; at-- > 0;) {
      const lang::Instruction& code = flow_.instruction(at);
      const bool ours =
          flow_.origin(at).function == function_ && flow_.log()[at].base == after_.base;
      if (code.op == lang::Op::Local && code.imm == slot && ours && flow_.ran(at)) {
        return flow_.before(at + 1, after_.base, code.dst).bits;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] VariableValue read(const lang::Variable& variable) const {
    using Home = lang::Variable::Home;
    const lang::Type* type = &program().types[variable.type];
    VariableValue reading{.name = variable.name, .type = type->name, .text = msg("trace-unset")};
    if (type->kind == lang::Type::Kind::Reference) type = &program().types[type->element];
    std::optional<lang::Address> address;
    if (variable.home == Home::Constant) {
      show(reading, *type, program().constants[variable.index & ~lang::kConstant]);
    } else if (variable.home == Home::Register) {
      const Definition value = in_register(variable.index);
      if (value.kind != Definition::Kind::Unknown && !value.unset) {
        show(reading, *type, value.bits);
        if (type->layout != lang::Type::Layout::None) show_array(reading, *type, value.bits);
      }
    } else if (variable.home == Home::Slot) {
      address = slot_address(variable.index);
    } else if (variable.home == Home::Indirect) {
      address = in_register(variable.index).bits;
    } else {
      address = lang::global_address(variable.index);
    }
    if (address) show_object(reading, *type, *address);
    return reading;
  }

  // A Python array. Only the whole of one has a shape that is known here.
  void show_array(VariableValue& reading, const lang::Type& type, lang::Address address) const {
    const std::optional<Cell> cell = array_at(address);
    if (!cell) return;
    const Array& array = flow_.trace().arrays[cell->array];
    if (cell->index != 0 || array.name != reading.name || type.layout != lang::Type::Layout::C) {
      reading.text = msg("python-view-from", {{"cell", flow_.trace().cell_name(*cell)}});
      return;
    }
    const std::vector shape = array.axes.empty() ? std::vector{array.elements} : array.axes;
    reading.text = rows_text(program().types[type.element], address, shape);
  }

  [[nodiscard]] Message pointer_text(const lang::Type& /*type*/,
                                     lang::Address address) const override {
    const Trace& trace = flow_.trace();
    if (address == 0) return text::verbatim(program().language->null_word);
    if (const auto cell = trace.cell_at(address)) return text::verbatim(trace.pointer_to(*cell));
    const machine::Allocation* allocation = trace.start->memory.find(address);
    const bool on_host = allocation != nullptr && allocation->space == machine::Space::Host;
    return msg(on_host ? "trace-host-memory" : "trace-address");
  }

  [[nodiscard]] std::optional<Number> load(lang::Address address,
                                           lang::Scalar type) const override {
    const Trace& trace = flow_.trace();
    uint32_t before = after_.end_operation;
    if (!array_at(address)) {
      if (const auto stored = flow_.stored(address, before)) {
        const lang::Op op = flow_.instruction(stored->operation).op;
        if (op == lang::Op::Zero) return Number{type};
        if (op == lang::Op::Store) return Number{type, flow_.b(stored->operation).bits};
        address = stored->address;
        before = stored->operation;
      }
    }
    if (const std::optional<Cell> cell = array_at(address)) {
      // The last store that the machine had made by then, whichever warp made it.
      const StatementId until = flow_.log()[std::max(before, 1U) - 1].statement;
      const std::span<const Touch> touches = trace.touches(*cell);
      for (auto touch = touches.rbegin(); touch != touches.rend(); ++touch) {
        const Request& request = trace.requests[touch->request];
        if (request.kind == AccessKind::Load || request.statement > until) continue;
        if (const auto value = trace.value(*touch, lang::offset_of(address), type)) return value;
      }
    }
    const machine::Allocation* allocation = trace.start->memory.find(address);
    if (allocation == nullptr || !allocation->live || allocation->space == machine::Space::Shared ||
        allocation->space == machine::Space::Local) {
      return std::nullopt;
    }
    return number_in(*allocation, lang::offset_of(address), type);
  }

  [[nodiscard]] std::optional<Cell> array_at(lang::Address address) const {
    return flow_.trace().cell_at(address, flow_.trace().warps[after_.warp].block);
  }

  Dataflow flow_;
  const Statement& after_;
  uint32_t function_;
};

// The variable nearest to a store's value that the code assigns more than once, with its register.
std::optional<Definition> accumulator(const Dataflow& flow, const Definition& value, int depth) {
  if (value.kind != Definition::Kind::Result || depth == 0) return std::nullopt;
  if (flow.variable(value) != nullptr && flow.reassigned(value)) return value;
  if (flow.instruction(value.operation).op >= lang::Op::Index) return std::nullopt;
  for (const Input& input : flow.inputs(value.operation)) {
    if (const auto found = accumulator(flow, input.definition, depth - 1)) return found;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Number> number_named(const Trace& trace, const Statement& after, uint32_t lane,
                                   std::string_view name) {
  const std::vector<VariableValue> readings = VariableReader(trace, after, lane).in_scope(name);
  return readings.empty() ? std::nullopt : readings.front().number;
}

std::vector<VariableValue> variables(const Timeline& timeline, ThreadId thread, double time) {
  const Trace& trace = timeline.trace();
  const WarpTrace* warp = trace.warp_of(thread);
  if (warp == nullptr) return {};
  const std::span<const StatementId> past = timeline.begun(*warp, time);
  for (auto id = past.rbegin(); id != past.rend(); ++id) {
    // A thread that has left keeps showing what it last held.
    const Statement& statement = trace.statements[*id];
    if (statement.kind == Statement::Kind::Exit) continue;
    if (!machine::has_lane(statement.lanes, thread.lane())) continue;
    std::vector<VariableValue> readings =
        VariableReader(trace, statement, thread.lane()).in_scope();
    const bool just_now = timeline.moment_of(*id) == timeline.at(time).moment;
    for (VariableValue& reading : readings) reading.changed &= just_now;
    return readings;
  }
  const Statement start{.warp = static_cast<uint32_t>(warp - trace.warps.data()),
                        .pc = trace.kernel().begin};
  return VariableReader(trace, start, thread.lane()).in_scope();
}

std::optional<VariableValue> partial_result(const Timeline& timeline, ThreadId thread,
                                            double time) {
  const Trace& trace = timeline.trace();
  const WarpTrace* warp = trace.warp_of(thread);
  if (warp == nullptr || (trace.overview->activity_of(thread) & kWrote) == 0) return std::nullopt;
  const auto result =
      std::find_if(warp->requests.rbegin(), warp->requests.rend(), [&](RequestId id) {
        const Request& request = trace.requests[id];
        return request.kind == AccessKind::Store && !trace.arrays[request.array].shared() &&
               machine::has_lane(request.lanes, thread.lane());
      });
  const Statement* latest = timeline.latest(*warp, time);
  if (result == warp->requests.rend() || latest == nullptr) return std::nullopt;

  const Dataflow flow(trace, *warp, thread.lane());
  const uint32_t store = trace.requests[*result].operation;
  constexpr int kDeepest = 4;
  const std::optional<Definition> sum = accumulator(flow, flow.b(store), kDeepest);
  if (!sum) return std::nullopt;
  const lang::Variable& variable = *flow.variable(*sum);
  const uint32_t base = flow.log()[sum->operation].base;
  const Definition now = flow.before(std::min(latest->end_operation, store), base, sum->operand);
  if (flow.variable(now) != &variable || now.unset) return std::nullopt;
  const lang::Type& type = trace.program->types[variable.type];
  const Number number{type.scalar, now.bits};
  return VariableValue{variable.name, type.name,
                       text::verbatim(number.text(*trace.program->language)), number,
                       now.operation >= latest->first_operation};
}

}  // namespace warpwalk::analysis
