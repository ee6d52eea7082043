// Says what the threads of a launch are doing.
#include "scene/hierarchy/narration.h"

#include <vector>

#include "scene/parts/focus.h"
#include "scene/parts/wording.h"

namespace warpwalk::scene {
namespace {

using analysis::Statement;

uint64_t thread_count(const analysis::Trace& trace) {
  return trace.launch.grid.volume() * trace.launch.block.volume();
}

Message launch_sizes(const analysis::Trace& trace) {
  return msg("grid-sizes",
             {{"blocks", trace.launch.grid.volume()}, {"size", trace.launch.block.volume()}});
}

Message guard_name(const analysis::Trace& trace, const Statement* guard) {
  if (guard == nullptr) return msg("grid-some-guard");
  return msg("grid-guard", {{"test", source_of(trace, *guard)}});
}

Message describe_statement(const analysis::Trace& trace, const Statement& statement,
                           uint64_t threads, uint64_t failed) {
  const std::string source = source_of(trace, statement);
  switch (statement.kind) {
    case Statement::Kind::Plain:
      return msg("grid-run", {{"threads", threads}, {"statement", source}});
    case Statement::Kind::Barrier:
      return msg("grid-wait", {{"threads", threads}, {"statement", source}});
    case Statement::Kind::Exit:
      return msg("grid-leave", {{"threads", threads}});
    case Statement::Kind::Test:
      break;
  }
  return msg(failed == 0         ? "grid-test-true"
             : failed == threads ? "grid-test-false"
                                 : "grid-test-mixed",
             {{"threads", threads},
              {"statement", source},
              {"passed", threads - failed},
              {"failed", failed}});
}

Message describe_work(const analysis::Trace& trace, const Statement* guard,
                      analysis::ThreadId thread, const Message& name) {
  if (trace.overview->idle(thread))
    return msg("grid-thread-idle", {{"thread", name}, {"guard", guard_name(trace, guard)}});
  const std::vector<analysis::Touch> touches = trace.touches(thread);
  if (touches.empty()) return msg("grid-thread-no-access", {{"thread", name}});
  return msg("grid-thread-accesses", {{"accesses", describe_accesses(trace, name, touches)}});
}

}  // namespace

Message describe_launch(const analysis::Trace& trace) {
  return msg("grid-launched", {{"kernel", trace.kernel_name()},
                               {"threads", thread_count(trace)},
                               {"sizes", launch_sizes(trace)}});
}

Message describe_launch_step(const analysis::Timeline& timeline, uint32_t step) {
  const analysis::Trace& trace = timeline.trace();
  uint64_t threads = 0;
  uint64_t failed = 0;
  for (const analysis::StatementId id : timeline.moments()[step - 1].statements) {
    threads += machine::lane_count(trace.statements[id].lanes);
    failed += machine::lane_count(trace.statements[id].failed);
  }
  Message sentence = describe_statement(trace, timeline.statement_at(step - 1), threads, failed);
  if (trace.blocks.size() >= trace.launch.grid.volume()) return sentence;
  return msg("grid-in-recorded-blocks", {{"sentence", sentence}});
}

Message describe_launch_end(const analysis::Trace& trace, const Statement* guard) {
  const uint64_t threads = thread_count(trace);
  const uint64_t idle = trace.overview->idle_threads;
  if (idle == 0)
    return msg("grid-none-idle", {{"threads", threads}, {"sizes", launch_sizes(trace)}});
  return msg("grid-some-idle", {{"threads", threads},
                                {"sizes", launch_sizes(trace)},
                                {"working", threads - idle},
                                {"idle", idle},
                                {"guard", guard_name(trace, guard)}});
}

Message describe_thread_end(const analysis::Trace& trace, const Statement* guard,
                            analysis::ThreadId thread, bool with_lane) {
  Message name = full_name(trace, thread);
  if (with_lane) {
    name = msg("grid-thread-in-warp",
               {{"thread", name}, {"lane", thread.lane()}, {"warp", thread.warp()}});
  }
  Message work = describe_work(trace, guard, thread, name);
  const uint64_t idle = trace.overview->idle_threads;
  if (idle == 0) return work;
  return text::sentences(
      {work, msg("grid-idle-in-all", {{"idle", idle}, {"threads", thread_count(trace)}})});
}

}  // namespace warpwalk::scene
