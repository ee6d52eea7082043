// The name is like no other, and is not one of cuSPARSE's either.
#include <cusparse.h>

void start(cusparseHandle_t handle, int elements) {}
int count() { return elements; }  // expect: compile-error
int main() { return count(); }
// message: `elements` is not declared
