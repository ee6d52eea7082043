// The instructions that touch memory, numbered so that one fits in an epoch, with what can be told
// about each from the code around it.
#pragma once

#include <array>
#include <vector>

#include "analysis/races/epoch.h"
#include "analysis/races/load_use.h"
#include "lang/bytecode.h"
#include "machine/events.h"

namespace warpwalk::analysis {

struct AccessSite {
  lang::Pc pc = 0;
  uint64_t line = 0;  // and its file, above it
  machine::AccessKind kind = machine::AccessKind::Load;
  bool is_volatile = false;
  LoadUse use;                // of a volatile load, or of an atomic that observes
  bool guesses = false;       // a load that only prepares an atomicCAS, atomicMin or atomicMax
  bool read_only = false;     // by __ldg or a texture, whose cache sees no write of this launch
  bool observes = false;      // an atomic whose result the program uses
  bool swaps = false;         // atomicCAS or atomicExch
  bool block_scoped = false;  // an atomic such as atomicAdd_block

  // Whether it goes to memory each time, as an access to a flag must.
  [[nodiscard]] bool is_strong() const {
    return is_volatile || kind == machine::AccessKind::Atomic;
  }
  [[nodiscard]] bool tolerates_atomics() const { return is_strong() || guesses; }
};

// Whether two sites are the halves of `x[i] += 1` or `x[i] = x[i] + 1`.
bool is_one_update(const lang::Program& program, const AccessSite& a, const AccessSite& b);

class Sites {
 public:
  SiteId number(const lang::Program& program, const machine::Access& access) {
    return number(program, access.actor.site, access.kind, access.is_volatile, access.pc);
  }
  // `instruction` makes the access. It is in the prelude if `pc` calls a library.
  SiteId number(const lang::Program& program, lang::Pc pc, machine::AccessKind kind,
                bool is_volatile, lang::Pc instruction) {
    if (pc >= numbers_.size()) numbers_.resize(program.code.size());
    SiteId& id = numbers_[pc][is_volatile ? 1 : 0][static_cast<size_t>(kind)];
    if (id == 0) id = add(program, pc, kind, is_volatile, instruction);
    return id;
  }
  const AccessSite& operator[](SiteId id) const { return sites_[id]; }
  [[nodiscard]] bool any_block_scoped() const { return any_block_scoped_; }

 private:
  SiteId add(const lang::Program& program, lang::Pc pc, machine::AccessKind kind, bool is_volatile,
             lang::Pc instruction);

  std::vector<std::array<std::array<SiteId, 3>, 2>> numbers_;  // by pc, volatility and AccessKind
  std::vector<AccessSite> sites_{1};
  bool any_block_scoped_ = false;
};

}  // namespace warpwalk::analysis
