### What every stage of the compiler may say.

# $feature is a noun phrase, such as "pointers to members".
lang-unsupported = the simulator does not support { $feature }
lang-use-nvcc = Download this program and build it with nvcc.
# $quantity is a noun phrase, such as "the depth of templates".
lang-past-limit = { $quantity } is past the limit of { $limit }
