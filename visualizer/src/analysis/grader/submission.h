// Which of a graded program's code is the learner's answer.
#pragma once

#include "lang/submission.h"

namespace warpwalk::analysis {

using lang::Starter;
using lang::Submission;

// Tells the learner what was not graded. Empty if nothing of theirs was left out.
Message ignored_notice(const Submission& submission);

// Whether the learner wrote this: it is in neither the harness nor the prelude.
bool is_in_answer(lang::Span span, const lang::Sources& sources);

}  // namespace warpwalk::analysis
