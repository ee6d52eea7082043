### Starting Python, and losing it.

interpreter-not-started = cannot start `{ $name }`: { $reason }. A Python script needs Python 3.10 or later.
interpreter-too-old = `python3` is older than 3.10. Put a newer one on PATH, or name it in WARPWALK_PYTHON.
interpreter-no-folder = cannot make a temporary folder for Python's modules: { $reason }
interpreter-gone = Python ended before the script did
    .advice = It crashed, ran out of memory, or was ended with `os._exit` or a signal.
interpreter-one-script = give one Python script. It imports the others itself.
interpreter-no-build = a Python script needs no build: run it with `python`.
