// What the page shows of a harness, and the edits that its form makes to the learner's source.
#pragma once

#include <optional>
#include <string>

#include "scene/schema/calls.h"
#include "scene/session/execution.h"

namespace warpwalk::scene {

schema::Harness harness_reply(const Execution& execution);  // which has one

// The first file, with each correction as a comment. Throws BadRequest if it needs no harness.
std::string corrected(lang::CompileOptions source, const schema::CorrectRequest& request);

// The first file with its host program, if it needs one and one can be written.
std::optional<std::string> with_host_program(const lang::CompileOptions& source,
                                             const std::string& function, harness::Files files);

// Reads one file from this text instead.
void replace_file(lang::CompileOptions& source, const std::string& name, std::string text);

}  // namespace warpwalk::scene
