"""A folder on the `sys.path` of a script, for the processes that it starts."""
