// Cuts the prelude's torch/parts/ into definitions, and keeps those whose names a program leads to.
// Names are enough, and unlike a call graph they also serve code that `main` never reaches.
#include "lang/nvcc/pytorch_stand_in.h"

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <vector>

#include "lang/name_list.h"
#include "lang/outline.h"
#include "lang/preprocess/headers.h"
#include "lang/preprocess/lexer.h"
#include "lang/preprocess/paths.h"
#include "text/resources.h"

namespace warpwalk::lang {
namespace stand_in {
namespace {

using Tokens = std::span<const Token>;
using Names = std::set<std::string>;

// A definition, a directive, or a scope around others.
struct Piece {
  std::string name;  // after a dot, for a member; empty if it goes wherever its scope does
  Names mentions;
  std::string_view text;  // with the comments above it; of a scope, up to its `{`
  std::vector<Piece> inside;
  std::string_view closing;
  bool is_namespace = false;
  bool kept = false;
};

// No name leads to an operator, so each group of them is left out if the program compiles without
// it.
constexpr auto kOperatorGroups =
    std::to_array<std::string_view>({"Tensor[]", "Tensor+", "<<", "=="});

// Empty for one that is always kept.
std::string_view group_of_operator(std::string_view result, std::string_view sign) {
  if (result == "Tensor") return kOperatorGroups[sign == "[" ? 0 : 1];
  if (sign == "<<") return kOperatorGroups[2];
  return sign == "==" || sign == "!=" ? kOperatorGroups[3] : "";
}

std::vector<Token> tokens_of(std::string_view text, Sources& sources) {
  preprocessing::Lexer lexer(sources, sources.add("", ""), text);
  std::vector<Token> tokens;
  for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
    tokens.push_back(token);
  }
  return tokens;
}

bool is_enumerator(Tokens tokens, size_t at) {
  return at > 1 && tokens[at - 1].is("::") && tokens[at - 2].is("ScalarType");
}

// A plain lower-case word is most often a variable. It counts where it is qualified, and where it
// is called: as a member, or in any way if the namespace is open.
void add_mentions(Tokens tokens, bool namespace_open, Names& names) {
  for (size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view word = tokens[at].text;
    const std::string_view before = at > 0 ? tokens[at - 1].text : "";
    const std::string_view after = at + 1 < tokens.size() ? tokens[at + 1].text : "";
    if (tokens[at].kind != TokenKind::Identifier || is_enumerator(tokens, at)) continue;
    if (before == "::" && at > 1 && tokens[at - 2].is("std")) continue;
    const bool plain = std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
    const bool called =
        is_listed(after, "( < ") && (namespace_open || is_listed(before, ". -> template "));
    if (plain && !called && before != "::" && after != "::") continue;
    names.insert("." + std::string(word));
    if (!is_listed(before, ". -> ")) names.emplace(word);
  }
}

size_t length_of_piece(Tokens tokens) {
  const bool directive = tokens[0].is("#");
  if (tokens.size() > 1 && is_listed(tokens[0].text, "public private ")) return 2;
  int depth = 0;
  for (size_t at = 1; at < tokens.size(); ++at) {
    const Token& last = tokens[at - 1];
    depth += is_listed(last.text, "( { ") - is_listed(last.text, ") } ");
    if (tokens[at].starts_line && (directive || (depth == 0 && is_listed(last.text, "; } "))))
      return at;
  }
  return tokens.size();
}

// The last word before the parameters, the value or the body, and where that begins.
std::pair<std::string, size_t> declared_name(Tokens tokens) {
  std::string name;
  int angles = 0;
  for (size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.is("operator"))
      return {std::string(group_of_operator(name, tokens[at + 1].text)), at};
    if (angles == 0 && is_listed(token.text, "( { = ; ")) return {name, at};
    angles += token.is("<") - token.is(">") - (2 * token.is(">>"));
    const bool qualifies = at + 1 < tokens.size() && tokens[at + 1].is("::");
    if (token.kind == TokenKind::Identifier && !qualifies && !is_enumerator(tokens, at))
      name = token.text;
  }
  return {"", 0};
}

class Cutter {
 public:
  explicit Cutter(std::string_view text) : text_(text) {}

  std::vector<Piece> cut(Tokens tokens, bool in_class) {
    std::vector<Piece> pieces;
    while (!tokens.empty()) {
      const size_t length = length_of_piece(tokens);
      pieces.push_back(tokens[0].is("#") ? directive(tokens.first(length))
                                         : declaration(tokens.first(length), in_class));
      tokens = tokens.subspan(length);
    }
    return pieces;
  }

 private:
  // The text that is left, up to the end of this token's line.
  std::string_view take(const Token& last) {
    const size_t begin = std::exchange(taken_, text_.find('\n', last.span.end) + 1);
    return text_.substr(begin, taken_ - begin);
  }

  Piece directive(Tokens tokens) {
    Piece piece{.text = take(tokens.back())};
    if (tokens[1].is("define")) {
      piece.name = tokens[2].text;
      add_mentions(tokens.subspan(3), true, piece.mentions);
    } else if (tokens[1].is("pragma") || tokens[3].is("torch")) {
      piece.text = {};
    }
    return piece;
  }

  Piece declaration(Tokens tokens, bool in_class) {
    const auto [name, opening] = declared_name(tokens);
    // A class keeps its data, and the members that a macro writes.
    const bool is_function =
        is_listed(tokens[opening].text, "( operator ") && !tokens.back().is(")");
    Piece piece{.name = in_class && !is_function ? "" : name};
    const bool is_member = in_class || (opening > 1 && tokens[opening - 2].is("::"));
    if (is_member && is_function && tokens[opening].is("(")) piece.name = "." + name;
    const size_t closing = tokens.size() - (tokens.back().is(";") ? 2 : 1);
    if (tokens[opening].is("{") && !tokens[0].is("enum") && tokens[closing].starts_line) {
      piece.is_namespace = tokens[0].is("namespace");
      add_mentions(tokens.first(opening), true, piece.mentions);
      piece.text = take(tokens[opening]);
      piece.inside = cut(tokens.subspan(opening + 1, closing - opening - 1), !piece.is_namespace);
      piece.closing = take(tokens.back());
      return piece;
    }
    piece.text = take(tokens.back());
    if (!tokens[0].is("enum")) add_mentions(tokens, true, piece.mentions);
    return piece;
  }

  std::string_view text_;
  size_t taken_ = 0;
};

std::vector<Piece> cut_parts(Sources& sources) {
  std::vector<Piece> pieces;
  for (const Item& item : outline(*text::resource("prelude/torch/extension.h"))) {
    const auto part = text::resource("prelude/torch/parts/" + item.name);
    if (item.kind != Item::Kind::SystemInclude || !part) continue;
    for (Piece& piece : Cutter(*part).cut(tokens_of(*part, sources), false)) {
      pieces.push_back(std::move(piece));
    }
  }
  return pieces;
}

// Returns whether it kept any piece that was not kept before.
bool keep(std::vector<Piece>& pieces, Names& wanted) {
  bool grew = false;
  for (Piece& piece : pieces) {
    const bool needed = piece.name.empty() || wanted.contains(piece.name);
    if (!needed && !piece.is_namespace) continue;
    const bool grew_inside = keep(piece.inside, wanted);
    grew |= grew_inside;
    if (piece.kept || (piece.is_namespace && !grew_inside)) continue;
    piece.kept = grew = true;
    wanted.insert(piece.mentions.begin(), piece.mentions.end());
  }
  return grew;
}

void write(const std::vector<Piece>& pieces, std::string& out) {
  for (const Piece& piece : pieces) {
    if (!piece.kept) continue;
    out += piece.text;
    write(piece.inside, out);
    out += piece.closing;
  }
}

// Replaces each stretch of `text` that starts with `first` and ends with `last`, and the space
// after it.
void replace_all(std::string& text, std::string_view first, std::string_view last,
                 std::string_view with) {
  for (size_t at = 0; (at = text.find(first, at)) != std::string::npos; at += with.size()) {
    const size_t end = text.find(last, at + first.size()) + last.size();
    text.replace(at, text.find_first_not_of(" \n", end) - at, with);
  }
}

std::string needed_part(std::vector<Piece> pieces, Names wanted) {
  while (keep(pieces, wanted)) {
  }
  std::string text;
  write(pieces, text);
  replace_all(text, "__REQUIRE(", ",", "assert(");
  replace_all(text, "// clang-format on", "", "\n");
  replace_all(text, "// clang-format off", "", "");
  replace_all(text, "}  // namespace at\n\nnamespace at {\n", "", "\n");
  replace_all(text, "\n\n\n", "", "\n\n");
  return text;
}

// Comments out the includes of PyTorch. A header of the learner's that has one is written in, since
// nvcc would read it as it is.
std::string without_includes(const CompileOptions& options, const std::string& name,
                             std::string_view text, Names& seen) {
  std::string out;
  size_t taken = 0;
  for (const Item& item : outline(text)) {
    if (item.kind != Item::Kind::Include && item.kind != Item::Kind::SystemInclude) continue;
    const std::string_view line = text.substr(item.begin, item.end - item.begin);
    std::string_view path = line.substr(line.find_first_of("<\"") + 1);
    path.remove_suffix(1);
    std::string replacement;
    if (is_listed(path, preprocessing::kPyTorchHeaders)) {
      replacement = "// ";
    } else if (item.kind == Item::Kind::Include) {
      const std::string file = preprocessing::directory_of(name) + std::string(path);
      const auto header = seen.insert(file).second ? options.read(file) : std::nullopt;
      const std::string changed = without_includes(options, file, header.value_or(""), seen);
      if (!header || changed == *header) continue;
      const auto number = std::ranges::count(text.substr(0, item.begin), '\n') + 1;
      replacement = changed + "\n#line " + std::to_string(number) + "\n// ";
    }
    out.append(text, taken, item.begin - taken).append(replacement);
    taken = item.begin;
  }
  return out.append(text, taken);
}

bool opens_namespace(Tokens tokens) {
  return std::ranges::adjacent_find(tokens, [](const Token& first, const Token& second) {
           return first.is("namespace") && is_listed(second.text, "at c10 torch ");
         }) != tokens.end();
}

bool compiles(CompileOptions options, const std::string& text) {
  options.read = [&text, first = options.files[0], read = options.read](const std::string& path) {
    return path == first ? text : read(path);
  };
  return compile(options).accepted;
}

}  // namespace
}  // namespace stand_in

std::string with_pytorch_stand_in(const CompileOptions& options, std::string_view program) {
  using namespace stand_in;
  Sources sources;
  Names seen;
  std::string body = without_includes(options, options.files[0], program, seen);
  const std::vector<Token> tokens = tokens_of(body, sources);
  if (body == program && !preprocessing::is_inline_extension(tokens)) return body;

  Names wanted = {"at"};
  add_mentions(tokens, opens_namespace(tokens), wanted);
  const std::vector<Piece> pieces = cut_parts(sources);
  const auto whole = [&] {
    return "// " + msg("nvcc-pytorch-stand-in").str() + "\n" + needed_part(pieces, wanted) +
           "\n#line 1\n" + body;
  };
  for (const std::string_view group : kOperatorGroups) wanted.emplace(group);
  for (const std::string_view group : kOperatorGroups) {
    wanted.erase(std::string(group));
    if (!compiles(options, whole())) wanted.emplace(group);
  }
  return whole();
}

}  // namespace warpwalk::lang
