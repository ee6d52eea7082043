### Python's wording of ../trace.ftl.

trace-address = an array
trace-true = True
trace-false = False
trace-braces = [{ $values }]
trace-record = ({ $values })
