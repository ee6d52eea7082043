### Python's wording of ../session.ftl.

session-on-host = Running the script
session-stand-in = This is the simulator's own kernel for `{ $function }`. Numba's works and counts differently.
session-stand-in-counts = { $counts } (not Numba's)
session-active-lanes = { $percent } of lanes were active. Accesses that the compiler is sure to drop or merge are not counted.
