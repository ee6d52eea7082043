// Expansion rescans from a stack of pending token lists. A macro is switched off while its own
// list is on the stack, which is what stops recursion.
#include "lang/preprocess/macros.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "lang/diagnostics.h"
#include "lang/preprocess/lexer.h"
#include "lang/preprocess/limits.h"

namespace warpwalk::lang::preprocessing {
namespace {

std::optional<size_t> parameter_index(const Macro& macro, const Token& token) {
  const auto found = std::ranges::find(macro.parameters, token.text);
  if (found == macro.parameters.end()) return std::nullopt;
  return static_cast<size_t>(found - macro.parameters.begin());
}

// parameters: '(' [name (',' name)*] [[','] '...'] ')'. Returns what follows them.
std::span<const Token> parse_parameters(Macro& macro, std::span<const Token> line) {
  constexpr size_t kMaxParameters = 256;
  size_t at = 1;
  const auto accept = [&](std::string_view spelling) {
    const bool found = at < line.size() && line[at].is(spelling);
    if (found) ++at;
    return found;
  };
  if (accept(")")) return line.subspan(at);
  while (at < line.size() && macro.parameters.size() < kMaxParameters) {
    const bool named = line[at].kind == TokenKind::Identifier;
    macro.parameters.push_back(named ? line[at++].text : "__VA_ARGS__");
    macro.variadic = accept("...");
    if (!named && !macro.variadic) break;
    if (accept(")")) return line.subspan(at);
    if (macro.variadic || !accept(",")) break;
  }
  reject(line[std::min(at, line.size() - 1)].span,
         msg("directive-macro-parameters", {{"macro", macro.name.text}}));
}

size_t closing_parenthesis(std::span<const Token> tokens, size_t open) {
  int depth = 0;
  for (size_t at = open; at < tokens.size() && tokens[open].is("("); ++at) {
    if (tokens[at].is("(")) ++depth;
    if (tokens[at].is(")") && --depth == 0) return at;
    if (tokens[at].is("__VA_OPT__")) break;
  }
  reject(tokens[open - 1].span, msg("directive-va-opt"));
}

Token made_at(Token token, Span use) {
  token.span = use;
  token.from_macro = true;
  return token;
}

}  // namespace

Macro parse_macro(const Token& name, std::span<const Token> line) {
  Macro macro;
  macro.name = name;
  macro.function_like = !line.empty() && line[0].is("(") && !line[0].follows_space;
  if (macro.function_like) line = parse_parameters(macro, line);
  macro.body.assign(line.begin(), line.end());
  for (size_t at = 0; at < line.size(); ++at) {
    const bool last = at + 1 == line.size();
    if (line[at].is("##") && (at == 0 || last)) {
      reject(line[at].span, msg("directive-paste-at-edge"));
    }
    if (macro.function_like && line[at].is("#") &&
        (last || !parameter_index(macro, line[at + 1]))) {
      reject(line[at].span, msg("directive-stringize"));
    }
  }
  return macro;
}

void MacroTable::define(Macro macro, bool in_prelude) {
  Macro* stored = &storage_.emplace_back(std::move(macro));
  visible_[stored->name.text] = stored;
  if (in_prelude) prelude_[stored->name.text] = stored;
}

void MacroTable::undefine(std::string_view name, bool in_prelude) {
  if (!in_prelude || find(name) == find(name, true)) visible_.erase(name);
  if (in_prelude) prelude_.erase(name);
}

void MacroTable::push(std::string_view name) { pushed_[name].push_back(find(name)); }

void MacroTable::pop(std::string_view name) {
  std::vector<Macro*>& saved = pushed_[name];
  if (saved.empty()) return;
  visible_[name] = saved.back();
  saved.pop_back();
}

void MacroTable::restore() {
  visible_ = saved_;
  visible_.insert(prelude_.begin(), prelude_.end());
}

Macro* MacroTable::find(std::string_view name, bool in_prelude) const {
  const Names& names = in_prelude ? prelude_ : visible_;
  const auto found = names.find(name);
  return found == names.end() ? nullptr : found->second;
}

Token Expander::next() {
  while (true) {
    Token token = next_unexpanded();
    if (token.kind != TokenKind::Identifier || token.never_expand) return token;
    Macro* macro = macros_->find(token.text, sources_->file(token.span.file).library);
    if (macro == nullptr) return token;
    token.never_expand = macro->expanding;
    if (macro->expanding || !begin_expansion(token, *macro)) return token;
  }
}

std::vector<Token> Expander::expand(std::vector<Token> tokens) {
  if (tokens.empty()) return tokens;
  if (++nesting_ > kMaxNesting) {
    abandon(Diagnostic::Kind::Limit, tokens[0].span,
            msg("directive-macros-too-deep", {{"limit", kMaxNesting}}));
  }
  tokens.push_back({.text = {}, .span = tokens.back().span});
  pending_.push_back({.tokens = std::move(tokens)});
  std::vector<Token> result;
  for (Token token = next(); token.kind != TokenKind::End; token = next()) result.push_back(token);
  --nesting_;
  return result;
}

Token Expander::next_unexpanded() {
  for (; !pending_.empty(); pending_.pop_back()) {
    Pending& top = pending_.back();
    if (top.next < top.tokens.size()) return top.tokens[top.next++];
    if (top.macro != nullptr) top.macro->expanding = false;
  }
  return read_();
}

// False when the name of a function-like macro is not followed by `(`.
bool Expander::begin_expansion(const Token& name, Macro& macro) {
  Use use{.macro = &macro, .span = name.span, .arguments = {}};
  if (macro.function_like) {
    const Token following = next_unexpanded();
    if (!following.is("(")) {
      pending_.push_back({.tokens = {following}});
      return false;
    }
    read_arguments(use);
  }
  if (macro.is_number) sources_->references.uses.push_back({use.span, macro.name.span});
  std::vector<Token> result;
  if (macro.compute) result.push_back(made_at(macro.compute(use.span), use.span));
  substitute(use, macro.body, result);
  if (!result.empty()) result[0].follows_space = name.follows_space;
  macro.expanding = true;
  pending_.push_back({.tokens = std::move(result), .next = 0, .macro = &macro});
  return true;
}

void Expander::read_arguments(Use& use) {
  const Macro& macro = *use.macro;
  const size_t wanted = macro.parameters.size();
  std::vector<Argument>& arguments = use.arguments;
  arguments.emplace_back();
  for (int depth = 0;;) {
    const Token token = next_unexpanded();
    charge(1, use.span);
    if (token.kind == TokenKind::Stray && token.text.size() > 1) reject_stray(token);
    if (token.kind == TokenKind::End) {
      reject(use.span, msg("directive-arguments-unclosed", {{"macro", macro.name.text}}));
    }
    if (token.is("(")) ++depth;
    if (token.is(")") && depth-- == 0) {
      if (token.span.file == use.span.file) use.span.end = std::max(use.span.end, token.span.end);
      break;
    }
    if (token.is(",") && depth == 0 && (!macro.variadic || arguments.size() < wanted)) {
      arguments.emplace_back();
    } else {
      arguments.back().written.push_back(token);
    }
  }
  if (wanted == 0 && arguments.size() == 1 && arguments[0].written.empty()) arguments.clear();
  if (macro.variadic && arguments.size() + 1 == wanted) arguments.emplace_back();
  if (arguments.size() != wanted) {
    reject(use.span,
           msg("directive-argument-count",
               {{"macro", macro.name.text}, {"wanted", wanted}, {"given", arguments.size()}}),
           arguments.size() > wanted ? msg("directive-every-comma") : Message());
  }
}

void Expander::substitute(Use& use, std::span<const Token> body, std::vector<Token>& result) {
  const Macro& macro = *use.macro;
  bool left_is_empty = true;
  for (size_t at = 0; at < body.size(); ++at) {
    const bool pastes = body[at].is("##") && at + 1 < body.size();
    if (pastes) ++at;
    // GCC's `, ##__VA_ARGS__` drops the comma when there are no arguments, and joins nothing.
    const bool optional_comma = pastes && at >= 2 && body[at - 2].is(",") && macro.variadic &&
                                body[at].is(macro.parameters.back());
    const bool follows_space = body[at].follows_space;
    std::vector<Token> right = operand(use, body, at, pastes);
    charge(right.size() + 1, use.span);
    if (right.empty()) {
      if (optional_comma && !result.empty()) result.pop_back();
      left_is_empty = left_is_empty || !pastes || optional_comma;
      continue;
    }
    if (pastes && !left_is_empty && !optional_comma) {
      right[0] = paste(result.back(), right[0], use.span);
      result.pop_back();
    } else if (!pastes) {
      right[0].follows_space = follows_space;
    }
    result.insert(result.end(), right.begin(), right.end());
    left_is_empty = false;
  }
}

// What body[at] stands for. Leaves `at` on the last token used.
std::vector<Token> Expander::operand(Use& use, std::span<const Token> body, size_t& at,
                                     bool after_paste) {
  const Macro& macro = *use.macro;
  if (body[at].is("#") && at + 1 < body.size()) {
    if (const auto index = parameter_index(macro, body[at + 1])) {
      ++at;
      return {stringify(use.arguments[*index].written, use.span)};
    }
  }
  if (macro.variadic && body[at].is("__VA_OPT__")) {
    const size_t first = at + 2;
    at = closing_parenthesis(body, at + 1);
    std::vector<Token> text;
    if (!use.arguments.back().written.empty())
      substitute(use, body.subspan(first, at - first), text);
    return text;
  }
  const auto index = parameter_index(macro, body[at]);
  if (!index) return {made_at(body[at], use.span)};
  Argument& argument = use.arguments[*index];
  if (after_paste || (at + 1 < body.size() && body[at + 1].is("##"))) return argument.written;
  if (!std::exchange(argument.is_expanded, true)) argument.expanded = expand(argument.written);
  return argument.expanded;
}

Token Expander::stringify(std::span<const Token> tokens, Span use) {
  std::string text = "\"";
  for (const Token& token : tokens) {
    if (token.follows_space && text.size() > 1) text += ' ';
    for (const char c : token.text) {
      if (c == '"' || c == '\\') text += '\\';
      text += c;
    }
    if (text.size() > kMaxMadeBytes) break;
  }
  return made_at({.text = keep(text + '"', use), .span = {}, .kind = TokenKind::String}, use);
}

Token Expander::paste(const Token& left, const Token& right, Span use) {
  const std::string_view text = keep(std::string(left.text).append(right.text), use);
  // These two could open a comment or a raw string, whose errors would point into no file.
  const bool unsafe = text.starts_with("/*") || (left.text.ends_with('R') && right.text[0] == '"');
  Token token = unsafe ? Token{} : Lexer(*sources_, use.file, text).next();
  if (token.kind == TokenKind::End || token.span.end != text.size()) {
    reject(use, msg("directive-bad-paste", {{"left", left.text}, {"right", right.text}}));
  }
  token.follows_space = left.follows_space;
  return made_at(token, use);
}

std::string_view Expander::keep(std::string text, Span use) {
  made_bytes_ += text.size();
  if (made_bytes_ > kMaxMadeBytes) {
    abandon(Diagnostic::Kind::Limit, use,
            msg("directive-too-much-text", {{"megabytes", kMaxMadeBytes >> 20U}}));
  }
  return sources_->keep(std::move(text));
}

void Expander::charge(size_t tokens, Span use) {
  work_ += tokens;
  if (work_ > kMaxExpansionWork) {
    abandon(Diagnostic::Kind::Limit, use,
            msg("directive-too-much-expansion", {{"limit", kMaxExpansionWork}}));
  }
}

}  // namespace warpwalk::lang::preprocessing
