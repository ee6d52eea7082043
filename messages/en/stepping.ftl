### What the debugger says about a step, or about a search for a breakpoint.

# Whose variables are shown.
stepping-host = the host
stepping-host-ran = The host has run line { $line }.
stepping-host-ended = The program ended while the host was on line { $line }.
stepping-no-later-line = The host runs no line after this one.
stepping-no-earlier-line = The host runs no line before this one.
stepping-no-threads = This view does not follow a launch's threads.

stepping-none-set = No breakpoint is set.
stepping-none-used = No breakpoint is in a function that this program uses.
stepping-no-hit = No thread meets a breakpoint in this run, and neither does the host.
stepping-too-long = No breakpoint was met, but a kernel runs for too long to be searched to its end.
stepping-stopped = The search for a breakpoint was stopped.
stepping-wrapped-to-first = No breakpoint is met later, so this is the first one of the run.
stepping-wrapped-to-last = No breakpoint is met earlier, so this is the last one of the run.
stepping-late-launch = The next breakpoint is met in launch { NUMBER($launch) }, and only the first { NUMBER($kept) } can be drawn.
stepping-past-recording = This block meets a breakpoint, but later than its recording reaches.
