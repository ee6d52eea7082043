### Python's wording of ../trace.ftl.

trace-address = an array
trace-braces = [{ $values }]
