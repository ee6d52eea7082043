// message: `delete` needs a pointer, and this is `int`
int main(int argc, char**) { delete argc; }  // expect: compile-error
