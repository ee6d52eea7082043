// Runs device code: the interpreter with 32 lanes, one warp at a time.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "machine/bindings.h"
#include "machine/datapath.h"
#include "machine/warp/memory_unit.h"
#include "machine/warp/paths.h"
#include "machine/warp/strided_loop.h"
#include "machine/warp/uniform_unit.h"
#include "machine/warp/warp_call.h"
#include "machine/world.h"

namespace warpwalk::machine {

class WarpRunner {
 public:
  explicit WarpRunner(World& world) : world_(world), datapath_(world), memory_(world) {}

  // Before each launch, since a script's program grows.
  void take_up_new_code();

  // Puts every lane at the start of the kernel.
  void start(WarpState& warp);
  // Runs until no lane can go on, or until `requests` memory requests were made. Returns false if
  // the slice ran out first; the same call then carries on.
  bool run(WarpState& warp, uint64_t& requests);
  // Lets go the warps of a block, whose lanes are all at a barrier or gone.
  void release_barrier(std::span<WarpState> warps);
  // The first of those lanes that are at the grid's barrier, if any is.
  [[nodiscard]] std::optional<Actor> find_grid_barrier(std::span<const WarpState> warps) const;
  void release_locals(WarpState& warp);

  [[nodiscard]] Actor actor_of(const WarpState& warp, const Path& path) const {
    return {&warp, path.lanes, site_in(warp, path, path.pc)};
  }
  // What has been counted since the last call.
  std::vector<SiteCounts> take_counts();

 private:
  using Code = Decoded<kWarpSize>;
  using Registers = Datapath<kWarpSize>;

  // What becomes of the running path after an instruction.
  enum class Next : uint8_t { Continue, Reconsider, Pause };

  // The case of `follow` that runs an instruction.
  enum class Form : uint8_t {
    Move,
    Add,
    Sub,
    Mul,
    Shl,
    Subscript,
    Index,
    Convert,
    Flop,
    Fused,
    OtherArithmetic,
    Builtin,
    Access,
    Jump,
    Loop,  // a Branch that may close a StridedLoop
    Rarer
  };

  // In a library's own kernel, the learner's innermost instruction is the call that launched it.
  [[nodiscard]] Pc site_in(const WarpState& warp, const Path& path, Pc pc) const {
    if (!datapath_.code()[pc].has(lang::kLibrary)) return pc;
    return path.calls.empty() ? warp.block->launch->site : path.calls.back().site;
  }

  // runner.cpp
  [[nodiscard]] Form form_of(const lang::Instruction& instruction) const;
  bool follow(WarpState& warp, Path& path, uint64_t& requests);
  void compute_otherwise(const WarpState& warp, const Path& path, const Frame& frame);
  void compute_in_lanes(const WarpState& warp, const Path& path, const Code& instruction,
                        const Frame& frame);
  [[nodiscard]] bool fuse(const Code& instruction, const Frame& frame) const;
  LaneMask decide_in_lanes(const WarpState& warp, const Path& path, const Frame& frame);
  void trace_simple(const WarpState& warp, const Path& path, const Frame& frame,
                    LaneMask taken) const;
  LaneMask trace_jump(const WarpState& warp, const Path& path, const Frame& frame,
                      LaneMask taken) const;
  std::optional<Next> execute_rarer(WarpState& warp, Path& path, SiteCounts& counts,
                                    uint64_t& requests);
  Next jump(WarpState& warp, Path& path, const Code& instruction, LaneMask taken);
  void run_laps(WarpState& warp, Path& path, Pc branch, uint64_t& requests);
  StridedLoop* loop_at(Pc branch);
  bool gives_way(WarpState& warp, Path& path, Pc from);
  static void split(WarpState& warp, const Path& path, Pc pc, LaneMask lanes);
  Next enter(WarpState& warp, Path& path, const Actor& actor);
  Next leave(WarpState& warp, Path& path, const Actor& actor);
  void launch_children(const Code& instruction, const Frame& frame, const Actor& actor);
  void check_stack(const Path& path, const lang::Call& call, const Actor& actor);
  void open_frame(WarpState& warp, size_t end);
  [[nodiscard]] Frame frame_at(WarpState& warp, uint32_t base) const {
    return {&warp.registers[base], &warp.shapes[base], datapath_.constants(), uniform_.constants()};
  }
  void read_thread_index(const WarpState& warp, const Code& instruction, const Frame& frame) const;
  Allocation& local_of(WarpState& warp, const Path& path, const Actor& actor);
  void declare(WarpState& warp, const Path& path, const Actor& actor);
  [[nodiscard]] bool is_traced() const { return !world_.subscribers->steps.empty(); }
  [[nodiscard]] static Step step_of(const WarpState& warp, const Path& path, const Actor& actor);
  void trace(const Step& step) const;

  // builtin_calls.cpp
  [[nodiscard]] const Binding& binding_at(Pc pc) const;
  [[nodiscard]] const lang::Call& call_at(Pc pc) const;
  [[nodiscard]] const WarpRegister& argument(const WarpState& warp, const Path& path,
                                             size_t index) const;
  Next call_builtin(WarpState& warp, Path& path, const Actor& actor);
  void run_alone(WarpState& warp, Path& path, const Actor& actor, WarpCall::Vote vote);
  void finish_call(WarpState& warp, Path& path, const WarpCall& call);
  bool release_exchanges(WarpState& warp, bool insist);
  void exchange(WarpState& warp, LaneMask meeting);
  [[nodiscard]] LaneMask lanes_named_by(const WarpState& warp, const Path& path) const;

  World& world_;
  std::vector<Binding> bindings_;
  Registers datapath_;
  UniformUnit uniform_;
  MemoryUnit memory_;
  Active<kWarpSize> active_;
  std::vector<Form> forms_;         // by pc
  std::vector<SiteCounts> counts_;  // by site
  std::vector<Pc> counted_;
  std::map<Pc, StridedLoop> loops_;             // by their jumps back
  std::vector<const WarpRegister*> arguments_;  // of the built-in that is running
  std::vector<WarpRegister> gathered_;          // and their home, if its lanes have met
};

}  // namespace warpwalk::machine
