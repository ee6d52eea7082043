// From the machine's steps to statements, requests and register writes.
#include "analysis/trace/scribe.h"

#include <algorithm>

#include "analysis/trace/dataflow.h"
#include "machine/raw.h"

namespace warpwalk::analysis {
namespace {

// A request, and its share of the index that Trace::index_touches builds.
constexpr uint64_t kRequestBytes = sizeof(Request) + 16 * machine::kWarpSize;

bool flagged(const lang::Instruction& code, lang::Flag flag) { return (code.flags & flag) != 0; }

// The end of a function that returns nothing, which no statement of the source stands for.
bool closes_function(const lang::Instruction& code) {
  return code.op == lang::Op::Return && code.a == lang::kNone && !flagged(code, lang::kEarly);
}

bool starts_statement(const lang::Instruction& code) {
  return flagged(code, lang::kStatement) || closes_function(code);
}

void widen(lang::Span& span, lang::Span part) {
  if (span.empty()) span = part;
  if (part.empty() || part.file != span.file) return;
  span = {span.file, std::min(span.begin, part.begin), std::max(span.end, part.end)};
}

// An instruction that assigns a variable has the span of the value alone, or of the name alone.
// This takes in the rest of `name = value`.
void widen_to_assignment(lang::Span& span, std::string_view text, std::string_view name) {
  const size_t start = text.substr(0, span.begin).find_last_of(";{}") + 1;
  const size_t sign = text.substr(0, span.begin).find_last_not_of(" \t\n(");
  if (!name.empty() && sign != std::string_view::npos && text[sign] == '=') {
    const size_t found = text.rfind(name, sign);
    if (found != std::string_view::npos && found >= start) span.begin = found;
  }
  int depth = 0;
  for (size_t at = span.begin; at < text.size() && text[at] != ';'; ++at) {
    depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
    if (at >= span.end && (depth < 0 || (depth == 0 && text[at] == ','))) break;
    span.end = std::max<size_t>(span.end, at + 1);
  }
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

void Scribe::begin(const machine::Block& block) {
  const uint64_t threads = block.launch->block.volume();
  const uint32_t warps = block.launch->warps_in_block();
  const auto position = static_cast<uint32_t>(trace_->blocks.size());
  if (block.slot >= slots_.size()) slots_.resize(block.slot + 1, lang::kNone);
  slots_[block.slot] = position;
  trace_->blocks.push_back({block.linear, block.index, static_cast<uint32_t>(pens_.size()), warps});
  for (uint32_t warp = 0; warp < warps; ++warp) {
    const uint64_t left = threads - warp * machine::kWarpSize;
    const LaneMask present = left < machine::kWarpSize ? (1U << left) - 1 : machine::kAllLanes;
    trace_->warps.push_back({.block = block.linear, .index = warp, .present = present});
    pens_.push_back({.block = position});
  }
}

void Scribe::end(const machine::Block& block) {
  if (block_of(block) == lang::kNone) return;
  BlockTrace& ended = trace_->blocks[block_of(block)];
  ended.complete = true;
  for (uint32_t warp = ended.first_warp; warp < ended.first_warp + ended.warps; ++warp) {
    ended.complete &= !pens_[warp].full;
    bytes_ += pens_[warp].bytes + trace_->warps[warp].log.bytes();
  }
  slots_[block.slot] = lang::kNone;
}

uint32_t Scribe::block_of(const machine::Block& block) const {
  return block.slot < slots_.size() ? slots_[block.slot] : lang::kNone;
}

// kNone for a warp that is not being followed.
uint32_t Scribe::warp_of(const machine::Actor& actor) const {
  const uint32_t block = block_of(*actor.warp->block);
  if (block == lang::kNone) return lang::kNone;
  const uint32_t warp = trace_->blocks[block].first_warp + actor.warp->index;
  return pens_[warp].full ? lang::kNone : warp;
}

const Scribe::Place& Scribe::place_of(lang::Pc site) {
  const auto [known, added] = places_.try_emplace(site);
  Place& place = known->second;
  if (!added) return place;
  const lang::Program& program = *trace_->program;
  const lang::Function& function = program.functions[program.origins[site].function];
  place.begin = site;
  while (place.begin > function.begin && !starts_statement(program.code[place.begin]))
    --place.begin;
  place.end = site + 1;
  while (place.end < function.end && !starts_statement(program.code[place.end])) ++place.end;

  std::string_view assigned;
  for (lang::Pc pc = place.begin; pc < place.end; ++pc) {
    const lang::Instruction& code = program.code[pc];
    if (code.op == lang::Op::Jump && pc != place.begin) continue;
    widen(place.span, program.origins[pc].span);
    if (program.origins[pc].variable != lang::kNone)
      assigned = function.variables[program.origins[pc].variable].name;
    const bool leaves = code.imm > place.end || code.imm <= place.begin;
    if (code.op == lang::Op::Branch && leaves) place.kind = Statement::Kind::Test;
    place.loops_back |= code.op == lang::Op::Branch && code.imm <= place.begin;
    if (code.op == lang::Op::Return && function.kernel) place.kind = Statement::Kind::Exit;
  }
  if (closes_function(program.code[place.begin]) || place.span.empty()) {
    place.span = {function.span.file, function.span.end - 1, function.span.end};
  } else if (place.kind == Statement::Kind::Plain) {
    widen_to_assignment(place.span, program.sources.file(place.span.file).text, assigned);
  }
  place.line = program.sources.position(place.span).line;
  return place;
}

// The warp's open statement if these lanes are carrying it on, otherwise a new one. Null if the
// warp has no room for that.
Statement* Scribe::statement_for(uint32_t warp, const machine::Actor& actor, bool fresh) {
  WarpTrace& record = trace_->warps[warp];
  Pen& pen = pens_[warp];
  const Place& place = place_of(actor.site);
  if (!fresh && !record.statements.empty()) {
    Statement& open = trace_->statements[record.statements.back()];
    if (open.pc == place.begin && (actor.lanes & ~open.lanes) == 0) return &open;
  }
  if (pen.bytes + record.log.bytes() > warp_bytes_) {
    overflowed_ = pen.full = true;
    return nullptr;
  }
  pen.bytes += sizeof(Statement);
  record.statements.push_back(static_cast<StatementId>(trace_->statements.size()));
  return &trace_->statements.emplace_back(Statement{.kind = place.kind,
                                                    .warp = warp,
                                                    .lanes = actor.lanes,
                                                    .failed = place.loops_back ? actor.lanes : 0,
                                                    .pc = place.begin,
                                                    .span = place.span,
                                                    .line = place.line,
                                                    .depth = pen.depth,
                                                    .phase = trace_->blocks[pen.block].barriers,
                                                    .base = pen.base,
                                                    .first_operation = record.log.size(),
                                                    .end_operation = record.log.size()});
}

void Scribe::request(const machine::Actor& actor, const Request& request,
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

void Scribe::step(const machine::Step& step) {
  const uint32_t warp = warp_of(step.actor);
  const lang::Instruction& code = trace_->program->code[step.pc];
  const bool learners = !flagged(code, lang::kLibrary);
  if (warp == lang::kNone || (code.op == lang::Op::Jump && !flagged(code, lang::kStatement)))
    return;
  WarpTrace& record = trace_->warps[warp];
  Pen& pen = pens_[warp];
  if (learners) {
    pen.depth = step.depth;
    pen.base = step.base;
  }

  // A barrier's statement was opened when the lanes arrived, and the prelude opens none.
  const bool released = (pen.waiting & step.actor.lanes) != 0;
  pen.waiting &= ~step.actor.lanes;
  const bool unseen = released || (!learners && pending_.empty() && step.sources == nullptr) ||
                      (closes_function(code) && step.depth > 0);
  Statement* statement = unseen && !record.statements.empty()
                             ? &trace_->statements[record.statements.back()]
                             : statement_for(warp, step.actor, learners && starts_statement(code));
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
    const Place& place = place_of(step.pc);
    if (code.imm > place.end) statement->failed |= step.taken;
    if (code.imm <= place.begin) statement->failed &= ~step.taken;
  }
  if (step.sources != nullptr) {
    statement->shuffle = static_cast<uint32_t>(trace_->shuffles.size());
    Shuffle& shuffle = trace_->shuffles.emplace_back(Shuffle{step.actor.lanes, operation, {}});
    machine::for_each_lane(step.actor.lanes, [&](uint32_t lane) {
      shuffle.sources[lane] = (*step.sources)[lane] % machine::kWarpSize;
    });
  }
}

void Scribe::log_results(WarpLog& log, const machine::Step& step) const {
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

void Scribe::file_requests(uint32_t warp) {
  WarpTrace& record = trace_->warps[warp];
  for (Request& request : pending_) {
    const auto id = static_cast<RequestId>(trace_->requests.size());
    request.statement = record.statements.back();
    request.operation = record.log.size() - 1;
    trace_->requests.push_back(request);
    trace_->statements[request.statement].requests.push_back(id);
    record.requests.push_back(id);
    pens_[warp].bytes += kRequestBytes;
  }
  pending_.clear();
}

void Scribe::arrival(const machine::Actor& actor) {
  const uint32_t warp = warp_of(actor);
  if (warp == lang::kNone) return;
  // Unless the prelude wraps it, the barrier's own instruction has not been announced yet.
  const lang::Instruction& code = trace_->program->code[actor.site];
  const bool fresh = code.op == lang::Op::CallNative && starts_statement(code);
  if (Statement* statement = statement_for(warp, actor, fresh)) {
    statement->kind = Statement::Kind::Barrier;
    pens_[warp].waiting |= actor.lanes;
  }
}

void Scribe::barrier(const machine::Block& block) {
  if (block_of(block) != lang::kNone) ++trace_->blocks[block_of(block)].barriers;
}

}  // namespace warpwalk::analysis
