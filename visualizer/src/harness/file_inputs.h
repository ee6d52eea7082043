// Gives a finished plan the learner's files as inputs, at the sizes that those files have.
#pragma once

#include <vector>

#include "harness/data_file.h"
#include "harness/plan.h"
#include "harness/usage.h"

namespace warpwalk::harness {

// The sizes that the array's length depends on, from that of its rows to that of its columns.
std::vector<const Size*> sizes_of(const Plan& plan, const Array& array, bool by_names);

// Notes which inputs each array's indices are multiplied by, to tell its rows from its columns.
void note_strides(const Usage& usage, Plan& plan);

// An array gets the file that a hint names for it. A picture or a NumPy array that no hint names
// goes to the input of the same name, or else to the first that it fits. A hint that cannot be
// obeyed becomes a question, and a file that is left over a note. Returns whether any was given.
bool give_files(const Files& files, Plan& plan);

}  // namespace warpwalk::harness
