// Puts a message's arguments into its pattern.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "text/catalogue.h"

namespace warpwalk::text {

class Formatter {
 public:
  explicit Formatter(const Catalogue& catalogue) : catalogue_(catalogue) {}

  std::string format(const Message& message);

 private:
  using Arguments = std::span<const Message::Node::Named>;

  std::string entry(std::string_view id, std::string_view attribute, Arguments arguments);
  std::string joined(const Message::Node& node);
  std::string pattern(const fluent::Pattern& pattern, Arguments arguments);
  std::string element(const fluent::Element& element, Arguments arguments);
  std::string variable(std::string_view name, Arguments arguments);

  const Catalogue& catalogue_;
  int references_ = 0;  // being followed now
};

}  // namespace warpwalk::text
