// Reading the host's registers, slots and globals.
#include "analysis/trace/host_variables.h"

#include <algorithm>
#include <span>
#include <string>

namespace warpwalk::analysis {
namespace {

constexpr size_t kLongestStringShown = 60;

class HostReader final : public ValueFormatter {
 public:
  HostReader(const machine::Machine& machine, const machine::HostStep& step)
      : ValueFormatter(machine.program()),
        memory_(machine.memory()),
        stack_(machine.host_stack()),
        step_(step) {}

  [[nodiscard]] VariableValue read(const lang::Variable& variable) const {
    using Home = lang::Variable::Home;
    const lang::Type* type = &program().types[variable.type];
    VariableValue reading{.name = variable.name, .type = type->name, .text = msg("trace-unset")};
    if (type->kind == lang::Type::Kind::Reference) type = &program().types[type->element];
    if (variable.home == Home::Constant) {
      show(reading, *type, program().constants[variable.index & ~lang::kConstant]);
    } else if (variable.home == Home::Global) {
      show_object(reading, *type, lang::global_address(variable.index));
    } else if (variable.home == Home::Slot) {
      if (const machine::Allocation* slot = stack_.slots[step_.first_slot + variable.index])
        show_object(reading, *type, slot->address());
    } else if (const auto& held = stack_.registers[step_.base + variable.index];
               held.tainted == 0) {
      const auto bits = held.value.get<uint64_t>(0);
      if (variable.home == Home::Register) show(reading, *type, bits);
      if (variable.home == Home::Indirect) show_object(reading, *type, bits);
    }
    return reading;
  }

 private:
  // A container is shown as its elements.
  void show_object(VariableValue& reading, const lang::Type& type,
                   lang::Address address) const override {
    if (type.container == lang::Type::Container::String) {
      if (const auto data = load(address, lang::Scalar::U64))
        reading.text = data->bits == 0 ? text::verbatim("\"\"") : string_at(data->bits);
      return;
    }
    if (type.container != lang::Type::Container::Vector)
      return ValueFormatter::show_object(reading, type, address);
    const auto data = load(address + type.fields[0].offset, lang::Scalar::U64);
    const auto size = load(address + type.fields[1].offset, lang::Scalar::U64);
    if (!data || !size) return;
    const lang::Type& element = program().types[program().types[type.fields[0].type].element];
    reading.text =
        size->bits == 0 ? text::verbatim("{}") : elements_text(element, data->bits, size->bits);
  }

  [[nodiscard]] std::optional<Number> load(lang::Address address,
                                           lang::Scalar type) const override {
    const machine::Allocation* allocation = memory_.find(address);
    if (allocation == nullptr || !allocation->live || !machine::host_can_touch(allocation->space))
      return std::nullopt;
    return number_in(*allocation, lang::offset_of(address), type);
  }

  // The host cannot read device memory, so the debugger shows none of it here either.
  [[nodiscard]] Message pointer_text(const lang::Type& type, lang::Address address) const override {
    if (address == 0) return text::verbatim(program().language->null_word);
    const machine::Allocation* allocation = memory_.find(address);
    if (allocation == nullptr || type.kind != lang::Type::Kind::Pointer)
      return msg("trace-address");
    if (!allocation->live) return msg("trace-freed-memory");
    if (!machine::host_can_touch(allocation->space)) return msg("trace-device-memory");
    const lang::Type& element = program().types[type.element];
    const int64_t offset = lang::offset_of(address);
    if (element.kind != lang::Type::Kind::Scalar || !allocation->holds(offset, element.size))
      return msg("trace-address");
    if (element.scalar == lang::Scalar::I8) return string_at(address);
    const uint64_t count = (allocation->size - offset) / element.size;
    return msg("trace-points-at", {{"values", elements_text(element, address, count)}});
  }

  [[nodiscard]] Message string_at(lang::Address address) const {
    std::string shown = "\"";
    for (size_t at = 0; at < kLongestStringShown; ++at) {
      const std::optional<Number> letter = load(address + at, lang::Scalar::U8);
      if (!letter) break;
      if (letter->bits == 0) return text::verbatim(shown + '"');
      shown += static_cast<char>(letter->bits);
    }
    return text::verbatim(shown + "…\"");
  }

  const machine::Memory& memory_;
  machine::HostStack stack_;
  machine::HostStep step_;
};

}  // namespace

std::vector<VariableValue> host_variables(const machine::Machine& machine,
                                          const machine::HostStep& step, std::string_view name) {
  const lang::Program& program = machine.program();
  const lang::Function& function = program.functions[program.origins[step.pc].function];
  const lang::Pc end = program.statement_at(step.pc).end;
  const auto origins = std::span(program.origins).subspan(step.pc, end - step.pc);
  const HostReader reader(machine, step);
  const auto wanted = [&](const std::string& own) {
    return name.empty() ? !own.empty() : own == name;
  };

  std::vector<VariableValue> readings;
  for (uint32_t index = 0; index < function.variables.size(); ++index) {
    const lang::Variable& variable = function.variables[index];
    // A constant has no code of its own, so its scope seems to begin with the statement before.
    const bool folded = variable.home == lang::Variable::Home::Constant;
    if (!wanted(variable.name) || variable.begin > (folded ? step.pc : end) ||
        step.pc >= variable.end)
      continue;
    std::erase_if(readings,
                  [&](const VariableValue& outer) { return outer.name == variable.name; });
    readings.push_back(reader.read(variable));
    readings.back().changed =
        variable.begin > step.pc || std::ranges::count(origins, index, &lang::Origin::variable) > 0;
  }
  for (uint32_t index = 0; index < program.globals.size(); ++index) {
    const lang::Global& global = program.globals[index];
    const auto holds_it = [&](const lang::Function& some) {
      return some.span.contains(global.span);
    };
    if (!wanted(global.name) || global.storage != lang::Storage::Host ||
        global.type == lang::kNone || program.sources.file(global.span.file).library ||
        std::ranges::count(readings, global.name, &VariableValue::name) > 0 ||
        std::ranges::any_of(program.functions, holds_it))
      continue;
    readings.push_back(reader.read({.name = global.name,
                                    .type = global.type,
                                    .home = lang::Variable::Home::Global,
                                    .index = index}));
  }
  return readings;
}

}  // namespace warpwalk::analysis
