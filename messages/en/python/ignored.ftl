### Python's wording of ../ignored.ftl. A refusal raises an exception, so none goes unnoticed.

ignored-launch-error = The kernel does not run, and Numba raises an exception here.
ignored-call-error = The call fails with error { $code }, and Numba raises an exception here.
