// The prelude holds no wording either. Where it has something to say, in an attribute, an assertion
// or an exception, its string is an id of messages/en/prelude.ftl. A word after the id is `$name`.
#pragma once

#include <string_view>

#include "text/message.h"

namespace warpwalk::lang {

inline Message prelude_message(std::string_view literal) {
  const size_t space = literal.find(' ');
  return Message::of(literal.substr(0, space), {{"name", literal.substr(space + 1)}});
}

}  // namespace warpwalk::lang
