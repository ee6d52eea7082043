### What a report says around its findings.

# These three stand between a finding's place and its message.
report-note = note:
report-warning = warning:
report-error = error:

report-findings-omitted = there are more findings than the limit of { $problems } errors and warnings and { $notes } notes. Fix the first ones and run again.
report-simulated-times = No GPU ran this, so any times above are simulated. They are not measurements: a kernel's is an estimate for an H100.
