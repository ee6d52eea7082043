### Python's wording of ../stepping.ftl. The debugger sees a script only when it calls on the GPU.

stepping-no-later-line = The script calls on the GPU no more after this line.
stepping-no-earlier-line = The script does not call on the GPU before this line.
stepping-none-used = No breakpoint is in a kernel that is launched, or on a line of the script that calls on the GPU.
stepping-host-ended = Line { $line } makes the script's last call on the GPU.
