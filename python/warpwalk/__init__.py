"""Runs Numba programs for CUDA on a simulated GPU."""
