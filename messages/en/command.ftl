### What the command says of its own. Most of it follows "warpwalk: ".

# $doing is command-running-host, or a heading of progress.ftl.
command-running = { $doing } (Ctrl-C stops)
command-running-host = Running the host's code
command-stopped = stopped
command-pipe-closed = the run was cut short, because the pipe for its output was closed
command-exited = the program exited with status { $status }
command-raise-steps = to let it run longer, raise --max-steps
command-raise-memory = to give it more memory, raise --max-memory
command-out-of-memory = this computer has run out of memory. Try a smaller size.

## Arguments

# $problem is in the words of the library that reads the command line.
command-see-help = { $problem } (see --help)
command-needs-number = needs a whole number, not { $given }
command-bad-variable = --env takes NAME=VALUE, not { $given }
command-no-catalogues = WARPWALK_MESSAGES names { $folder }, which is not a folder
command-options-not-json = --options needs a JSON object

## Files. $reason is in the operating system's words, and $option is one such as --report.

command-standard-input = standard input
command-cannot-read = cannot read { $file }: { $reason }
command-cannot-write = cannot write { $file }: { $reason }
command-cannot-write-output = cannot write standard output: { $reason }
command-cannot-write-errors = cannot write standard error: { $reason }
command-too-large = { $file } is larger than the limit of { $mebibytes } MiB
command-overwrites-source = { $option } would overwrite the source file { $file }
command-overwrites-stdin = { $option } would overwrite { $file }, which is the standard input
command-overwrites-input = { $option } would overwrite the input file { $file }
command-overwrites-output = { $option } would overwrite { $file }, which { $other } writes

## Files with no `main`. $names is a list.

command-harnessed = { $file } has no `main`, so a host program was written for it. `warpwalk harness` prints it.
command-no-function = --function names { $name }, and this file has { $names }
command-needs-bare = { $option } is for a file that has kernels and no `main`
command-no-size = the host program takes sizes such as --n=1000, with a number from 1 up, and has none for { $given }
command-not-reached = There was no time for { $names }. Choose one with --function.
command-other-functions = This program is for `{ $name }`. Choose { $names } with --function.

## warpwalk draw

command-finding-absent = the figure expects a finding of kind { $kind }, and there is none.
command-figure-status = the program ended with status { $status }.

## warpwalk grade. $case is the label of one of an exercise's cases.

command-bad-exercise = { $file }: { $problem }
command-answer-printed = Your answer printed, for { $case }:
command-case =
    { $passed ->
        [true] passed { $case }
       *[false] FAILED { $case }
    }
command-case-and-reason = { command-case }: { $reason }
command-solved = Solved.
