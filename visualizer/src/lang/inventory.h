// What a source with no `main` offers to a harness, which must call it without reading it.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "lang/source.h"

namespace warpwalk::lang {

// A kernel or a host function that the learner defined outside any class.
struct Definition {
  struct Parameter {
    std::string name;  // may be empty
    std::string type;  // "const float*"
  };
  struct TemplateParameter {
    std::string name;
    bool is_type = false;
    bool has_default = false;
  };

  std::string name;  // with its namespaces
  Span span;         // of its name
  Span above;        // an empty one, at the start of the declaration's first line
  bool kernel = false;
  std::string result;  // a type
  std::vector<Parameter> parameters;
  std::vector<TemplateParameter> template_parameters;
  std::vector<std::string> instance;  // a template's arguments, where the source first gives some
  std::vector<uint32_t> reaches;      // the definitions that it calls or launches, however deep
  bool launches = false;  // it or one of those launches a kernel, or a library's routine
  bool calls_runtime = false;
};

// A comment that starts with `harness`.
struct Annotation {
  Span span;         // the whole comment
  std::string text;  // what follows that word
};

struct Inventory {
  std::vector<Definition> definitions;  // in the order of the source
  std::vector<Annotation> annotations;
  std::set<std::string> names;  // of macros and of all that is declared at file scope
  std::string text;             // the first file, which the spans count in, to be copied whole
};

}  // namespace warpwalk::lang
