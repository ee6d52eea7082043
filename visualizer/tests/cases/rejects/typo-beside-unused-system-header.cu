// The names of <windows.h> have no prefix, so it is mentioned too.
#include <windows.h>

int main() { prinf("hello"); }  // expect: compile-error
// message: Did you mean `printf`?
// message: the simulator skipped this, which may be what declares it
