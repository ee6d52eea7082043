// Turns the bytes of a text file into the UTF-8 that every layer below takes.
#pragma once

#include <string>

namespace warpwalk::cli {

// Bytes that the file's encoding does not have become U+FFFD, as they do in a browser.
std::string decoded(std::string bytes);

}  // namespace warpwalk::cli
