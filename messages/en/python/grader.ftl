### Python's wording of ../grader.ftl.

grader-line-in-check = That line is in the exercise's check, which calls your answer. Keep the names, the parameters and any `@cuda.jit` that the starter has.
grader-early-exit =
    .advice = Leave a function with `return`. `sys.exit` ends the whole program.
grader-endless-loop =
    .advice = Each round must bring the loop's test closer to being false. Check that its variable changes, and the right way: a step of 0 never arrives, and 0 stays 0 when it is doubled or halved. To halve a whole number, write `//`.
grader-left-out =
    { $count ->
        [one] Only the answer is graded, with the exercise's own set-up around it. Your code that starts on line { $lines } was left out.
       *[other] Only the answer is graded, with the exercise's own set-up around it. Your code that starts on lines { $lines } was left out.
    }
