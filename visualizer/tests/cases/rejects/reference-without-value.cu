// message: a reference must be given something to refer to
int main() { int& count; }  // expect: compile-error
