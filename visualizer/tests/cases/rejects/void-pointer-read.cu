// message: a `void*` points at nothing that can be read
// message: Cast it to another pointer type first.
__global__ void clear(void* x) { *x = 0; }  // expect: compile-error

int main() {}
