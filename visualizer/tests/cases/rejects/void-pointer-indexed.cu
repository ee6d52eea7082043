// message: a `void*` cannot be indexed
// message: Cast it to a pointer to the elements' type.
__global__ void clear(void* x) { x[0] = 0; }  // expect: compile-error

int main() {}
