// message: `count` is used before its return type is known
auto count(int n) { return n > 0 ? count(n - 1) + 1 : 0; }  // expect: compile-error

int main() { return count(2); }
