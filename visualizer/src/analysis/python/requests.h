// Reads what python/warpwalk/driver.py writes. Each throws if the JSON is not as it should be.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "lang/python/growing_program.h"
#include "lang/script.h"

namespace warpwalk::analysis::python {

// The program gains its site.
lang::HostCall call_from(const nlohmann::json& request, std::string bytes,
                         lang::python::GrowingProgram& program);
Message message_from(const nlohmann::json& written);

}  // namespace warpwalk::analysis::python
