### What a report says around its findings.

# These three stand between a finding's place and its message.
report-note = note:
report-warning = warning:
report-error = error:

report-findings-omitted = there are more findings than the limit of { $problems } errors and warnings and { $notes } notes. Fix the first ones and run again.
report-simulated-times = Any times above are simulated, and are not measurements. A kernel's time is an estimate for an H100, and the host's follows a simple model.
