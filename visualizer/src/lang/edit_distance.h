// How far a misspelt name is from a real one.
#pragma once

#include <cstddef>
#include <string_view>

namespace warpwalk::lang {

// Edits that turn one name into the other. A change of case is half an edit, so all count double.
size_t edit_distance(std::string_view from, std::string_view to);

}  // namespace warpwalk::lang
