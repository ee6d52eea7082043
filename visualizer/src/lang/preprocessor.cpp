// Obeys directives: keeps the stack of open files and, for each, its open conditionals.
#include "lang/preprocessor.h"

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <utility>

#include "device/gpus.h"
#include "lang/diagnostics.h"
#include "lang/literal.h"
#include "lang/name_list.h"
#include "lang/preprocess/absent_headers.h"
#include "lang/preprocess/condition.h"
#include "lang/preprocess/headers.h"
#include "lang/preprocess/lexer.h"
#include "lang/preprocess/limits.h"
#include "lang/preprocess/macros.h"
#include "lang/preprocess/sides.h"
#include "lang/source_text.h"

namespace warpwalk::lang {
namespace preprocessing {
namespace {

constexpr const char* kCommandLine = "<command line>";  // the file that a -D seems to be in

std::string spelling_of(std::span<const Token> tokens) {
  std::string text;
  for (const Token& token : tokens) {
    if (token.follows_space && !text.empty()) text += ' ';
    text += token.text;
  }
  return text;
}

std::string_view unquoted(const Token& string) {
  return string.text.substr(1, string.text.size() - 2);
}

// header: '"' path '"' | '<' path '>'
HeaderName header_named(const std::string& text, Span span) {
  const bool in_quotes = text.starts_with('"') && text.ends_with('"');
  if (text.size() < 3 || (!in_quotes && !(text.starts_with('<') && text.ends_with('>')))) {
    reject(span, msg("directive-header-name"),
           text.empty() ? msg("directive-lost-angles") : Message());
  }
  return {text.substr(1, text.size() - 2), in_quotes, span};
}

// One pass over a file. Most files need only the first.
struct Pass {
  bool for_device = true;
  std::vector<std::string_view> implied_headers;
};

// A header of the prelude that is read only by a program that spells one of its names.
struct DeferredHeader {
  std::string_view header;
  std::string names;  // as is_listed takes them
};

class Preprocessor {
 public:
  Preprocessor(Sources& sources, const PreprocessorOptions& options,
               std::vector<Diagnostic>& remarks)
      : sources_(&sources),
        options_(&options),
        remarks_(&remarks),
        headers_(sources, options),
        expander_(sources, macros_, [this] { return next_from_files(); }) {}

  std::set<std::string> included;  // the headers that the learner names
  std::vector<DeferredHeader> deferred;

  std::vector<Token> run(FileId main_file, const Pass& pass) {
    main_file_ = main_file;
    define_computed_macros();
    const auto architecture = [](Span) {
      return std::to_string(device::kSimulated.architecture.capability * 10);
    };
    define_computed("__CUDA_ARCH_LIST__", TokenKind::Number, architecture);
    if (pass.for_device) define_computed("__CUDA_ARCH__", TokenKind::Number, architecture);
    const std::vector<FileId>& harness = options_->harness;
    if (!harness.empty()) open(harness.back(), {});
    if (options_->appendix) open(*options_->appendix, {});
    open(main_file, {main_file, 0, 0});
    if (!harness.empty()) open(harness.front(), {});
    for (const std::string_view name : pass.implied_headers) open_from_prelude(name);
    if (options_->implicit_runtime) open_from_prelude(*included.insert("cuda_runtime.h").first);
    for (const std::string& definition : options_->defines) define_from_option(definition);
    do {
      emit(expander_.next());
    } while (output_.back().kind != TokenKind::End);
    return std::move(output_);
  }

 private:
  struct Conditional {
    Span span;
    bool taken = false;  // one of its branches has been chosen
    bool in_else = false;
  };
  struct OpenFile {
    FileId id;
    Lexer lexer;
    std::vector<Conditional> conditionals;
    int64_t line_shift = 0;  // from #line
  };

  Lexer& lexer() { return files_.back().lexer; }
  [[nodiscard]] bool in_prelude() const { return sources_->file(files_.back().id).library; }

  void emit(const Token& token) {
    if (token.kind == TokenKind::Stray) reject_stray(token);
    if (token.is("#") || token.is("##")) reject(token.span, msg("directive-mid-line"));
    if (output_.size() >= kMaxTokens) {
      abandon(Diagnostic::Kind::Limit, token.span,
              msg("directive-too-many-tokens", {{"limit", kMaxTokens}}));
    }
    // Visual Studio's formatter writes `kernel << <grid, block >> >`.
    const size_t count = output_.size();
    if (token.is("<") && count >= 2 && output_[count - 1].is("<<") &&
        !output_[count - 2].is("operator")) {
      Token& opener = output_.back();
      opener.text = "<<<";
      if (opener.span.file == token.span.file) {
        opener.span.end = std::max(opener.span.end, token.span.end);
      }
      return;
    }
    output_.push_back(token);
    if (!sources_->file(token.span.file).library) output_.back().packing = packings_.back();
  }

  Token next_from_files() {
    while (true) {
      const Token token = lexer().next();
      if (token.starts_line && token.is("#")) {
        directive(lexer().next_on_line());
      } else if (token.starts_line && token.is("%") && is_cell_magic(token)) {
        skip_cell_magic(token);
      } else if (token.kind != TokenKind::End) {
        return token;
      } else if (!files_.back().conditionals.empty()) {
        reject(files_.back().conditionals.back().span, msg("directive-no-endif"));
      } else if (files_.size() == 1) {
        return token;
      } else {
        close();
      }
    }
  }

  void close() {
    const FileId closed = files_.back().id;
    files_.pop_back();
    if (options_->harness.empty()) return;
    if (closed == options_->harness.front()) macros_.save();
    if (files_.size() == 1 && closed == main_file_) macros_.restore();
  }

  // A notebook's cell opens with a line such as `%%writefile add.cu`, which nvcc never sees.
  [[nodiscard]] bool is_cell_magic(const Token& token) const {
    const std::string_view text = text_of(sources_->file(token.span.file));
    return text.substr(token.span.begin).starts_with("%%");
  }

  void skip_cell_magic(const Token& first) {
    const Message skipped =
        msg("directive-cell-magic", {{"line", "%" + spelling_of(rest_of_line())}});
    remark({.kind = Diagnostic::Kind::Note,
            .span = first.span,
            .message = skipped,
            .advice = skipped.advice(),
            .topic = FindingKind::CompileWarning});
  }

  std::vector<Token> rest_of_line() {
    std::vector<Token> line;
    for (Token token = lexer().next_on_line(); token.kind != TokenKind::End;
         token = lexer().next_on_line()) {
      line.push_back(token);
    }
    return line;
  }

  void directive(const Token& name) {
    using Handler = void (Preprocessor::*)(const Token&);
    static constexpr std::array<std::pair<std::string_view, Handler>, 13> kDirectives = {{
        {"define", &Preprocessor::define},
        {"include", &Preprocessor::include},
        {"undef", &Preprocessor::undefine},
        {"if", &Preprocessor::begin_conditional},
        {"ifdef", &Preprocessor::begin_conditional},
        {"ifndef", &Preprocessor::begin_conditional},
        {"elif", &Preprocessor::continue_conditional},
        {"else", &Preprocessor::continue_conditional},
        {"endif", &Preprocessor::continue_conditional},
        {"pragma", &Preprocessor::pragma},
        {"line", &Preprocessor::renumber},
        {"error", &Preprocessor::relay},
        {"warning", &Preprocessor::relay},
    }};
    if (name.kind == TokenKind::End) return;
    if (name.kind == TokenKind::Number || name.is("ident")) {  // left by other tools
      rest_of_line();
      return;
    }
    for (const auto& [spelling, handler] : kDirectives) {
      if (name.is(spelling)) return (this->*handler)(name);
    }
    reject(name.span, msg("directive-unknown", {{"name", name.text}}));
  }

  // --- Macros ---

  static Token require_name(const Token& directive, const Token& name) {
    if (name.kind != TokenKind::Identifier || name.is("defined")) {
      reject(name.kind == TokenKind::End ? directive.span : name.span,
             msg("directive-needs-name", {{"directive", directive.text}}));
    }
    return name;
  }

  void define(const Token& directive) {
    const Token name = require_name(directive, lexer().next_on_line());
    const std::vector<Token> line = rest_of_line();
    Macro macro = parse_macro(name, line);
    if (options_->macros != nullptr) {
      options_->macros->push_back(
          {name.span.file, name.span.begin, (line.empty() ? name : line.back()).span.end});
    }
    if (const auto number = in_prelude() ? std::nullopt : evaluate_number(macro.body)) {
      using Kind = CrossReferences::Definition::Kind;
      const bool option = sources_->file(name.span.file).name == kCommandLine;
      macro.is_number = true;
      sources_->references.definitions.push_back({std::string(name.text), name.span,
                                                  macro.body.front().span,
                                                  option ? Kind::Option : Kind::Integer, *number});
    }
    macros_.define(std::move(macro), in_prelude());
  }

  void undefine(const Token& directive) {
    macros_.undefine(require_name(directive, lexer().next_on_line()).text, in_prelude());
    rest_of_line();
  }

  // Each -D is a file of one line, so that a mistake in it has a place to point at.
  void define_from_option(std::string definition) {
    const size_t equals = definition.find('=');
    if (equals == std::string::npos) {
      definition += " 1";
    } else {
      definition[equals] = ' ';
    }
    const FileId file = sources_->add(kCommandLine, "#define " + definition);
    open(file, {});
    lexer().next();
    define(lexer().next());
    files_.pop_back();
  }

  void define_computed(std::string_view name, TokenKind kind,
                       const std::function<std::string(Span)>& text) {
    Macro macro;
    macro.name.text = name;
    macro.compute = [this, kind, text](Span use) {
      return Token{.text = sources_->keep(text(use)), .span = use, .kind = kind};
    };
    macros_.define(std::move(macro), true);
  }

  void define_computed_macros() {
    define_computed("__LINE__", TokenKind::Number, [this](Span use) {
      return std::to_string(line_of(use) + files_.back().line_shift);
    });
    define_computed("__COUNTER__", TokenKind::Number,
                    [this](Span) { return std::to_string(counter_++); });
    define_computed("__FILE__", TokenKind::String, [this](Span use) {
      return "R\"file(" + sources_->file(use.file).name + ")file\"";
    });
  }

  [[nodiscard]] int64_t line_of(Span span) const { return sources_->line_number(span); }

  // --- Includes ---

  void include(const Token& directive) {
    HeaderName header;
    if (const auto written = lexer().header_name()) {
      header = header_named(std::string(written->text), written->span);
      rest_of_line();
    } else {
      const std::vector<Token> line = expander_.expand(rest_of_line());
      if (!line.empty() && line[0].kind == TokenKind::Stray) reject_stray(line[0]);
      header = header_named(spelling_of(line), directive.span);
    }
    if (!in_prelude()) included.insert(header.path);
    const auto file = headers_.find(header);
    if (options_->inclusions != nullptr && !in_prelude()) {
      options_->inclusions->push_back({header.path, header.in_quotes, header.span, file});
    }
    if (file && sources_->file(*file).library) {
      if (auto moved = explain_move(header)) remark(std::move(*moved));
      if (auto gaps = explain_gaps(header)) remark(std::move(*gaps));
    }
    if (!file) {
      Diagnostic absence = explain_absence(header);
      if (absence.kind != Diagnostic::Kind::Unsupported) throw Rejection{std::move(absence)};
      remark(std::move(absence));
    } else if (!included_once_.contains(*file)) {
      if (sources_->file(files_.back().id).harness) sources_->mark_as_harness(*file);
      open(*file, header.span);
    }
  }

  void open_from_prelude(std::string_view name) {
    if (const auto file = headers_.find_in_prelude(name)) open(*file, {});
  }

  void open(FileId id, Span from) {
    const SourceFile& file = sources_->file(id);
    const auto limit = [&](const Message& message) {
      abandon(Diagnostic::Kind::Limit, from, message);
    };
    if (file.size() > kMaxFileBytes) {
      limit(msg("header-too-large", {{"file", file.name}, {"megabytes", kMaxFileBytes >> 20U}}));
    }
    if (files_.size() >= kMaxIncludeDepth) {
      limit(msg("header-too-deep", {{"file", file.name}, {"limit", kMaxIncludeDepth}}));
    }
    included_bytes_ += file.size();
    if (++includes_ > kMaxIncludes || included_bytes_ > kMaxIncludedBytes) {
      limit(msg("header-too-many",
                {{"files", kMaxIncludes}, {"megabytes", kMaxIncludedBytes >> 20U}}));
    }
    files_.push_back({id, Lexer(*sources_, id, text_of(file)), {}});
  }

  // --- Conditionals ---

  void begin_conditional(const Token& directive) {
    const bool chosen = test(directive);
    files_.back().conditionals.push_back({.span = directive.span, .taken = chosen});
    if (!chosen) skip_to_chosen_branch();
  }

  void continue_conditional(const Token& directive) {
    if (files_.back().conditionals.empty()) {
      reject(directive.span, msg("directive-no-if", {{"directive", directive.text}}));
    }
    if (!resumes_at(directive)) skip_to_chosen_branch();
  }

  // Obeys an #elif, #else or #endif, and says whether the text after it counts.
  bool resumes_at(const Token& directive) {
    Conditional& conditional = files_.back().conditionals.back();
    if (directive.is("endif")) {
      files_.back().conditionals.pop_back();
      rest_of_line();
      return true;
    }
    if (std::exchange(conditional.in_else, directive.is("else"))) {
      reject(directive.span, msg("directive-after-else", {{"directive", directive.text}}));
    }
    if (conditional.taken) return false;
    if (conditional.in_else) rest_of_line();
    return conditional.taken = conditional.in_else || test(directive);
  }

  void skip_to_chosen_branch() {
    size_t depth = 0;
    for (Token token = lexer().next(); token.kind != TokenKind::End; token = lexer().next()) {
      if (!token.starts_line || !token.is("#")) continue;
      const Token name = lexer().next_on_line();
      if (name.is("if") || name.is("ifdef") || name.is("ifndef")) {
        ++depth;
      } else if (depth > 0) {
        if (name.is("endif")) --depth;
      } else if ((name.is("elif") || name.is("else") || name.is("endif")) && resumes_at(name)) {
        return;
      }
    }
  }

  bool test(const Token& directive) {
    const std::vector<Token> line = rest_of_line();
    if (directive.is("ifdef") || directive.is("ifndef")) {
      const Token name = require_name(directive, line.empty() ? Token{} : line[0]);
      return is_defined(name) == directive.is("ifdef");
    }
    // The second pass is for `defined` that came out of a macro.
    const std::vector<Token> expanded = expander_.expand(answer_queries(line));
    return evaluate_condition(answer_queries(expanded), directive.span);
  }

  // Replaces `defined NAME`, `defined(NAME)` and `__has_include(header)` with 0 or 1.
  std::vector<Token> answer_queries(std::span<const Token> line) {
    std::vector<Token> result;
    for (auto at = line.begin(); at != line.end(); ++at) {
      const Token& token = *at;
      const auto answer = [&](bool yes) {
        result.push_back({.text = yes ? "1" : "0", .span = token.span, .kind = TokenKind::Number});
      };
      if (token.is("defined") || token.is("__has_include")) {
        const bool enclosed = at + 1 != line.end() && at[1].is("(");
        const auto first = at + (enclosed ? 2 : 1);
        at = enclosed ? std::find_if(first, line.end(), [](const Token& t) { return t.is(")"); })
                      : first;
        if (at == line.end() || (enclosed && at == first)) {
          reject(token.span, msg("directive-query-needs-name", {{"query", token.text}}));
        }
        answer(token.is("defined")
                   ? is_defined(*first)
                   : headers_.find(header_named(spelling_of({first, at}), token.span)).has_value());

      } else {
        result.push_back(token);
      }
    }
    return result;
  }

  [[nodiscard]] bool is_defined(const Token& name) const {
    return name.is("__has_include") || macros_.find(name.text) != nullptr;
  }

  // --- The rest ---

  // Other pragmas tune code generation (`unroll`) or warnings, and change no result.
  void pragma(const Token& /*directive*/) {
    const std::vector<Token> line = rest_of_line();
    if (line.empty()) return;
    // An implied header is opened before those above it are read, and one may include it.
    const bool again = line[0].is("once") && !included_once_.insert(files_.back().id).second;
    if (again && in_prelude()) files_.pop_back();
    if (line[0].is("pack")) pack(line);
    if (line.size() < 3 || line[2].kind != TokenKind::String) return;
    if (line[0].is("push_macro")) macros_.push(unquoted(line[2]));
    if (line[0].is("pop_macro")) macros_.pop(unquoted(line[2]));
    if (line[0].is("on_mention") && in_prelude()) defer(line);
  }

  // on_mention: 'on_mention' header-string names-string+
  void defer(std::span<const Token> line) {
    DeferredHeader& header = deferred.emplace_back(DeferredHeader{.header = unquoted(line[1])});
    for (const Token& names : line.subspan(2)) (header.names += unquoted(names)) += ' ';
  }

  // pack: 'pack' '(' ['push' | 'pop'] [','] [bytes] ')'
  void pack(const std::vector<Token>& line) {
    constexpr uint64_t kWidest = 16;
    if (line.size() == 3) packings_.back() = 0;
    for (const Token& word : line) {
      if (word.is("push")) packings_.push_back(packings_.back());
      if (word.is("pop") && packings_.size() > 1) packings_.pop_back();
      if (word.kind != TokenKind::Number) continue;
      const uint64_t bytes = decode_number(word).integer;
      if (std::has_single_bit(bytes) && bytes <= kWidest) packings_.back() = bytes;
    }
  }

  void renumber(const Token& directive) {
    const std::vector<Token> line = expander_.expand(rest_of_line());
    if (line.empty() || line[0].kind != TokenKind::Number) {
      reject(directive.span, msg("directive-line-number"));
    }
    const auto number = static_cast<uint32_t>(decode_number(line[0]).integer);
    files_.back().line_shift = number - line_of(directive.span) - 1;
  }

  // #error and #warning
  void relay(const Token& directive) {
    Diagnostic relayed{.span = directive.span,
                       .message = text::verbatim("#" + std::string(directive.text) + " " +
                                                 spelling_of(rest_of_line()))};
    if (directive.is("error")) throw Rejection{std::move(relayed)};
    relayed.kind = Diagnostic::Kind::Note;
    relayed.topic = FindingKind::CompileWarning;
    remark(std::move(relayed));
  }

  void remark(Diagnostic diagnostic) {
    constexpr size_t kMaxRemarks = 100;
    if (remarks_->size() < kMaxRemarks) remarks_->push_back(std::move(diagnostic));
  }

  Sources* sources_;
  const PreprocessorOptions* options_;
  std::vector<Diagnostic>* remarks_;
  Headers headers_;
  MacroTable macros_;
  Expander expander_;
  std::vector<uint8_t> packings_{0};
  std::vector<OpenFile> files_;
  FileId main_file_ = 0;
  std::set<FileId> included_once_;
  std::vector<Token> output_;
  size_t includes_ = 0;
  size_t included_bytes_ = 0;
  size_t counter_ = 0;
};

void add_mentioned(std::span<const DeferredHeader> deferred, std::span<const Token> tokens,
                   const Sources& sources, std::vector<std::string_view>& headers) {
  std::set<std::string_view> words;
  for (const Token& token : tokens) {
    if (token.kind == TokenKind::Identifier && !sources.in_library(token.span)) {
      words.insert(token.text);
    }
  }
  for (const DeferredHeader& each : deferred) {
    const auto names = [&](std::string_view word) { return is_listed(word, each.names); };
    if (std::ranges::any_of(words, names)) headers.push_back(each.header);
  }
}

bool tells_sides_apart(const Sources& sources) {
  for (FileId id = 0; id < sources.size(); ++id) {
    const SourceFile& file = sources.file(id);
    if (!file.library && text_of(file).find("__CUDA_ARCH__") != std::string::npos) return true;
  }
  return false;
}

}  // namespace
}  // namespace preprocessing

std::vector<Token> preprocess(Sources& sources, FileId file, const PreprocessorOptions& options,
                              std::vector<Diagnostic>& remarks) {
  using preprocessing::Preprocessor;
  preprocessing::Pass pass;
  Preprocessor first(sources, options, remarks);
  std::vector<Token> tokens = first.run(file, pass);

  std::vector<Diagnostic> repeated;
  pass.implied_headers = preprocessing::implied_headers(tokens, sources, first.included);
  preprocessing::add_mentioned(first.deferred, tokens, sources, pass.implied_headers);
  if (!pass.implied_headers.empty())
    tokens = Preprocessor(sources, options, repeated).run(file, pass);
  if (!preprocessing::tells_sides_apart(sources)) return tokens;
  pass.for_device = false;
  return preprocessing::join_sides(Preprocessor(sources, options, repeated).run(file, pass), tokens,
                                   sources, remarks);
}

}  // namespace warpwalk::lang
