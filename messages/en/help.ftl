### What `warpwalk --help` prints. Most ids are named for their subcommand or option.

help-define = Define a macro
help-include = Look for headers here too
help-files = The program's source files
help-schedule = Run blocks and warps in another legal order
help-max-steps = Stop after this much work (default 4G)
help-max-memory = Stop past this much data (default 1G)
help-stdin = The program's standard input
help-file = A file that the program may open
help-env = A variable for getenv
help-dashes = Arguments after -- go to the program.
help-report = Write findings and counters as JSON
help-no-notes = Print only errors and warnings
help-command = Runs a CUDA program with no GPU, and explains what goes wrong in it.
help-run = Run a program with every check on
help-counters = Print each kernel's memory traffic
help-check = Compile a program without running it
help-draw = Draw one frame of a figure as SVG
help-options = The figure's options
help-view = The view, in place of the options' own
help-width = The picture's width (default 720)
help-height = Shrink a wide picture's cells towards this height
help-output = Write the SVG here
help-describe = Write the frame's sentence here
help-build-plan = Print how nvcc builds a program, as JSON
help-grade = Grade an answer to an exercise
help-exercise = The exercise's folder
help-answer = The answer (default: the folder's starter.cu)
help-help = Print this help message and exit
help-version = Display program version information and exit

help-heading-positionals = POSITIONALS
help-heading-options = OPTIONS
help-heading-subcommands = SUBCOMMANDS
help-subcommand = SUBCOMMAND
help-required = REQUIRED
