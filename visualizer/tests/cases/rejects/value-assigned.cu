// message: `argc + 1` is not a variable, so it cannot be changed
int main(int argc, char**) { argc + 1 = 2; }  // expect: compile-error
