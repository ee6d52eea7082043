// message: `show` is a function, and it is not clear which one is meant
// message: To call it, add its arguments in parentheses.
void show(int) {}
void show(float) {}

int main() { auto f = show; }  // expect: compile-error
