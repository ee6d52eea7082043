#include <cub/cub.cuh>

struct Node;
int main() { Node root; }  // expect: compile-error
// message: `Node` is not defined yet
