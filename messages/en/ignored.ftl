### What comes of a refusal by the runtime that the program does not notice.

ignored-null-result = The result is a null pointer, and a kernel goes on to use it. Test it first.
ignored-launch-error = The kernel did not run, and the program never found out. Check `cudaGetLastError()` after every launch.
ignored-call-error = The call returned error { $code }, which the program ignored. Check the result of every CUDA call.
