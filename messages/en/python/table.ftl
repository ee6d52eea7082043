### Python's wording of ../table.ftl.

table-stand-in = This is the simulator's own kernel for the call. Numba's kernel counts differently.
table-method = Accesses that the compiler is sure to drop or merge are left out. No cache is modelled.
