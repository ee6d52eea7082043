// An exception whose reason is for the reader, and so is a message.
#pragma once

#include <stdexcept>

#include "text/message.h"

namespace warpwalk::text {

class Error : public std::invalid_argument {
 public:
  explicit Error(const Message& message)
      : std::invalid_argument(message.str()), message_(message) {}

  [[nodiscard]] const Message& message() const { return message_; }

 private:
  Message message_;
};

}  // namespace warpwalk::text
