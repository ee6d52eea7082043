### The playground's controls for a file with no `main`. assume.ftl has what the simulator says there.

## Above the picture

# What a screen reader calls the line and its sliders.
harnessed-name = Host program
harnessed-function = Function
# It also names the dialog.
harnessed-assumptions = Assumptions
harnessed-fill-in = Fill in what it lacks
harnessed-reset = Reset sizes
harnessed-show-failure = Show that case

# For Python.
harnessed-script = Nothing launches your kernel, so host code was written for it.
harnessed-add-to-script = Add it to my script

## The form

harnessed-about = Each change is written into your source as a comment. Empty a box to have it guessed again.
harnessed-stated = Your source says so.
harnessed-show-host = Show the host program
harnessed-not-saved = The corrections were not saved.

## The host program's tab

harnessed-read-only = This was written for you, and follows your file.
harnessed-adopt = Make it my own
harnessed-adopted = The host program is now at the end of { $file }, to edit.

## The sample under Open

harnessed-starters = Kernels with no main
harnessed-starter-title = A kernel alone
harnessed-starter-summary = Paste a kernel, and a host program is written for it.
harnessed-starter-comment = There is no main: one is written for you. Paste your own kernel here.
harnessed-python-title = A Python kernel alone
harnessed-python-comment = Paste your own kernel here: its host code is written for you.
harnessed-faulty-title = A kernel and its reference
harnessed-faulty-summary = A transpose that is right only for a square, compared with a plain loop.
harnessed-faulty-comment = A function with the same parameters says what the results should be.
