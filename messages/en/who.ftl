### The names of threads and blocks, as noun phrases. A position is "26", or "(2, 3)".

who-host = the host
# The host, where the sentence before has named it.
who-host-again = it
who-block = block { $block }
who-thread = thread { $thread }
who-thread-of-block = block { $block }, thread { $thread }
