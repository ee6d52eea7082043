// Records a template's declarations. The first stands for the template, and the later ones add to
// it.
#include "lang/parse/templates/template_builder.h"

#include <algorithm>
#include <vector>

#include "lang/parse/parser.h"

namespace warpwalk::lang::cxx {

TemplateBuilder::TemplateBuilder(Parser& parser)
    : ParserPart(parser), lookahead_(parser.lookahead), instantiator_(parser.instantiator) {}

// Gives the template its name, or returns the one that was declared before by that name.
Template* TemplateBuilder::declare(Template* generic, const Word& name) {
  generic->name = name.text;
  generic->span = name.span;
  lookahead_.add_template_name(name.text);
  Scope* home = generic->source.scope->declaring();
  const Symbol* known = home->own(name.text);
  if (known != nullptr && known->is(Symbol::Kind::Template) &&
      known->generic->kind == Template::Kind::Class && generic->kind == Template::Kind::Class &&
      known->library == sources_.in_library(name.span)) {
    return known->generic;
  }
  symbols_.declare_in(
      home,
      {.kind = Symbol::Kind::Template, .name = name.text, .span = name.span, .generic = generic});
  return generic;
}

// `target` is the first declaration, and `generic` the one that has the body.
void TemplateBuilder::define_class(Template* target, Template* generic, uint32_t body) {
  if (target->defined)
    reject(generic->span, msg("declare-defined-twice", {{"name", generic->name}}),
           {target->span, msg("declare-first-definition")});
  if (target->parameters.size() != generic->parameters.size()) {
    reject(generic->span, msg("template-parameters-differ", {{"name", generic->name}}),
           {target->span, msg("declare-declared-here")});
  }
  for (size_t i = 0; i < generic->parameters.size(); ++i) {
    TemplateParameter& parameter = generic->parameters[i];
    if (parameter.default_argument == 0)
      parameter.default_argument = target->parameters[i].default_argument;
  }
  target->parameters = std::vector(generic->parameters);
  target->constraints = std::vector(generic->constraints);
  target->source = generic->source;
  target->body_position = body;
  target->defined = true;
}

void TemplateBuilder::add_partial(Template* primary, Template* partial, const Name& name) {
  partial->pattern = name.arguments;
  partial->pattern_position = name.arguments_position;
  primary->partials.push_back(partial);
}

// The instances that there are already get the member at once.
void TemplateBuilder::add_out_of_line_member(Template* member, const Name& owner) {
  Template* primary = owner.type->origin;
  const auto partial = std::ranges::find(primary->partials, owner.arguments, &Template::pattern);
  Template* target = partial != primary->partials.end() ? *partial : primary;
  if (target->parameters.size() != member->parameters.size()) {
    reject(owner.span, msg("template-member-parameters", {{"name", primary->name}}));
  }
  target->outside_members.push_back(member);
  for (size_t i = 0; i < primary->instances.size(); ++i) {
    Class* record = primary->instances[i].type->record;
    if (record->made_from == target) instantiator_.instantiate_member(member, record);
  }
}

}  // namespace warpwalk::lang::cxx
