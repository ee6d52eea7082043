// `handle` was skipped, and is no misspelling of `handles`.
#include <cudnn.h>
#include <cusparse.h>  // expect: unsupported

int handles;
cusparseHandle_t handle;
int main() { return handle == nullptr; }
// message: without it, `handle` is not declared
