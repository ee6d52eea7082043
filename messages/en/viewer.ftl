### What stands around every picture: its buttons, its findings, its output and the debugger.

## Buttons that several places share

viewer-run = Run
viewer-stop = Stop
viewer-reset = Reset
viewer-undo = Undo
viewer-close = Close
viewer-dismiss = Dismiss
viewer-try-again = Try again

## The picture

# What a screen reader calls the canvas.
viewer-role = figure
viewer-keys = Arrow keys move the selection, Enter goes in and Escape out. Space plays. Comma and full stop step back and forward.
viewer-zoom-keys = Arrow keys move the selection. Enter zooms to its block and Escape out again. Plus and minus zoom, and Shift with an arrow key pans. Space plays a film.
viewer-zoom-in = Zoom in
viewer-zoom-out = Zoom out
viewer-zoom-whole = Show the whole array
viewer-views = Views
viewer-deselect = Deselect
viewer-progress = Progress
viewer-loading = Loading the simulator
viewer-running = Running
# To the line that sets the size of a long run.
viewer-go-to-size = Go to it
viewer-profile-instead = Profile it instead: a sample takes seconds
viewer-enlarge = Try a larger size
# $cause is a whole sentence.
viewer-lost = { $cause } Your text is safe.

## Time

viewer-playback = Playback
viewer-play = Play
viewer-pause = Pause
viewer-step-back = Step back
viewer-step-forward = Step forward
viewer-time = Time
viewer-step = Step { $step } of { $steps }

## Findings

viewer-findings = Findings
viewer-no-findings = Nothing was found.
viewer-severity =
    { $severity ->
        [warning] warning
        [note] note
       *[error] error
    }
viewer-show-me = Show me

## What the program printed

viewer-output = Output
viewer-output-outdated = Output before the code was changed
viewer-no-output = The program printed nothing.
viewer-more-output = There is more: download all the output

## The debugger, which steps by line, by warp, by barrier, or to a breakpoint

viewer-unit =
    { $unit ->
        [warp] warp
        [barrier] barrier
        [breakpoint] breakpoint
       *[line] line
    }
viewer-previous = Previous { viewer-unit }
viewer-next = Next { viewer-unit }
viewer-debugger-hint = Run to a breakpoint, or choose a view that follows a kernel's threads.
viewer-block = Block
viewer-thread = Thread
viewer-coordinates = One to three numbers: x, y, z
# A box for a line's number follows.
viewer-break-at = Break at line
viewer-add = Add
viewer-no-line = This file has no line { $line }.
# A box for the condition follows these two. While it is empty, it shows viewer-always.
viewer-line-if = Line { $line } if
viewer-place-if = { $place } if
viewer-always = always
viewer-condition = Condition at line { $line }
viewer-remove-breakpoint = Remove the breakpoint at line { $line }
