#include <cufft.h>

struct Node;
int main() { Node root; }  // expect: compile-error
// message: `Node` is not defined yet
