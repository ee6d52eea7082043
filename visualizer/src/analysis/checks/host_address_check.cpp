// Addresses that mean the same on both sides here, and not on a GPU. There, each side has its own
// literals, constants and code.
#include "analysis/checks/checks.h"

namespace warpwalk::analysis {
namespace {

using machine::Allocation;
using machine::Space;

class HostAddressCheck final : public Check {
 public:
  using Check::Check;

  void on_launch_begin(const machine::Launch& launch) override {
    if (launch.is_child()) return;
    const lang::Function& kernel = program().functions[launch.kernel];
    for (size_t index = 0; index < kernel.parameters && index < launch.arguments.size(); ++index) {
      const lang::Variable& parameter = kernel.variables[index];
      if (program().types[parameter.type].kind != lang::Type::Kind::Pointer) continue;
      const Allocation* target = machine().memory().find(launch.arguments[index]);
      if (const lang::Function* function = named_function(launch, index)) {
        raise(launch.site,
              msg("access-host-function",
                  {{"kernel", kernel_of(launch)}, {"function", text::excerpt(function->name)}}));
      } else if (target != nullptr && target->space == Space::Literal) {
        raise(launch.site,
              msg("access-host-constant",
                  {{"kernel", kernel_of(launch)}, {"parameter", text::excerpt(parameter.name)}}));
      }
    }
  }

 private:
  // The function that a launch names as this argument. One in a variable may be the device's.
  [[nodiscard]] const lang::Function* named_function(const machine::Launch& launch,
                                                     size_t index) const {
    const uint64_t number = launch.arguments[index] - lang::function_address(0);
    const lang::Instruction& code = program().code[launch.site];
    if (number >= program().functions.size() || code.op != lang::Op::Launch) return nullptr;
    const auto& arguments = program().calls[code.imm].arguments;
    const bool named = lang::is_constant(arguments[lang::kLaunchArguments + index].operand);
    return named ? &program().functions[number] : nullptr;
  }

  void raise(lang::Pc site, const Message& message) {
    findings().raise({.kind = FindingKind::WrongMemorySpace, .span = span_of(site)},
                     {.message = message});
  }
};

}  // namespace

std::unique_ptr<Check> make_host_address_check(Findings& findings) {
  return std::make_unique<HostAddressCheck>(findings);
}

}  // namespace warpwalk::analysis
