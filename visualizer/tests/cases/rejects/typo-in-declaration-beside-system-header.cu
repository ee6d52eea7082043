#include <sys/stat.h>

flaot scale;  // expect: compile-error
int main() { return scale; }
// message: Did you mean `float`?
