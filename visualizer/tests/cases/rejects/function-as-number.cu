// message: `size` is a function, and cannot become `int`
// message: To call it, add its arguments in parentheses.
int size() { return 4; }
int size(int axis) { return 2; }

int main() { int n = size; }  // expect: compile-error
