"""`@vectorize` and `@guvectorize`, for the CPU and for the device."""
