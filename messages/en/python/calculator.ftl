### Python's wording of ../calculator.ftl.

calculator-registers-guessed = Its { $registers } registers a thread are estimated: only Numba's compiler knows.
