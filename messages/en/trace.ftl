### Why a recording is incomplete, and how the debugger shows a value.

trace-too-long = This kernel runs for too long to record. Only its start is shown.
trace-unfinished = The launch did not run to its end.
trace-partial-overview = The overview leaves out part of this launch.

# The element type of an array that has none, as in "512 × byte".
trace-byte = byte

# Each stands where a variable's value would.
trace-unset = unset
trace-address = an address
trace-host-memory = host memory
trace-device-memory = device memory
trace-freed-memory = freed memory

# What a cell of a picture holds, as code has it.
trace-true = true
trace-false = false

# These put values together as code does.
trace-points-at = → { $values }
trace-field = { $name } = { $value }
trace-values = { $earlier }, { $last }
trace-braces = { "{" }{ $values }{ "}" }
trace-record = { trace-braces }
