// What the program has to say, before it is in any language: an id, and named arguments. The
// wording is in messages/, and is looked up only when a message is shown.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace warpwalk::text {

class Catalogue;
class Message;

// One `{"name", value}` in a call of msg(). It only refers to its value, so a call costs little
// code. A string is for what no translator would change: code, a name, or the key of a variant.
class Argument {
 public:
  Argument(const char* name, std::string_view value) : name_(name), value_(value) {}
  Argument(const char* name, const char* value) : name_(name), value_(value) {}
  Argument(const char* name, const std::string& value) : Argument(name, std::string_view(value)) {}
  Argument(const char* name, const Message& value) : name_(name), value_(&value) {}
  Argument(const char* name, std::same_as<bool> auto value)
      : Argument(name, value ? "true" : "false") {}
  Argument(const char* name, std::signed_integral auto value)
      : name_(name), value_(int64_t{value}) {}
  template <std::unsigned_integral Number>
    requires(!std::same_as<Number, bool>)
  Argument(const char* name, Number value) : name_(name), value_(uint64_t{value}) {}
  Argument(const char* name,
           std::same_as<char> auto value) = delete;  // it would be shown as a number

 private:
  friend class Message;

  const char* name_;
  std::variant<const char*, std::string_view, int64_t, uint64_t, const Message*> value_;
};

// Names a message that takes no arguments, where a table must hold it: `Id("kind-race")`.
struct Id {
  constexpr Id() = default;
  constexpr explicit Id(const char* name) : name(name) {}

  const char* name = nullptr;  // null for no message
};

// Immutable, and cheap to copy.
class Message {
 public:
  struct Node;

  Message() = default;  // says nothing
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(Message other) noexcept;
  ~Message();

  // Whether it is the message that says nothing. An attribute that is absent does not count.
  [[nodiscard]] bool empty() const { return node_ == nullptr; }
  // The `.name = ...` that stands under this message in the catalogue, with the same arguments.
  // If there is none, it says nothing.
  [[nodiscard]] Message attribute(const char* name) const;
  [[nodiscard]] Message advice() const { return attribute("advice"); }
  // The same message with another value for one of its own arguments, if it has that one.
  [[nodiscard]] Message with(std::string_view name, uint64_t value) const;

  [[nodiscard]] std::string str() const;  // in the reader's language
  [[nodiscard]] std::string str(const Catalogue& catalogue) const;

  bool operator==(const Message& other) const;

  [[nodiscard]] const Node* node() const { return node_.get(); }
  static Message of(Node node);
  static Message of(std::string_view id, std::initializer_list<Argument> arguments);

 private:
  std::shared_ptr<const Node> node_;
};

using Value = std::variant<std::string, int64_t, uint64_t, Message>;

struct Message::Node {
  enum class Kind : uint8_t { Entry, Verbatim, Joined, FirstOf };
  struct Named {
    std::string_view name;
    Value value;

    bool operator==(const Named&) const = default;
  };

  Kind kind = Kind::Entry;
  std::string id;              // Entry; Joined: the entry that stands between its parts
  std::string_view attribute;  // Entry
  std::vector<Named> arguments;
  std::string text;  // Verbatim
  std::vector<Message> parts;

  bool operator==(const Node&) const = default;
};

// msg("leak-one", {{"name", name}, {"bytes", size}}). The id and the names must be literals, since
// a test compares every call with the catalogue.
Message msg(const char* id, std::initializer_list<Argument> arguments = {});
Message msg(Id id);

Message verbatim(std::string_view text);  // the same in any language, such as the learner's own
Message code(std::string_view text);      // in backticks
Message excerpt(std::string_view text);   // in backticks, on one line, and cut if it is long

// Each skips the parts that say nothing.
using Messages = std::vector<Message>;
Message sentences(Messages parts);  // one paragraph
Message lines(Messages parts);      // each on a line of its own
Message series(Messages parts);     // a, b, c
Message all_of(Messages parts);     // a, b and c
Message any_of(Messages parts);     // a, b or c
Message first_of(Messages parts);   // only the first that says something

}  // namespace warpwalk::text

namespace warpwalk {

// Every layer speaks.
using text::Message;
using text::msg;

}  // namespace warpwalk
