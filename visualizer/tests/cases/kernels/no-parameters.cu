#include <stdio.h>
__global__ void hello() { printf("hello\n"); }
// out: hello
