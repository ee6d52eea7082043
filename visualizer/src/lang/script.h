// A program whose host is a script, which a real interpreter runs. The simulator never sees its
// host code, only the calls that it makes. The program grows by a site for each place that they are
// made from, and by each kernel when it is first launched.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "lang/instruction.h"
#include "lang/source.h"

namespace warpwalk::lang {

// The numbers of a script's first allocations are kept for globals that are yet to come.
constexpr uint32_t kMostScriptGlobals = 1024;

struct HostCall {
  // Buffers count from 1, in the order of their making. Unlike an address, that is the same under
  // any schedule.
  struct Pointer {
    uint32_t buffer = 0;
    uint64_t offset = 0;
  };
  struct Out {};  // a pointer to a word that the callee fills in
  using Argument = std::variant<uint64_t, Pointer, Out>;

  struct Allocate {
    enum class Memory : uint8_t { Host, Pinned, Device, Managed };

    Memory memory = Memory::Host;
    uint64_t size = 0;
    std::string name;
  };
  struct Reshape {
    Pointer array;
    std::vector<uint64_t> shape;
  };
  struct Release {
    Pointer array;
  };
  struct Write {
    Pointer to;
    std::string bytes;
  };
  struct Read {
    Pointer from;
    uint64_t size = 0;
  };
  // Carries out the CallNative or the Launch at the site.
  struct Invoke {
    std::vector<Argument> arguments;
    bool cooperative = false;
  };
  struct ReadClock {};
  struct Print {
    bool is_error = false;
    std::string text;
  };
  struct SaveFile {
    std::string name;
    std::string bytes;
  };
  struct Report {
    FindingKind kind{};
    Message message;
    Message advice;
  };
  struct Exit {
    int status = 0;
  };
  using Action = std::variant<Allocate, Reshape, Release, Write, Read, Invoke, ReadClock, Print,
                              SaveFile, Report, Exit>;

  Pc site = 0;
  Action action;
};

// With these, the machine runs the program again and needs no interpreter.
struct Script {
  std::vector<HostCall> calls;
};

}  // namespace warpwalk::lang
