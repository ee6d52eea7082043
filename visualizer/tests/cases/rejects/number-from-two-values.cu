// message: `int` is initialised from one value, not 2
int main() { int threads(16, 16); }  // expect: compile-error
