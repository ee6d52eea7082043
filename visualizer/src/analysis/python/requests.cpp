#include "analysis/python/requests.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

namespace warpwalk::analysis::python {
namespace {

using lang::HostCall;
using lang::python::malformed;
using nlohmann::json;

HostCall::Pointer pointer_from(const json& written) {
  return {written.at("buffer"), written.at("offset")};
}

HostCall::Invoke invoke_from(const json& request) {
  HostCall::Invoke invoke;
  for (const json& each : request.at("arguments")) {
    if (each.is_number_integer()) {
      invoke.arguments.emplace_back(each.get<uint64_t>());
    } else if (each.contains("kernel")) {
      invoke.arguments.emplace_back(lang::function_address(each.at("kernel")));
    } else if (each.empty()) {
      invoke.arguments.emplace_back(HostCall::Out{});
    } else {
      invoke.arguments.emplace_back(pointer_from(each));
    }
  }
  return invoke;
}

HostCall::Allocate allocate_from(const json& request) {
  static constexpr std::array<std::string_view, 4> kMemories{"host", "pinned", "device", "managed"};
  const size_t memory =
      std::ranges::find(kMemories, request.at("memory").get<std::string>()) - kMemories.begin();
  if (memory == kMemories.size()) malformed("memory");
  return {static_cast<HostCall::Allocate::Memory>(memory), request.at("size"), request.at("name")};
}

HostCall::Report report_from(const json& request) {
  const std::span kinds = lang::finding_kinds();
  const auto kind =
      std::ranges::find(kinds, request.at("kind").get<std::string>(), &lang::FindingKindInfo::name);
  if (kind == kinds.end()) malformed("kind");
  const Message message = message_from(request.at("message"));
  return {static_cast<lang::FindingKind>(kind - kinds.begin()), message, message.advice()};
}

HostCall::Action action_from(const json& request, std::string bytes) {
  const std::string op = request.at("op");
  if (op == "call" || op == "launch") return invoke_from(request);
  if (op == "allocate") return allocate_from(request);
  if (op == "report") return report_from(request);
  if (op == "clock") return HostCall::ReadClock{};
  if (op == "exit") return HostCall::Exit{request.at("status")};
  if (op == "print") return HostCall::Print{request.at("channel") == "error", std::move(bytes)};
  if (op == "write_file") return HostCall::SaveFile{request.at("name"), std::move(bytes)};
  const HostCall::Pointer pointer = pointer_from(request.at("pointer"));
  if (op == "describe") return HostCall::Reshape{pointer, request.at("shape")};
  if (op == "release") return HostCall::Release{pointer};
  if (op == "write") return HostCall::Write{pointer, std::move(bytes)};
  if (op == "read") return HostCall::Read{pointer, request.at("size")};
  malformed(op);
}

}  // namespace

HostCall call_from(const json& request, std::string bytes, lang::python::GrowingProgram& program) {
  HostCall call{.action = action_from(request, std::move(bytes))};
  lang::python::GrowingProgram::Site site{.span = program.span_from(request.value("site", json())),
                                          .called = request.value("called", ""),
                                          .native = request.value("native", ""),
                                          .kernel = request.value("kernel", lang::kNone)};
  if (auto* invoke = std::get_if<HostCall::Invoke>(&call.action)) {
    site.arguments = invoke->arguments.size();
    if (site.kernel != lang::kNone && site.arguments < lang::kLaunchArguments) malformed("launch");
    invoke->cooperative = program.is_cooperative(site.kernel);
  }
  call.site = program.add_site(site);
  return call;
}

Message message_from(const json& written) {
  static std::set<std::string> names;  // a message only refers to those of its arguments
  Message::Node node{.id = written.at("id")};
  for (const auto& [name, value] : written.at("arguments").items()) {
    text::Value& held = node.arguments.emplace_back(*names.insert(name).first).value;
    if (value.is_object()) {
      held = message_from(value);
    } else if (value.is_number_unsigned()) {
      held = value.get<uint64_t>();
    } else if (value.is_number_integer()) {
      held = value.get<int64_t>();
    } else {
      held = value.is_string() ? value.get<std::string>() : value.dump();
    }
  }
  return Message::of(std::move(node));
}

}  // namespace warpwalk::analysis::python
