#include <mpi.h>  // expect: unsupported

int main() { return MPI_SUCCESS; }
// message: without it, `MPI_SUCCESS` is not declared
