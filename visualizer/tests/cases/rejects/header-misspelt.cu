#include <stdoi.h>  // expect: compile-error
int main() {}
// message: Did you mean `<stdio.h>`?
