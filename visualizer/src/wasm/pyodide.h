// Runs scripts through the `runPython` that the module's host gave it.
#pragma once

#include "scene/session/protocol.h"

namespace warpwalk::wasm {

// For the request that this session is about to serve.
void use_pyodide(scene::Protocol& protocol);

}  // namespace warpwalk::wasm
