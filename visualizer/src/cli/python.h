// The Python at the other end of the command's pipes. python/warpwalk/connection.py has the format.
#pragma once

#include <memory>

#include "analysis/python/interpreter.h"

namespace warpwalk::cli {

// The `python3` on PATH, or the one that WARPWALK_PYTHON names.
std::unique_ptr<analysis::python::Interpreter> start_python();
// The one that started the command. The run's own output then goes to standard error.
std::unique_ptr<analysis::python::Interpreter> meet_client();

}  // namespace warpwalk::cli
