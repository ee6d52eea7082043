### An exercise: its buttons, its notices and its grade.

# Above the task, in the place of site-exercise.
exercise-standing =
    { $standing ->
        [passing] Exercise, solved
        [solved] Exercise, solved earlier
       *[open] Exercise
    }
exercise-your-answer = Your answer
exercise-check = Check
exercise-checking = Checking
exercise-my-solution = My solution

## Notices

exercise-starter-back = The starter is back.
exercise-passed-back = The answer that passed is back.
exercise-yours-back = Your code is back.
exercise-replaced = An import replaced the code that you had here.
exercise-other-versions =
    { $count ->
        [one] An import left 1 other version of this answer.
       *[other] An import left { NUMBER($count) } other versions of this answer.
    }
exercise-switch-version = Switch version
# $cause is one of store.ftl.
exercise-not-saved = Your progress is not being saved: { $cause }.
# $cause is a whole sentence.
exercise-not-checked = { $cause } Your answer is safe.

## The grade. $case names one of the runs on which an answer is tried, such as "n = 5".

exercise-solved = Solved. Every case passes.
exercise-not-yet = Not yet. The smallest case that fails is below.
exercise-pass-outdated = The code has changed. Check it again.
exercise-failure-outdated = The code has changed since this result. Check it again.
exercise-case-passes = Passes: { $case }
exercise-case-fails = Fails: { $case }
exercise-reason = { $case }: { $reason }
exercise-line = Line { $line }
exercise-printed = Your answer printed, for { $case }:
exercise-failing-case = The smallest failing case
exercise-picture-outdated = The code has changed. Press Check.
