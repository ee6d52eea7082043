// Finds the shared memory that each kernel reaches, and holds a program to the device's limits.
#pragma once

#include <cstdint>
#include <vector>

#include "lang/bytecode.h"

namespace warpwalk::lang {

struct CallGraph {
  // What a function reaches directly when it runs on the device.
  struct Node {
    std::vector<uint32_t> callees;
    std::vector<uint32_t> globals;
    bool calls_pointer = false;
  };

  std::vector<Node> functions;
  std::vector<uint32_t> pointed_at;  // the functions whose address is taken
};

// Fills in each kernel's `shared`, from this function on. Rejects too much shared or constant
// memory.
void assign_device_memory(Program& program, const CallGraph& graph, uint32_t first);

}  // namespace warpwalk::lang
