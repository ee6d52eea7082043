// message: `threadIdx` exists only in device code
// message: Only the threads of a kernel have a place in a grid.
int main() { return threadIdx.x; }  // expect: compile-error
