// Chooses the language of the terminal.
#pragma once

namespace warpwalk::cli {

// If WARPWALK_MESSAGES names a folder of catalogues, its wording goes before the English.
void choose_language();

}  // namespace warpwalk::cli
