// The compiler's output: typed register code, and the tables that explain it to a person.
//
// A scalar whose address is never taken lives in a register. Everything else lives in memory, as
// a Global or in one of its function's local slots. An aggregate is passed as a pointer to a copy
// that the caller owns, and returned through a pointer in the first parameter; `this` comes next.
// A kernel's aggregate parameter points at read-only bytes that all threads share, so the kernel
// copies it to a slot before anything may change it.
//
// Code is laid out in source order: a loop's step follows its body, and the place where branches
// meet follows all of them. The machine runs the lanes that are furthest behind, so this is what
// brings diverged lanes together again.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "lang/instruction.h"
#include "lang/language.h"
#include "lang/source.h"
#include "lang/source_map.h"
#include "lang/symbols.h"

namespace warpwalk::lang {

struct Script;

struct Argument {
  Operand operand = kNone;
  Scalar scalar = Scalar::I32;  // after the default promotions, if it is a variadic one
  TypeId type = kNone;
  Span span = {};
  Root root = {};  // in device code only
};

struct Call {
  uint32_t callee = kNone;
  std::vector<Argument> arguments;
  uint64_t frame_bytes = 0;  // in recursion on the device: the least stack that the caller keeps
  Pc landing = kNone;        // where the caller goes on if an exception comes out of the call
  bool in_try = false;       // and whether a handler of its own is then to come
};

struct Program {
  const Language* language = nullptr;
  Sources sources;
  std::vector<Instruction> code;
  std::vector<Origin> origins;      // one for each instruction
  std::vector<uint64_t> constants;  // bit patterns; one of 32 bits or fewer is in the low half
  std::vector<Statement> statements;
  std::map<Span, Expression> expressions;
  std::vector<Call> calls;
  std::vector<Function> functions;
  std::vector<Global> globals;
  std::vector<DynamicArray> dynamic_arrays;
  uint16_t hoisting_loops = 0;  // they are numbered from 1
  std::vector<Type> types;
  std::deque<std::string> natives;  // unqualified names from `extern "native"`
  std::deque<std::string> inlined;  // the prelude's inlined functions, as in Function::path

  // int (int argc, char** argv): initialises globals, calls main, and destroys them. It is
  // library code, and so is anything else that the learner did not write.
  uint32_t entry = kNone;
  std::shared_ptr<const Script> script;  // in place of an entry: see script.h

  // The function that the source calls here, inlined or not. Empty if there is none by name.
  [[nodiscard]] std::string_view called_at(Pc pc) const;
  // What the machine knows it by, which in Python is not the learner's name: `atomicAdd`.
  [[nodiscard]] std::string_view builtin_at(Pc pc) const;
  // The learner's name with its scopes, as in Function::path. Empty for a native.
  [[nodiscard]] std::string_view path_called_at(Pc pc) const;
  // A kernel's name, or for a stand-in, that of the library's function which is called at `site`.
  [[nodiscard]] std::string_view launch_name(uint32_t kernel, Pc site) const;
  [[nodiscard]] const Statement& statement_at(Pc pc) const {
    return statements[origins[pc].statement];
  }

  // These take the span of an Origin or an Argument. Library code has expressions of form Other.
  [[nodiscard]] const Expression& expression_at(Span span) const;
  [[nodiscard]] std::string_view name_of(Span span) const { return expression_at(span).name; }
  [[nodiscard]] bool same_expression(Span a, Span b) const;
};

}  // namespace warpwalk::lang
