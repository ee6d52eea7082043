// `sum_cpu` is left out, and is no misspelling of `sum_gpu`.
#ifndef __CUDA_ARCH__
int first() { return 0; }  // expect: unsupported
int sum_cpu() { return 0; }
#endif
int sum_gpu() { return 0; }

int main() { return sum_cpu(); }
// message: without it, `sum_cpu` is not declared
