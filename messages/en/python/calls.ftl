### Python's wording of ../calls.ftl. A call that fails raises an exception.

calls-refused = `{ $function }` fails: { $error }. Nothing happens on the device, and Numba raises an exception.
