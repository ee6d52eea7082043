// A statement with an error is cut out, and the parse begins again. Two aliases stand in for the
// unfinished statement: the scope that gets them is the one wanted, and one has the object's type.
#include "lang/assist/tolerant_parse.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <ranges>
#include <utility>

#include "lang/assist/nesting.h"
#include "lang/name_list.h"
#include "lang/parse/parse.h"
#include "lang/preprocess/lexer.h"
#include "lang/source_text.h"

namespace warpwalk::lang::assist {
namespace {

using Tokens = std::vector<Token>;

constexpr int kMostRepairs = 16;
constexpr std::string_view kScopeAlias = "__scope_at_caret";
constexpr std::string_view kObjectAlias = "__object_at_caret";

// A type parameter is most often a number, so its stand-in converts from and to one.
std::string number_like(const std::string& name) {
  return "{ " + name + "() = default; template <class __U> __host__ __device__ " + name +
         "(__U); __host__ __device__ operator float() const; };";
}

class TolerantParser {
 public:
  TolerantParser(Sources& sources, Tokens tokens, size_t at)
      : sources_(sources), tokens_(std::move(tokens)), at_(at) {
    add_semicolons();
    const std::vector<Level> levels = levels_at(tokens_, at_);
    for (const Level& level : levels | std::views::reverse) {
      if (level.block) open_template(level.statement, &level == levels.data());
    }
  }

  void replace_statement_with_aliases() {
    const std::vector<Level> levels = levels_at(tokens_, at_);
    const size_t block = innermost_block(levels);
    size_t start = levels[block].statement;
    Tokens tail;
    if (const std::optional<size_t> comma = last_comma(start)) {
      // The declarators before it are in scope.
      replace(*comma, *comma + 1, lexed(";"));
      start = *comma + 1;
    }
    // A class has no blocks, but nor has it the headers of loops.
    const bool in_header = block + 1 < levels.size() && levels[block + 1].init_end != 0;
    const bool substatement = start > 0 && is_listed(tokens_[start - 1].text, ") else do ");
    if (in_header || substatement) append(tail, "{");
    if (in_header) append(tail, levels[block + 1].opener + 1, levels[block + 1].init_end);
    const size_t alias = tail.size();
    append(tail, "using " + std::string(kScopeAlias) + " = int;");
    if (at_ > start && is_listed(tokens_[at_ - 1].text, ". -> ")) {
      append(tail, "using " + std::string(kObjectAlias) + " = decltype(" +
                       (tokens_[at_ - 1].is("->") ? "*" : ""));
      append(tail, operand_start(tokens_, at_ - 1, start), at_ - 1);
      append(tail, ");");
    }
    if (in_header || substatement) append(tail, "}");
    for (size_t i = block; i > 0; --i) {
      append(tail, std::string(closer_of(tokens_[levels[i].opener])));
      if (levels[i - 1].block) append(tail, ";");
    }
    tokens_.erase(position(start), tokens_.end() - 1);
    tokens_.insert(position(start), tail.begin(), tail.end());
    at_ = start + alias;
  }

  Reading read() && {
    for (int repairs = 0; repairs <= kMostRepairs; ++repairs) {
      const std::optional<Span> error = parse_once();
      if (find_aliases() || !error || !cut_out(*error)) break;
    }
    if (reading_.scope == nullptr) reading_.scope = &reading_.unit->all<cxx::Scope>().front();
    return std::move(reading_);
  }

 private:
  Tokens::iterator position(size_t index) {
    return tokens_.begin() + static_cast<std::ptrdiff_t>(index);
  }

  void append(Tokens& list, size_t from, size_t to) {
    list.insert(list.end(), position(from), position(to));
  }

  void append(Tokens& list, const std::string& code) {
    std::ranges::copy(lexed(code), std::back_inserter(list));
  }

  Tokens lexed(const std::string& code) {
    const FileId file = sources_.add("", code);
    preprocessing::Lexer lexer(sources_, file, text_of(sources_.file(file)));
    Tokens list;
    for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next())
      list.push_back(token);
    return list;
  }

  // Only tokens before the wanted one are replaced.
  void replace(size_t from, size_t to, const Tokens& with) {
    tokens_.insert(tokens_.erase(position(from), position(to)), with.begin(), with.end());
    at_ = at_ + with.size() - (to - from);
  }

  void add_semicolons() {
    for (size_t i = 0; i <= at_; ++i) {
      if (!sources_.in_library(tokens_[i].span) && lacks_semicolon(tokens_, i))
        replace(i, i, lexed(";"));
    }
  }

  // Of those from `start` to the wanted token that are in no brackets.
  [[nodiscard]] std::optional<size_t> last_comma(size_t start) const {
    std::optional<size_t> comma;
    for (size_t i = start; i < at_;) {
      if (tokens_[i].is(",")) comma = i;
      i = is_listed(tokens_[i].text, "( [ { ") ? past_group(tokens_, i) : i + 1;
    }
    return comma;
  }

  // `template <typename T, int N>` becomes a type `T` and a constant `N`.
  void open_template(size_t start, bool in_file) {
    if (start + 2 > at_ || !tokens_[start].is("template") || !tokens_[start + 1].is("<")) return;
    Tokens stand_ins;
    if (in_file) append(stand_ins, "namespace {");
    size_t parameter = start + 2;
    int depth = 1;
    for (size_t i = parameter; i < at_; ++i) {
      const Token& token = tokens_[i];
      depth += token.is("<") ? 1 : (is_listed(token.text, "> >> ") ? -int(token.text.size()) : 0);
      if (depth > 1 || (depth == 1 && !token.is(","))) continue;
      add_stand_in(stand_ins, std::exchange(parameter, i + 1), i);
      if (depth <= 0) return replace(start, i + 1, stand_ins);
    }
  }

  void add_stand_in(Tokens& list, size_t from, size_t to) {
    const auto is_equals = [](const Token& token) { return token.is("="); };
    to = std::find_if(position(from), position(to), is_equals) - tokens_.begin();
    if (to < from + 2 || !is_plain_name(tokens_[to - 1])) return;
    const Token& name = tokens_[to - 1];
    const Span written{name.span.file, tokens_[from].span.begin, name.span.end};
    reading_.parameters.push_back({name.span, std::string(text_of(sources_, written))});
    const bool is_type = is_listed(tokens_[from].text, "typename class ");
    append(list, is_type ? "struct" : "static constexpr");
    append(list, is_type ? to - 1 : from, to);
    append(list, is_type ? number_like(std::string(name.text)) : "= 32;");
  }

  // Gives the place of the first error.
  std::optional<Span> parse_once() {
    reading_.unit = std::make_unique<cxx::Unit>();
    std::vector<Diagnostic> remarks;
    try {
      cxx::parse(tokens_, sources_, *reading_.unit, remarks);
    } catch (const Rejection& rejection) {
      return rejection.diagnostic.span;
    }
    for (const cxx::Function* function : reading_.unit->functions | std::views::reverse) {
      if (function->deferred_error != nullptr) return function->deferred_error->span;
    }
    return std::nullopt;
  }

  bool find_aliases() {
    for (const cxx::Scope& scope : reading_.unit->all<cxx::Scope>()) {
      if (scope.own(kScopeAlias) == nullptr) continue;
      reading_.scope = &scope;
      if (const cxx::Symbol* object = scope.own(kObjectAlias))
        reading_.object = object->type->referent();
      return true;
    }
    return false;
  }

  // Returns false if the error is in no statement that ends before the wanted one.
  bool cut_out(Span error) {
    const auto reaches = [&](const Token& token) {
      return token.span.file == error.file && token.span.end >= error.begin &&
             (token.span.end > error.begin || error.empty());
    };
    const size_t faulty = std::ranges::find_if(tokens_, reaches) - tokens_.begin();
    const std::vector<Level> wanted = levels_at(tokens_, at_);
    const size_t limit = wanted[innermost_block(wanted)].statement;
    if (faulty >= limit || sources_.in_library(error)) return false;

    const std::vector<Level> levels = levels_at(tokens_, faulty);
    const auto is_past = [&](const Level& level) {
      return level.block && std::ranges::count(wanted, level.opener, &Level::opener) == 0;
    };
    // Nothing in a finished function or block is in scope. A class keeps its other members.
    for (const Level& level : levels) {
      if (!is_past(level) || !is_listed(tokens_[level.opener - 1].text, ") const else do "))
        continue;
      const size_t end = std::min(past_group(tokens_, level.opener) - 1, limit);
      if (faulty >= end) continue;
      replace(level.opener + 1, end, {});
      return true;
    }
    return cut_statement(levels[innermost_block(levels)].statement, faulty, limit);
  }

  // A variable outlives the error in its first value.
  bool cut_statement(size_t start, size_t faulty, size_t limit) {
    size_t equals = 0;
    size_t end = start;
    while (end < limit && !is_listed(tokens_[end].text, "; } ")) {
      if (tokens_[end].is("=") && end < faulty) equals = end;
      if (tokens_[end].is("{") && (end >= faulty || past_group(tokens_, end) > limit)) break;
      end = is_listed(tokens_[end].text, "( [ { ") ? past_group(tokens_, end) : end + 1;
    }
    if (end > limit) {  // a bracket was left open
      const auto ends = [](const Token& token) { return is_listed(token.text, "; { } "); };
      end = std::find_if(position(faulty), position(limit), ends) - tokens_.begin();
    }
    if (tokens_[end].is("{") && past_group(tokens_, end) <= limit) end = past_group(tokens_, end);
    if (end <= start) return false;
    replace(equals != 0 ? equals : start, end, {});
    return true;
  }

  Sources& sources_;
  Tokens tokens_;
  size_t at_;
  Reading reading_;
};

}  // namespace

Reading read_up_to(Sources& sources, std::vector<Token> tokens, size_t at) {
  TolerantParser parser(sources, std::move(tokens), at);
  parser.replace_statement_with_aliases();
  return std::move(parser).read();
}

Reading read_through(Sources& sources, std::vector<Token> tokens, size_t at) {
  return TolerantParser(sources, std::move(tokens), at).read();
}

}  // namespace warpwalk::lang::assist
