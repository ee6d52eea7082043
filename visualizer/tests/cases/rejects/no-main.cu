__device__ void f() {}  // expect: compile-error
// message: no `main` function
