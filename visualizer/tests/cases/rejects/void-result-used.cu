// message: cannot convert `void` to `int`
// message: The function returns nothing.
void reset() {}

int main() { int status = reset(); }  // expect: compile-error
