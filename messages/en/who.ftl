### The names of threads and blocks, as noun phrases. A position is "26", or "(2, 3)".

who-host = the host
who-block = block { $block }
who-thread = thread { $thread }
who-thread-of-block = block { $block }, thread { $thread }
