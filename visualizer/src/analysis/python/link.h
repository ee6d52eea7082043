// Serves the requests of one running script. python/warpwalk/driver.py is the other side.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "analysis/python/interpreter.h"
#include "lang/compile.h"
#include "lang/python/growing_program.h"
#include "machine/machine.h"
#include "machine/script/script_host.h"

namespace warpwalk::analysis::python {

class Link {
 public:
  struct Reply {
    std::string json;
    std::string bytes;
  };

  // `run_machine` takes a number of steps, and calls end() if the run is then over.
  Link(const lang::Compilation& compilation, machine::RunOptions options,
       std::function<void(uint64_t)> run_machine);
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  ~Link();

  // For the run.

  [[nodiscard]] std::shared_ptr<const lang::Program> program() const { return program_.program(); }
  [[nodiscard]] machine::Machine::HostMaker host_maker();
  void let_script_run();  // unless it is busy
  void end() { ended_ = true; }
  void let_script_go();  // once it has ended

  // For the interpreter.

  void send(std::string_view request, std::string bytes);
  [[nodiscard]] bool busy() const { return mailbox_.call && !ended_; }  // with that request
  bool work();                        // for a moment; returns whether it is still busy
  std::optional<Reply> take_reply();  // once it is not
  [[nodiscard]] bool script_started() const { return started_; }
  [[nodiscard]] bool script_exited() const { return exited_; }
  void fail(lang::FindingKind kind, const Message& message);  // the script cannot go on

 private:
  using Site = lang::python::GrowingProgram::Site;

  std::optional<nlohmann::json> answer_at_once(const nlohmann::json& request);
  [[nodiscard]] nlohmann::json invocation() const;
  void post(const nlohmann::json& request, std::string bytes);
  void post(lang::HostCall call);

  std::shared_ptr<const lang::python::Invocation> invocation_;
  machine::RunOptions options_;
  std::function<void(uint64_t)> run_machine_;
  lang::python::GrowingProgram program_;
  machine::script::Mailbox mailbox_;
  std::unique_ptr<Interpreter> interpreter_;
  std::optional<Reply> reply_;  // without its text, until the machine has answered
  uint64_t bytes_kept_ = 0;
  bool started_ = false;
  bool exited_ = false;
  bool failed_ = false;
  bool ended_ = false;
};

}  // namespace warpwalk::analysis::python
