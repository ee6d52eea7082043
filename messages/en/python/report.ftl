### Python's wording of ../report.ftl.

report-simulated-times = No GPU ran this, so any times above are simulated. A kernel's is an estimate for an H100. Python's own work takes no time here, so do not compare the CPU with the GPU.
