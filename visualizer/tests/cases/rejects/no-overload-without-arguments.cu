// message: no version of `show` takes no arguments
// message: There is `show(int)`, `show(float)`.
void show(int) {}
void show(float) {}

int main() { show(); }  // expect: compile-error
