// Finds function bodies from their tokens alone, and pairs those of the two sides by their heads.
#include "lang/preprocess/sides.h"

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "lang/diagnostics.h"

namespace warpwalk::lang::preprocessing {
namespace {

enum class RunsOn : uint8_t { Nothing, Host, Device, Both };

// The body of a function, or of a lambda that names its own side.
struct FunctionBody {
  std::span<const Token> tokens;  // between the braces
  RunsOn side = RunsOn::Nothing;
  std::string head;   // what comes before it, less the execution space
  std::string names;  // those in the head, outside parentheses, each with a space after it
  const FunctionBody* twin = nullptr;
};

using FunctionBodies = std::map<const Token*, FunctionBody>;  // by the opening brace

class BodyFinder {
 public:
  explicit BodyFinder(const std::vector<Token>& tokens) {
    for (size_t at = 1; at < tokens.size(); ++at) see(tokens[at], tokens[at - 1]);
  }

  FunctionBodies bodies;

 private:
  // What the declaration being read has had so far.
  struct Head {
    std::string text;
    std::string names;
    int parentheses = 0;
    bool host = false;
    bool device = false;
    bool parameters = false;
    bool initializers = false;  // the `:` of a constructor
  };
  struct Brace {
    const Token* open = nullptr;
    RunsOn around = RunsOn::Nothing;
    Head head;
    bool is_value = false;  // as in `size_{n}`, after which the head goes on
  };

  void see(const Token& token, const Token& before) {
    if (token.is("{")) return open(token, before);
    if (token.is("}")) return close(token);
    if (token.is(";")) {
      head_ = {};
    } else if (token.is("__host__")) {
      head_.host = true;
    } else if (token.is("__device__") || token.is("__global__")) {
      head_.device = true;
    } else {
      head_.text += token.text;
      if (token.kind == TokenKind::Identifier && head_.parentheses == 0)
        head_.names.append(token.text).push_back(' ');
      head_.parentheses += (token.is("(") ? 1 : 0) - (token.is(")") ? 1 : 0);
      head_.parameters = head_.parameters || token.is(")");
      head_.initializers = head_.initializers || (token.is(":") && before.is(")"));
    }
  }

  void open(const Token& token, const Token& before) {
    const bool is_value = side_ == RunsOn::Nothing && !before.is(")") && !before.is("}") &&
                          (head_.initializers || head_.parentheses > 0);
    const RunsOn around = side_;
    if (!is_value && head_.device) {
      side_ = head_.host ? RunsOn::Both : RunsOn::Device;
    } else if (!is_value && head_.parameters && side_ == RunsOn::Nothing) {
      side_ = RunsOn::Host;
    }
    braces_.push_back({&token, around, std::exchange(head_, {}), is_value});
  }

  void close(const Token& token) {
    head_ = {};
    if (braces_.empty()) return;
    Brace brace = std::move(braces_.back());
    braces_.pop_back();
    if (brace.is_value) head_ = brace.head;
    if (side_ != brace.around) {
      bodies[brace.open] = {
          {brace.open + 1, &token}, side_, std::move(brace.head.text), std::move(brace.head.names)};
    }
    side_ = brace.around;
  }

  Head head_;
  RunsOn side_ = RunsOn::Nothing;
  std::vector<Brace> braces_;
};

class SideJoiner {
 public:
  SideJoiner(const std::vector<Token>& host, const std::vector<Token>& device)
      : host_(BodyFinder(host).bodies), device_(BodyFinder(device).bodies) {
    std::map<std::string_view, std::deque<FunctionBody*>> unpaired;
    for (auto& [brace, body] : host_) unpaired[body.head].push_back(&body);
    for (auto& [brace, body] : device_) {
      std::deque<FunctionBody*>& alike = unpaired[body.head];
      if (alike.empty()) continue;
      body.twin = alike.front();
      alike.front()->twin = &body;
      alike.pop_front();
    }
    copy(device, device_, 0);
  }

  // A remark at the first function that only the host sees, with the names of them all.
  [[nodiscard]] std::optional<Diagnostic> left_out(const Sources& sources) const {
    std::optional<Diagnostic> remark;
    for (const auto& [brace, body] : host_) {
      if (body.twin != nullptr || body.side != RunsOn::Host || sources.in_library(brace->span))
        continue;
      if (!remark) {
        const Message message = msg("directive-host-only-function");
        remark = {.kind = Diagnostic::Kind::Unsupported,
                  .span = brace->span,
                  .message = message,
                  .advice = message.advice()};
      }
      remark->skipped_names += body.names;
    }
    return remark;
  }

  std::vector<Token> output;

 private:
  void copy(std::span<const Token> tokens, const FunctionBodies& bodies, int depth) {
    constexpr int kDeepest = 2;  // a function, and a lambda inside it
    for (size_t at = 0; at < tokens.size(); ++at) {
      const Token& token = output.emplace_back(tokens[at]);
      const auto found = bodies.find(&tokens[at]);
      if (found == bodies.end() || found->second.twin == nullptr || depth == kDeepest) continue;
      const FunctionBody& body = found->second;
      const FunctionBody& on_device = &bodies == &device_ ? body : *body.twin;
      copy_body(*on_device.twin, on_device, token.span, depth + 1);
      at += body.tokens.size();
    }
  }

  void copy_body(const FunctionBody& host, const FunctionBody& device, Span brace, int depth) {
    if (device.side == RunsOn::Host) return copy(host.tokens, host_, depth);
    if (device.side == RunsOn::Device ||
        std::ranges::equal(host.tokens, device.tokens, {}, &Token::text, &Token::text)) {
      return copy(device.tokens, device_, depth);
    }
    if (std::ranges::count(device.tokens, "goto", &Token::text) != 0) {
      unsupported(brace, msg("directive-goto-between-sides"));
    }
    add({"if", "(", "__on_device", "(", ")", ")", "{"}, brace);
    output.insert(output.end(), device.tokens.begin(), device.tokens.end());
    add({"}", "else", "{"}, brace);
    output.insert(output.end(), host.tokens.begin(), host.tokens.end());
    add({"}"}, brace);
  }

  void add(std::initializer_list<std::string_view> words, Span span) {
    for (const std::string_view word : words) {
      const TokenKind kind = word.size() == 1 ? TokenKind::Punctuator : TokenKind::Identifier;
      output.push_back({.text = word, .span = span, .kind = kind});
    }
  }

  FunctionBodies host_;
  FunctionBodies device_;
};

}  // namespace

std::vector<Token> join_sides(const std::vector<Token>& host, const std::vector<Token>& device,
                              const Sources& sources, std::vector<Diagnostic>& remarks) {
  SideJoiner joiner(host, device);
  if (auto remark = joiner.left_out(sources)) remarks.push_back(std::move(*remark));
  return std::move(joiner.output);
}

}  // namespace warpwalk::lang::preprocessing
