// None of these libraries can have the name, so it is wrong even where nothing reaches it.
#include <cusparse.h>
#include <cudnn.h>
#include <pthread.h>

void allocate(float** x) { cudaMaloc(x, 4); }  // expect: compile-error
int main() {}
// message: Did you mean `cudaMalloc`?
