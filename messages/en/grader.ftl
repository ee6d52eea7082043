### Why an answer to an exercise fails. "The check" is the exercise's own code around the answer.

grader-no-launch = the program launches no kernel
grader-exit-status = the program exits with status { $status }
grader-missing-brace = a `{ "}" }` is missing in the code that starts here
    .advice = Every `{ "{" }` needs a `{ "}" }`. Check the end of each function, loop and `if`.
grader-line-in-check = That line is in the exercise's check, which calls your answer. Keep the names and the parameters that the starter has.
grader-stand-in = the answer's { $function } would take the place of the one that the check uses
    .advice = Give yours another name.
grader-early-exit = the answer ends the program, so its result cannot be checked
    .advice = Leave a function with `return`. `exit` ends the whole program.
grader-detour = the answer copies one of the check's arrays, so its work may not be done by a kernel
    .advice = The check does the copying. Leave its arrays on the GPU, and compute the result in a kernel. To see a value, `print` it there.
grader-not-in-python = { $folder } has no starter.py, so this exercise can be answered only in CUDA C++
grader-endless-loop = this loop never ends, or runs far longer than the task needs
    .advice = Each round must bring the loop's test closer to being false. Check that its variable changes, and the right way: a step of 0 never arrives, 0 stays 0 when it is doubled or halved, and an `unsigned` is never below 0.

# $lines is a list of $count line numbers.
grader-left-out =
    { $count ->
        [one] Only the answer is graded, with the exercise's own `main` and set-up around it. Your code that starts on line { $lines } was left out.
       *[other] Only the answer is graded, with the exercise's own `main` and set-up around it. Your code that starts on lines { $lines } was left out.
    }
# This ends the output of an answer that printed a great deal.
grader-more-output =
    { $bytes ->
        [one] ... and 1 more byte
       *[other] ... and { $bytes } more bytes
    }
