// Of several headers, the one that is blamed is the one that has the name.
#include <thrust/sort.h>
#include <windows.h>
#include <cusparse.h>  // expect: unsupported

int main() { cusparseSpMV(); }
// message: cuSPARSE needs a real GPU
// message: without it, `cusparseSpMV` is not declared
