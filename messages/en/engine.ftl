### What the page says when the simulator itself fails.

# $reason is the browser's own description of the error.
engine-crashed = The simulator failed ({ $reason }).
engine-not-downloaded = The simulator failed (it could not be downloaded).
engine-part-not-downloaded = The simulator needs a file that could not be downloaded. Check your connection and try again, or reload the page.
engine-downloading-python = Downloading Python
engine-starting-python = Starting Python
engine-python-not-downloaded = Python could not be downloaded. Check your connection and try again.
engine-stopped = The simulator was stopped.
engine-no-webassembly = The simulator needs WebAssembly, which this browser lacks.
