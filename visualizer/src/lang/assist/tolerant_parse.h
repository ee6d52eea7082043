// Parses a program as far as one of its tokens, whatever is wrong on the way. The parser stops at
// its first error and skips a template until it is used, so it is given tokens that have neither.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "lang/model/unit.h"
#include "lang/token.h"

namespace warpwalk::lang::assist {

// A parameter of a template around the token. The unit knows it by a stand-in.
struct OpenParameter {
  Span span;                // of its name
  std::string declaration;  // "typename T"
};

struct Reading {
  std::unique_ptr<cxx::Unit> unit;
  std::vector<OpenParameter> parameters;
  const cxx::Scope* scope = nullptr;  // at the token, or the file's if that was not reached
  const cxx::Type* object = nullptr;  // before the `.` or `->` that the token follows
};

// Up to the statement that holds the token, which is left out.
Reading read_up_to(Sources& sources, std::vector<Token> tokens, size_t at);

// With that statement, and as much after it as is valid. It gives only a unit and its parameters.
Reading read_through(Sources& sources, std::vector<Token> tokens, size_t at);

}  // namespace warpwalk::lang::assist
