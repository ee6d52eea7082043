#include "machine/bindings.h"

#include <string>

#include "machine/runtime/runtime.h"

namespace warpwalk::machine {
namespace {

void refuse_missing(NativeCall& call) {
  call.unsupported(msg(call.on_device() ? "machine-not-on-device" : "machine-not-on-host",
                       {{"name", call.name()}}));
}

constexpr Native kMissing{"", refuse_missing};

}  // namespace

std::vector<Binding> bind_natives(const lang::Program& program) {
  std::vector<Binding> bindings;
  for (const std::string& name : program.natives) {
    const Native* native = find_runtime_native(name);
    if (native == nullptr) native = find_library_native(name);
    bindings.push_back({native != nullptr ? native : &kMissing, find_warp_builtin(name)});
  }
  return bindings;
}

}  // namespace warpwalk::machine
