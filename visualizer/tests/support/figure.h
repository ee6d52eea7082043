// Opens a figure of a program given as a string, for tests.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <utility>

#include "scene/session/session.h"

namespace warpwalk::testing {

inline void load_figure(scene::Session& session, std::string source, const char* options = "{}",
                        bool keep = false) {
  session.load({.compile = {.files = {"test.cu"},
                            .read = analysis::reader_of({{"test.cu", std::move(source)}})},
                .run = {.arguments = {"test"}},
                .options = scene::parse_figure_options(nlohmann::json::parse(options), {}),
                .keep = keep});
  session.finish_work();
}

// What a figure opens on, in words.
inline std::string opening_sentence(std::string source, const char* options) {
  scene::Session session;
  load_figure(session, std::move(source), options);
  return session.option_errors().empty() ? session.frame().description
                                         : session.option_errors().front().str();
}

}  // namespace warpwalk::testing
