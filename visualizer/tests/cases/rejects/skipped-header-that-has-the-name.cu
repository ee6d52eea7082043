// Of several headers, the one that is blamed is the one that has the name.
#include <thrust/sort.h>
#include <windows.h>
#include <cublas_v2.h>  // expect: unsupported

int main() { cublasSgemm(); }
// message: cuBLAS needs a real GPU
// message: without it, `cublasSgemm` is not declared
