// Making messages.
#include "text/message.h"

#include <cctype>
#include <utility>

#include "text/catalogue.h"
#include "text/unicode.h"

namespace warpwalk::text {
namespace {

void drop_empty(Messages& parts) {
  std::erase_if(parts, [](const Message& part) { return part.empty(); });
}

Message joined(Id joint, Messages parts) {
  drop_empty(parts);
  if (parts.empty()) return {};
  return Message::of(
      {.kind = Message::Node::Kind::Joined, .id = joint.name, .parts = std::move(parts)});
}

// The last part is joined in its own way to the series of all the others.
Message enumerated(Id last_joint, Messages parts) {
  drop_empty(parts);
  if (parts.empty()) return {};
  Message last = std::move(parts.back());
  parts.pop_back();
  return joined(last_joint, {series(std::move(parts)), std::move(last)});
}

}  // namespace

// Out of line, since thousands of calls would each hold a copy of the counting.
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message::~Message() = default;
Message& Message::operator=(Message other) noexcept {
  node_.swap(other.node_);
  return *this;
}

Message Message::of(Node node) {
  Message message;
  message.node_ = std::make_shared<const Node>(std::move(node));
  return message;
}

Message Message::of(std::string_view id, std::initializer_list<Argument> arguments) {
  struct Copy {
    Value operator()(const char* text) const { return std::string(text); }
    Value operator()(std::string_view text) const { return std::string(text); }
    Value operator()(int64_t number) const { return number; }
    Value operator()(uint64_t number) const { return number; }
    Value operator()(const Message* message) const { return *message; }
  };
  Node node{.id = std::string(id)};
  for (const Argument& argument : arguments) {
    node.arguments.push_back({argument.name_, std::visit(Copy{}, argument.value_)});
  }
  return of(std::move(node));
}

Message Message::attribute(const char* name) const {
  if (empty() || node_->kind != Node::Kind::Entry) return {};
  Node node = *node_;
  node.attribute = name;
  return of(std::move(node));
}

Message Message::with(std::string_view name, uint64_t value) const {
  if (empty()) return {};
  Node node = *node_;
  for (Node::Named& argument : node.arguments) {
    if (argument.name == name) argument.value = value;
  }
  return of(std::move(node));
}

std::string Message::str() const { return str(readers_catalogue()); }
std::string Message::str(const Catalogue& catalogue) const { return catalogue.format(*this); }

bool Message::operator==(const Message& other) const {
  return node_ == other.node_ || (!empty() && !other.empty() && *node_ == *other.node_);
}

Message msg(const char* id, std::initializer_list<Argument> arguments) {
  return Message::of(id, arguments);
}

Message msg(Id id) { return id.name == nullptr ? Message() : Message::of(id.name, {}); }

Message verbatim(std::string_view text) {
  if (text.empty()) return {};
  return Message::of({.kind = Message::Node::Kind::Verbatim, .text = std::string(text)});
}

Message code(std::string_view text) { return verbatim('`' + std::string(text) + '`'); }

Message excerpt(std::string_view text) {
  constexpr size_t kLongest = 60;
  std::string line;
  for (const char byte : text) {
    if (line.size() >= kLongest && !continues_character(byte)) return code(line + "...");
    if (std::isspace(static_cast<unsigned char>(byte)) == 0) {
      line += byte;
    } else if (!line.ends_with(' ')) {
      line += ' ';
    }
  }
  return code(line);
}

Message sentences(Messages parts) { return joined(Id("join-sentences"), std::move(parts)); }
Message lines(Messages parts) { return joined(Id("join-lines"), std::move(parts)); }
Message series(Messages parts) { return joined(Id("join-series"), std::move(parts)); }
Message all_of(Messages parts) { return enumerated(Id("join-and"), std::move(parts)); }
Message any_of(Messages parts) { return enumerated(Id("join-or"), std::move(parts)); }

Message first_of(Messages parts) {
  return Message::of({.kind = Message::Node::Kind::FirstOf, .parts = std::move(parts)});
}

}  // namespace warpwalk::text
