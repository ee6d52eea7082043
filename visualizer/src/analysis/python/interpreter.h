// The Python that runs a script: a process beside the command, or Pyodide beside the module.
#pragma once

#include <functional>
#include <memory>

namespace warpwalk::analysis::python {

class Link;

class Interpreter {
 public:
  Interpreter() = default;
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;
  virtual ~Interpreter() = default;

  // The link is not busy. This passes its reply on, and brings it the next request if that comes
  // soon. One that cannot pause a script runs all of it instead, with Link::work.
  virtual void take_turn(Link& link) = 0;
  virtual void finish(Link& /*link*/) {}  // the run is over
};

// Each edge says how it starts one.
using Starter = std::function<std::unique_ptr<Interpreter>()>;
Starter& starter();

}  // namespace warpwalk::analysis::python
