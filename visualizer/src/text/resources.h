// The files that the program carries: the catalogues of messages/.
#pragma once

#include <optional>
#include <string_view>

namespace warpwalk::text {

// The text of a file such as "messages/en/leak.ftl". It stays valid until the program ends.
std::optional<std::string_view> resource(std::string_view path);

}  // namespace warpwalk::text
