#include <cusparse.h>  // expect: unsupported
void check(cusparseStatus_t status) {}
int main() { check({}); }
// message: cuSPARSE needs a real GPU
