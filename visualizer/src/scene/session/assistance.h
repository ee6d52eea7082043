// The answers to an editor's questions. They leave the session's run and picture alone.
#pragma once

#include "lang/compile.h"
#include "scene/schema/calls.h"

namespace warpwalk::scene::assistance {

schema::Problems check(const lang::CompileOptions& program);
schema::KnownNames complete(const lang::CompileOptions& program, const schema::AtCaret& request);
schema::KnownNames describe(const lang::CompileOptions& program, const schema::AtCaret& request);

}  // namespace warpwalk::scene::assistance
