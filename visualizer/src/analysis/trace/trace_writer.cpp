// From the machine's steps to statements, requests and register writes.
#include "analysis/trace/trace_writer.h"

#include <algorithm>

#include "analysis/trace/dataflow.h"
#include "machine/raw.h"

namespace warpwalk::analysis {
namespace {

// A request, and its share of the index that Trace::index_touches builds.
constexpr uint64_t kRequestBytes = sizeof(Request) + 16 * machine::kWarpSize;

bool flagged(const lang::Instruction& code, lang::Flag flag) { return (code.flags & flag) != 0; }

Statement::Kind kind_of(const lang::Program& program, const lang::Statement& source) {
  using Kind = lang::Statement::Kind;
  if (source.kind == Kind::Test) return Statement::Kind::Test;
  const bool in_kernel = program.functions[program.origins[source.begin].function].kernel;
  return in_kernel && source.kind != Kind::Plain ? Statement::Kind::Exit : Statement::Kind::Plain;
}

// Up to 8 of the bytes that each lane loads.
machine::Value bytes_loaded(const machine::Access& access, uint32_t start) {
  machine::Value loaded{};
  const uint8_t* bytes = access.allocation->contents.bytes.data() + start;
  machine::for_each_lane(access.actor.lanes, [&](uint32_t lane) {
    loaded.set(lane, machine::read_bits(bytes + access.offsets[lane], std::min(access.width, 8U)));
  });
  return loaded;
}

}  // namespace

void TraceWriter::begin(const machine::Block& block) {
  const uint64_t threads = block.launch->block.volume();
  const uint32_t warps = block.launch->warps_in_block();
  const auto position = static_cast<uint32_t>(trace_->blocks.size());
  if (block.slot >= slots_.size()) slots_.resize(block.slot + 1, lang::kNone);
  slots_[block.slot] = position;
  trace_->blocks.push_back(
      {block.linear, block.index, static_cast<uint32_t>(states_.size()), warps});
  for (uint32_t warp = 0; warp < warps; ++warp) {
    const uint64_t left = threads - warp * machine::kWarpSize;
    const LaneMask present = left < machine::kWarpSize ? (1U << left) - 1 : machine::kAllLanes;
    trace_->warps.push_back({.block = block.linear, .index = warp, .present = present});
    states_.push_back({.block = position});
  }
}

void TraceWriter::end(const machine::Block& block) {
  if (block_of(block) == lang::kNone) return;
  BlockTrace& ended = trace_->blocks[block_of(block)];
  ended.complete = true;
  for (uint32_t warp = ended.first_warp; warp < ended.first_warp + ended.warps; ++warp) {
    ended.complete &= !states_[warp].full;
    bytes_ += states_[warp].bytes + trace_->warps[warp].log.bytes();
  }
  slots_[block.slot] = lang::kNone;
}

uint32_t TraceWriter::block_of(const machine::Block& block) const {
  return block.slot < slots_.size() ? slots_[block.slot] : lang::kNone;
}

// kNone for a warp that is not being followed.
uint32_t TraceWriter::warp_of(const machine::Actor& actor) const {
  const uint32_t block = block_of(*actor.warp->block);
  if (block == lang::kNone) return lang::kNone;
  const uint32_t warp = trace_->blocks[block].first_warp + actor.warp->index;
  return states_[warp].full ? lang::kNone : warp;
}

// The warp's open statement if these lanes are carrying it on, otherwise a new one. Null if the
// warp has no room for that.
Statement* TraceWriter::statement_for(uint32_t warp, const machine::Actor& actor, bool fresh) {
  WarpTrace& record = trace_->warps[warp];
  WarpState& state = states_[warp];
  const lang::Program& program = *trace_->program;
  const lang::Statement& source = program.statement_at(actor.site);
  if (!fresh && !record.statements.empty()) {
    Statement& open = trace_->statements[record.statements.back()];
    if (open.pc == source.begin && (actor.lanes & ~open.lanes) == 0) return &open;
  }
  if (state.bytes + record.log.bytes() > warp_bytes_) {
    overflowed_ = state.full = true;
    return nullptr;
  }
  state.bytes += sizeof(Statement);
  record.statements.push_back(static_cast<StatementId>(trace_->statements.size()));
  return &trace_->statements.emplace_back(
      Statement{.kind = kind_of(program, source),
                .warp = warp,
                .lanes = actor.lanes,
                .failed = source.loops_back ? actor.lanes : 0,
                .pc = source.begin,
                .span = source.span,
                .line = program.sources.line_number(source.span),
                .depth = state.depth,
                .phase = trace_->blocks[state.block].barriers,
                .base = state.base,
                .first_operation = record.log.size(),
                .end_operation = record.log.size()});
}

void TraceWriter::request(const machine::Actor& actor, const Request& request,
                          const machine::Access* access) {
  const uint32_t warp = warp_of(actor);
  if (warp == lang::kNone) return;
  pending_.push_back(request);
  for (uint32_t start = 0; access != nullptr && start < request.width; start += 8) {
    const uint32_t part = start / 8;
    pending_.back().values[part] = trace_->warps[warp].log.keep(
        access->stored != nullptr ? access->stored[part] : bytes_loaded(*access, start),
        request.lanes, request.width > 4);
  }
}

void TraceWriter::step(const machine::Step& step) {
  const uint32_t warp = warp_of(step.actor);
  const lang::Instruction& code = trace_->program->code[step.pc];
  const lang::Statement& source = trace_->program->statement_at(step.pc);
  const bool learners = !flagged(code, lang::kLibrary);
  if (warp == lang::kNone || (code.op == lang::Op::Jump && !flagged(code, lang::kStatement)))
    return;
  WarpTrace& record = trace_->warps[warp];
  WarpState& state = states_[warp];
  if (learners) {
    state.depth = step.depth;
    state.base = step.base;
  }

  // A barrier's statement was opened when the lanes arrived, and the prelude opens none.
  const bool released = (state.waiting & step.actor.lanes) != 0;
  state.waiting &= ~step.actor.lanes;
  const bool unseen = released || (!learners && pending_.empty() && step.sources == nullptr) ||
                      (source.kind == lang::Statement::Kind::End && step.depth > 0);
  Statement* statement = unseen && !record.statements.empty()
                             ? &trace_->statements[record.statements.back()]
                             : statement_for(warp, step.actor, learners && step.pc == source.begin);
  if (statement == nullptr) {
    pending_.clear();
    return;
  }

  const uint32_t operation =
      record.log.add({step.pc, step.actor.lanes, step.base, record.statements.back()});
  statement->end_operation = operation + 1;
  log_results(record.log, step);
  file_requests(warp);

  if (code.op == lang::Op::Return && step.depth == 0) statement->exited |= step.actor.lanes;
  if (code.op == lang::Op::Branch && learners) {
    if (code.imm > source.end) statement->failed |= step.taken;
    if (code.imm <= source.begin) statement->failed &= ~step.taken;
  }
  if (step.sources != nullptr) {
    statement->shuffle = static_cast<uint32_t>(trace_->shuffles.size());
    Shuffle& shuffle = trace_->shuffles.emplace_back(Shuffle{step.actor.lanes, operation, {}});
    machine::for_each_lane(step.actor.lanes, [&](uint32_t lane) {
      shuffle.sources[lane] = (*step.sources)[lane] % machine::kWarpSize;
    });
  }
}

void TraceWriter::log_results(WarpLog& log, const machine::Step& step) const {
  const lang::Program& program = *trace_->program;
  const lang::Instruction& code = program.code[step.pc];
  const auto wrote = [&](uint32_t base, lang::Operand target, lang::Scalar type) {
    if (target == lang::kNone) return;
    log.wrote(base + target, step.registers[base + target], lang::size_of(type) == 8);
  };
  if (code.op == lang::Op::Call) {
    lang::Operand target = 0;
    for (const lang::Argument& argument : program.calls[code.imm].arguments) {
      wrote(step.other_base, target++, argument.scalar);
    }
  } else if (code.op != lang::Op::Return) {
    wrote(step.base, code.dst, result_type(code));
  } else if (step.call != lang::kNone) {
    wrote(step.other_base, program.code[step.call].dst, code.type);
  }
}

void TraceWriter::file_requests(uint32_t warp) {
  WarpTrace& record = trace_->warps[warp];
  for (Request& request : pending_) {
    const auto id = static_cast<RequestId>(trace_->requests.size());
    request.statement = record.statements.back();
    request.operation = record.log.size() - 1;
    trace_->requests.push_back(request);
    trace_->statements[request.statement].requests.push_back(id);
    record.requests.push_back(id);
    states_[warp].bytes += kRequestBytes;
  }
  pending_.clear();
}

void TraceWriter::arrival(const machine::Actor& actor) {
  const uint32_t warp = warp_of(actor);
  if (warp == lang::kNone) return;
  // Unless the prelude wraps it, the barrier's own instruction has not been announced yet.
  const lang::Instruction& code = trace_->program->code[actor.site];
  const bool fresh = code.op == lang::Op::CallNative && flagged(code, lang::kStatement);
  if (Statement* statement = statement_for(warp, actor, fresh)) {
    statement->kind = Statement::Kind::Barrier;
    states_[warp].waiting |= actor.lanes;
  }
}

void TraceWriter::barrier(const machine::Block& block) {
  if (block_of(block) != lang::kNone) ++trace_->blocks[block_of(block)].barriers;
}

}  // namespace warpwalk::analysis
