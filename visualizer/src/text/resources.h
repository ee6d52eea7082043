// The files that the program needs beside its code: the catalogues, and the prelude's headers. The
// command embeds them all. The WebAssembly module asks its host, which downloads them on first use.
#pragma once

#include <optional>
#include <string_view>

namespace warpwalk::text {

// The file exists, but could not be downloaded. This is no std::exception, so that it passes every
// handler that would blame the learner's program or request, and reaches the module's boundary.
struct ResourceUnavailable {};

// The text of a file such as "messages/en/leak.ftl" or "prelude/vector", or nothing if there is no
// such file. It stays valid until the program ends.
std::optional<std::string_view> resource(std::string_view path);

}  // namespace warpwalk::text
