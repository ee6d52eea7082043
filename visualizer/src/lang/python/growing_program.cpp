#include "lang/python/growing_program.h"

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "lang/builder/function_builder.h"
#include "lang/diagnostics.h"
#include "lang/python/assembler.h"

namespace warpwalk::lang::python {
namespace {

// The machine keeps views of functions' names, so their table must never move.
constexpr size_t kMostFunctions = 16'384;

}  // namespace

void malformed(std::string_view what) { throw std::invalid_argument(std::string(what)); }

GrowingProgram::GrowingProgram(const Program& start)
    : program_(std::make_shared<Program>(start)),
      builder_(std::make_unique<ProgramBuilder>(*program_)) {
  program_->script = script_;
  program_->functions.reserve(kMostFunctions);
  add_site({});  // the first instruction stands for no place in particular
}

GrowingProgram::~GrowingProgram() = default;

FileId GrowingProgram::add_source(const std::string& name, std::string_view text, bool library,
                                  bool harness) {
  Sources& sources = program_->sources;
  if (!harness && name == sources.file(0).name && text.size() == sources.file(0).size()) return 0;
  const FileId file = sources.add(name, text, library);
  if (harness) sources.mark_as_harness(file);
  return file;
}

void GrowingProgram::add_references(const nlohmann::json& uses, const nlohmann::json& definitions) {
  using Kind = CrossReferences::Definition::Kind;
  CrossReferences& references = program_->sources.references;
  for (const nlohmann::json& use : uses)
    references.uses.push_back({span_from(use.at(0)), span_from(use.at(1))});
  for (const nlohmann::json& each : definitions) {
    Kind kind = each.at("kind") == "Integer" ? Kind::Integer : Kind::Other;
    if (each.at("kind") == "Option") kind = Kind::Option;
    references.definitions.push_back({each.at("name"), span_from(each.at("declaration")),
                                      span_from(each.at("value")), kind, each.at("number")});
  }
}

Span GrowingProgram::span_from(const nlohmann::json& written) const {
  return read_span(written, program_->sources);
}

void GrowingProgram::make_room(size_t functions, Span span) const {
  if (program_->functions.size() + functions > kMostFunctions)
    exceed(span, msg("bridge-function-count"), kMostFunctions);
}

uint32_t GrowingProgram::add_kernel(const nlohmann::json& module) {
  const nlohmann::json& heading = module.at("functions").at(0);
  const Span span = span_from(heading.at("span"));
  make_room(module.at("functions").size(), span);
  const uint32_t kernel = assemble(module, *builder_);
  if (program_->globals.size() > kMostScriptGlobals) {
    program_->globals.resize(kMostScriptGlobals);
    exceed(span, msg("bridge-global-count"), kMostScriptGlobals);
  }
  builder_->finish(kNone);
  if (heading.value("cooperative", false)) cooperative_.insert(kernel);
  return kernel;
}

// It is a function of one instruction, whose operands come with each call.
Pc GrowingProgram::add_site(const Site& site) {
  if (const auto known = sites_.find(site); known != sites_.end()) return known->second;
  const bool launches = site.kernel != kNone;
  if (launches && !program_->functions.at(site.kernel).kernel) malformed("kernel");
  make_room(1, site.span);
  const Pc pc = sites_[site] = program_->code.size();
  FunctionBuilder code(*builder_, builder_->declare_function(),
                       {.name = "<module>", .full_name = "<module>", .span = site.span});
  code.begin_statement(site.span);
  // An error code is never lost, as it becomes an exception.
  const Operand result = launches ? kNone : code.new_register();
  code.call(
      {.op = launches ? Op::Launch : Op::CallNative, .dst = result},
      {.callee = launches ? site.kernel : builder_->native(site.native),
       .arguments = std::vector(site.arguments, Argument{builder_->constant(0), Scalar::U64})},
      {.span = site.span, .inlined = site.called.empty() ? kNone : builder_->inlined(site.called)});
  code.end({.op = Op::Return}, site.span);
  code.finish();
  return pc;
}

}  // namespace warpwalk::lang::python
