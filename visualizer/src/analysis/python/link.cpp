#include "analysis/python/link.h"

#include <array>
#include <nlohmann/json.hpp>
#include <ranges>
#include <utility>

#include "analysis/python/requests.h"
#include "lang/python/compile.h"

namespace warpwalk::analysis::python {
namespace {

using lang::HostCall;
using nlohmann::json;

std::string text_of(const json& reply) {
  return reply.dump(-1, ' ', false, json::error_handler_t::replace);
}

lang::FindingKind kind_of(const lang::Diagnostic& refusal) {
  return refusal.kind == lang::Diagnostic::Kind::Limit ? lang::FindingKind::Limit
                                                       : lang::FindingKind::CompileError;
}

// A run that is made again prints and saves nothing, and its findings are known.
bool is_repeated(const HostCall::Action& action) {
  return !std::holds_alternative<HostCall::Print>(action) &&
         !std::holds_alternative<HostCall::SaveFile>(action) &&
         !std::holds_alternative<HostCall::Report>(action);
}

}  // namespace

Starter& starter() {
  static Starter start;
  return start;
}

Link::Link(const lang::Compilation& compilation, machine::RunOptions options,
           std::function<void(uint64_t)> run_machine)
    : invocation_(compilation.invocation),
      options_(std::move(options)),
      run_machine_(std::move(run_machine)),
      program_(*compilation.program) {
  post({.action = HostCall::Print{}});  // so that the machine has started before the script does
}

Link::~Link() = default;

machine::Machine::HostMaker Link::host_maker() {
  return [this](machine::World& world) { return machine::script::make_host(world, &mailbox_); };
}

void Link::let_script_run() {
  if (failed_) return post({.action = HostCall::Exit{1}});
  if (interpreter_ == nullptr) interpreter_ = starter()();
  interpreter_->take_turn(*this);
}

void Link::let_script_go() {
  if (interpreter_ != nullptr) std::exchange(interpreter_, nullptr)->finish(*this);
}

void Link::fail(lang::FindingKind kind, const Message& message) {
  failed_ = true;
  post({.action = HostCall::Report{kind, message, message.advice()}});
}

void Link::send(std::string_view request, std::string bytes) {
  Reply& reply = reply_.emplace();
  started_ = true;
  if (ended_) return;
  try {
    const json parsed = json::parse(request);
    if (const std::optional<json> answer = answer_at_once(parsed)) {
      reply.json = text_of(*answer);
    } else {
      post(parsed, std::move(bytes));
    }
  } catch (const lang::Rejection& rejection) {
    const lang::Diagnostic& refusal = rejection.diagnostic;
    const bool at_limit = kind_of(refusal) == lang::FindingKind::Limit;
    post({at_limit ? 0 : program_.add_site({refusal.span}),
          HostCall::Report{kind_of(refusal), refusal.message, refusal.advice}});
  } catch (const std::exception& error) {
    reply.json = text_of({{"error", error.what()}});
  }
}

bool Link::work() {
  constexpr uint64_t kSteps = 1'000'000;
  if (busy()) run_machine_(kSteps);
  return busy();
}

std::optional<Link::Reply> Link::take_reply() {
  std::optional<Reply> reply = std::exchange(reply_, std::nullopt);
  if (!reply || !reply->json.empty()) return reply;
  if (ended_) return Reply{text_of({{"ended", true}}), {}};
  machine::script::Answer& answer = mailbox_.answer;
  return Reply{text_of({{"value", answer.value}, {"words", answer.words}}),
               std::move(answer.bytes)};
}

// Those that do not concern the machine.
std::optional<json> Link::answer_at_once(const json& request) {
  const std::string op = request.at("op");
  if (op == "start") return invocation();
  if (op == "define") return json{{"value", program_.add_kernel(request.at("module"))}};
  if (op == "wording") return json{{"text", message_from(request.at("message")).str()}};
  if (op == "source") {
    return json{
        {"value", program_.add_source(request.at("name"), request.at("text").get<std::string>(),
                                      request.at("library"), request.at("harness"))}};
  }
  if (op == "references") {
    program_.add_references(request.at("uses"), request.at("definitions"));
  } else if (op == "input") {
    reply_.value().bytes = options_.input ? options_.input() : "";
  } else if (op == "read_file") {
    reply_.value().bytes = options_.files.at(request.at("name"));
  } else {
    return std::nullopt;
  }
  return json::object();
}

json Link::invocation() const {
  static constexpr std::array kModes{"run", "check", "harness"};
  const lang::CompileOptions& source = invocation_->options;
  json given{{"script", program()->sources.file(0).name},
             {"text", invocation_->text},
             {"arguments", json::array()},
             {"defines", source.defines},
             {"function", source.function},
             {"files", json::array()},
             {"environment", options_.environment},
             {"mode", kModes[static_cast<size_t>(source.task)]}};
  for (const std::string& argument : options_.arguments | std::views::drop(1))
    given["arguments"].push_back(argument);
  for (const auto& [name, bytes] : options_.files) given["files"].push_back(name);
  if (const std::optional<lang::Harness>& harness = source.harness) {
    given["harness"] = {
        {"name", harness->name}, {"before", harness->before}, {"after", harness->after}};
  }
  return given;
}

void Link::post(const json& request, std::string bytes) {
  const size_t size = bytes.size();
  HostCall call = call_from(request, std::move(bytes), program_);
  exited_ = std::holds_alternative<HostCall::Exit>(call.action);
  if (is_repeated(call.action)) {
    constexpr uint64_t kBytesOfACall = 256;
    bytes_kept_ += kBytesOfACall + size;
    if (bytes_kept_ <= options_.limits.script_bytes) program_.script().calls.push_back(call);
  }
  post(std::move(call));
}

void Link::post(HostCall call) { mailbox_.call = std::move(call); }

}  // namespace warpwalk::analysis::python
