// Speaks to a Protocol as a page does, for tests.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "scene/session/protocol.h"

namespace warpwalk::testing {

// Sends a request, and then advances until the work is done.
inline nlohmann::json ask(scene::Protocol& protocol, const nlohmann::json& request) {
  using nlohmann::json;
  json reply = json::parse(protocol.request(request.dump()));
  while (reply.contains("progress")) reply = json::parse(protocol.request(R"({"op": "advance"})"));
  return reply;
}

inline nlohmann::json load_request(const std::string& source, const char* options = "{}") {
  using nlohmann::json;
  return {{"op", "load"},
          {"files", json::array({{{"name", "test.cu"}, {"text", source}}})},
          {"options", json::parse(options)}};
}

}  // namespace warpwalk::testing
