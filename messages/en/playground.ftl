### The playground: its bars, panels, dialogs and notices, and the zip that it downloads.

## The program that a new draft begins with

playground-starter-title = My program
playground-starter-comment = Each thread squares one element.

## The Python programs under Open

playground-python-starters = Python
playground-python-title = My Python program
playground-python-summary = A first kernel with Numba, from the copy to the printed result.
playground-plot-title = The Mandelbrot set in Python
playground-plot-summary = A thread for each pixel, and a picture from Matplotlib.
playground-plot-comment = Each thread counts the steps until its point escapes.

## The bar at the top. Open, Settings and Share also name their dialogs.

playground-open = Open
playground-arguments = Arguments
playground-settings = Settings
playground-share = Share
playground-download = Download

## The panes

playground-files = Files
playground-picture = Picture of the program
playground-editor-height = Height of the editor
playground-editor-width = Width of the editor
playground-drop = Drop files to open them
playground-outdated = The program has changed. Press Run.
# Of the picture's settings.
playground-more = More
playground-fewer = Fewer

## The panels under the editor, and the verdict beside their tabs

playground-panels = Panels
playground-findings = Findings ({ $count })
playground-debugger = Debugger
# $status is the exit status of `warpwalk run`.
playground-outcome =
    { $status ->
        [0] No problems found
        [2] Did not compile
        [3] Reached a limit
        [130] Stopped
       *[1] The program failed
    }
playground-problems =
    { $count ->
        [one] 1 problem
       *[other] { NUMBER($count) } problems
    }
playground-did-not-run = Did not run
playground-unfinished = The script did not finish, so what it would have found is not known.
playground-edited = Edited: press Run

## Under the findings. $summary is a whole sentence, and $schedule a seed.

playground-try-schedules = Try other schedules
playground-schedules-help = A GPU may run blocks and warps in any order.
playground-on-schedule = { $summary } Schedule { $schedule } is shown.
playground-back-to-schedule = Back to schedule { $schedule }

## Notices. $cause is one of store.ftl.

playground-unreadable =
    { $count ->
        [one] 1 stored draft cannot be read by this version, and will be left alone.
       *[other] { NUMBER($count) } stored drafts cannot be read by this version, and will be left alone.
    }
playground-bad-link = This link cannot be opened: { $cause }.
playground-too-large-to-share = This program is too large for a link: { $cause }. Download it instead.
playground-not-saved = Your work is not being saved: { $cause }. Use Share or Download to keep it.
playground-draft-at-risk = A draft under Open is not saved, and will be gone when this page closes.
playground-forked = Another tab changed this draft, so yours goes on as a copy. Both are under Open.
playground-deleted = Deleted { $title }.
playground-breakpoint-removed = Removed the breakpoint at line { $line }, with its condition.
playground-settings-not-saved = The settings were not saved.
playground-reopen = Reopen

## The Open dialog

playground-search = Search drafts and samples
playground-new = New
playground-from-computer = From your computer
playground-drafts = Your drafts
playground-edits = Your edits in the lessons
playground-keep-a-copy = { store-caution } Download or Share keeps a copy.
# $time says when it was saved.
playground-draft =
    { $files ->
        [one] 1 file, { $time }
       *[other] { NUMBER($files) } files, { $time }
    }
playground-open-draft = { playground-draft }, open now
playground-edit = { $file }, { $time }
playground-delete = Delete { $title }
playground-undo-delete = Deleted. Undo
playground-loading-samples = Loading the samples
playground-no-samples = The samples could not be downloaded.

## The Settings dialog

playground-draft-name = Name
playground-macros = Macros
playground-macros-help = As the compiler's -D options.
playground-constants = Constants
playground-constants-help = Each takes the place of the value that the script gives that name.
playground-input = Standard input
playground-schedule = Schedule seed
playground-schedule-help = 0 runs in order. Any other seed picks another legal order.
playground-save-and-run = Save and run

## The Share dialog

playground-link = Link
playground-link-with-picture = The link itself holds the program and this picture. Nothing is uploaded.
playground-link-without-picture = The link itself holds the program, which has no picture yet. Nothing is uploaded.
playground-copy = Copy
playground-copied = Copied
playground-copy-by-hand = Press Ctrl+C

## Adding, renaming and removing files

playground-add-file = Add a file
playground-change-file = Rename or remove this file
playground-this-file = This file
playground-file-name = Name
playground-save = Save
playground-remove = Remove
playground-which-compile = Files that end in .cu, .cpp or .c are compiled, unless another includes them.
playground-which-runs = The first file that ends in .py is run, and can import the others.
playground-default-folder = A name with no folder goes in { $folder }, beside the program.
playground-name-rule = Use letters, digits, spaces and _ . + - ( ), with / between folders.
playground-name-taken = The program already has a file of this name.
playground-removed = Removed { $file }.
playground-most-files = A program has at most { $most } files.
playground-no-room = A program has at most { $most } files: { $file } needs room.

## Files from the learner's computer. $cause is one of the clauses after it.

playground-read-as = { $file } was read as { $encoding }.
playground-not-compiled = { $file } is not compiled. If it is a program, rename it to end in .cu or .py.
playground-not-opened = { $file } was not opened: { $cause }.
playground-is-archive = it is an archive, so unpack it first
playground-is-too-large = it is larger than 1 MB
playground-is-unreadable = it is a folder, or it cannot be read
playground-is-not-text = it is not text
playground-is-one-too-many = { $most } files are open

## Download

playground-before-download = Before you download
playground-download-anyway = Download anyway
playground-obstacles = nvcc may not build this program until you see to these:
# $place is a file and a line. $message has no full stop, and $advice is whole sentences.
playground-obstacle = { $place }: { $message }. { $advice }
# $cause is a whole sentence.
playground-no-plan = { $cause } The zip will hold your files, but no commands to build them.

## In the zip: BUILD.txt, where a list or commands follow each colon, and comments in CMakeLists.txt

playground-zip-needs = This program needs the CUDA toolkit, and an NVIDIA GPU of compute capability { $capability } or later.
playground-zip-obstacles = Before nvcc can build it, see to these:
playground-zip-nvcc = Build and run it with nvcc:
playground-zip-cmake = or with CMake:
playground-zip-architecture = sm_{ $architecture } and its PTX run on every later GPU, and need no GPU to build.
playground-zip-assert = An assert stays in, as it does with nvcc alone.
# These two describe settings, and must hold no straight quotation mark.
playground-zip-gpus = The GPUs to build for
playground-zip-build-type = Release or Debug

## In a Python program's zip: RUN.txt, where commands follow each colon

playground-zip-python-needs = This script needs Python 3.10 or later, and an NVIDIA GPU with a driver for CUDA 13. For CUDA 12, write cu12 in place of cu13.
playground-zip-python-install = Install what it imports, once. On Windows, the second line is .venv\Scripts\activate:
playground-zip-python-constants = The playground ran it with these constants, so set them in the script:
playground-zip-python-run = Then run it:
