// From the front end's answers to the schema's.
#include "scene/session/assistance.h"

#include <array>
#include <string_view>

#include "analysis/report.h"
#include "lang/assist.h"

namespace warpwalk::scene::assistance {
namespace {

// By lang::assist::NameKind.
constexpr std::array<std::string_view, 7> kNameKinds = {
    "variable", "property", "constant", "function", "type", "namespace", "keyword"};

lang::assist::Caret caret_of(const schema::AtCaret& request) {
  return {request.file, {request.line, request.column}};
}

schema::KnownName name_reply(const lang::assist::Name& name) {
  schema::KnownName reply{.text = name.text,
                          .kind = std::string(kNameKinds[static_cast<size_t>(name.kind)]),
                          .declarations = name.declarations,
                          .own = name.own};
  if (!name.summary.empty()) reply.lesson = {name.summary, name.lesson};
  return reply;
}

}  // namespace

schema::Problems check(const lang::CompileOptions& program) {
  const lang::Compilation compilation = lang::compile(program);
  analysis::Report report = analysis::report_of(compilation);
  // It is still to be written, or a harness will stand in for it.
  if (compilation.lacks_only_main) report.findings.pop_back();
  const lang::Sources& sources = compilation.program->sources;
  schema::Problems reply;
  for (const analysis::Finding& finding : report.findings) {
    const lang::Span span = finding.span;
    if (finding.severity == lang::Severity::Note || !analysis::has_place(span, sources)) continue;
    const lang::Position start = sources.position(span);
    const lang::Position end = sources.position({span.file, span.end, span.end});
    reply.problems.push_back({{sources.file(span.file).name, start.line},
                              start.column,
                              end.line == start.line ? end.column : UINT32_MAX,
                              finding.severity,
                              finding.message,
                              analysis::paragraphs_of(finding)});
  }
  return reply;
}

schema::KnownNames complete(const lang::CompileOptions& program, const schema::AtCaret& request) {
  schema::KnownNames reply;
  for (const lang::assist::Name& name : lang::assist::complete(program, caret_of(request)))
    reply.names.push_back(name_reply(name));
  return reply;
}

schema::KnownNames describe(const lang::CompileOptions& program, const schema::AtCaret& request) {
  const auto name = lang::assist::describe(program, caret_of(request));
  return name ? schema::KnownNames{{name_reply(*name)}} : schema::KnownNames{};
}

}  // namespace warpwalk::scene::assistance
