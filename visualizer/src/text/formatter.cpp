// Variables, functions and selection.
#include "text/formatter.h"

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include "text/numbers.h"

namespace warpwalk::text {
namespace {

// Deeper than this, a translation's messages refer to each other in a circle.
constexpr int kMaxReferences = 50;

std::string applied(std::string_view function, std::string text) {
  // A translation may apply NUMBER to what is a phrase, whose characters must stay whole.
  if (function == "NUMBER" && text.find_first_not_of("-0123456789") == std::string::npos) {
    return group_digits(std::move(text));
  }
  if (function == "CAPITAL" && !text.empty()) {
    text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
  }
  return text;
}

// Of the plural categories, only `one` and `other` are told apart.
const fluent::Variant& selected(std::span<const fluent::Variant> variants, std::string_view key) {
  auto found = std::ranges::find(variants, key, &fluent::Variant::key);
  if (found == variants.end() && key == "1") {
    found = std::ranges::find(variants, "one", &fluent::Variant::key);
  }
  if (found == variants.end()) found = std::ranges::find_if(variants, &fluent::Variant::is_default);
  return *found;
}

}  // namespace

std::string Formatter::format(const Message& message) {
  if (message.empty()) return {};
  const Message::Node& node = *message.node();
  if (node.kind == Message::Node::Kind::Verbatim) return node.text;
  if (node.kind != Message::Node::Kind::Entry) return joined(node);
  return entry(node.id, node.attribute, node.arguments);
}

std::string Formatter::entry(std::string_view id, std::string_view attribute, Arguments arguments) {
  const fluent::Pattern* found = catalogue_.find(id, attribute);
  if (found == nullptr) return std::string(attribute.empty() ? id : "");
  return pattern(*found, arguments);
}

std::string Formatter::joined(const Message::Node& node) {
  std::string whole;
  for (const Message& part : node.parts) {
    std::string next = format(part);
    if (next.empty()) continue;
    if (node.kind == Message::Node::Kind::FirstOf) return next;
    if (whole.empty()) {
      whole = std::move(next);
    } else {
      whole.append(entry(node.id, "", {})).append(next);
    }
  }
  return whole;
}

std::string Formatter::pattern(const fluent::Pattern& pattern, Arguments arguments) {
  std::string text;
  for (const fluent::Element& each : pattern) {
    const std::string value = element(each, arguments);
    text += each.variants.empty()
                ? applied(each.function, value)
                : this->pattern(selected(each.variants, value).pattern, arguments);
  }
  return text;
}

std::string Formatter::element(const fluent::Element& element, Arguments arguments) {
  if (element.kind == fluent::Element::Kind::Text) return std::string(element.text);
  if (element.kind == fluent::Element::Kind::Variable) return variable(element.text, arguments);
  if (++references_ > kMaxReferences) {
    throw std::invalid_argument("a catalogue refers in a circle to " + std::string(element.text));
  }
  std::string text = entry(element.text, element.attribute, arguments);
  --references_;
  return text;
}

std::string Formatter::variable(std::string_view name, Arguments arguments) {
  const auto found = std::ranges::find(arguments, name, &Message::Node::Named::name);
  if (found == arguments.end()) return "{$" + std::string(name) + "}";
  const Value& value = found->value;
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* number = std::get_if<int64_t>(&value)) return std::to_string(*number);
  if (const auto* number = std::get_if<uint64_t>(&value)) return std::to_string(*number);
  return format(std::get<Message>(value));
}

}  // namespace warpwalk::text
