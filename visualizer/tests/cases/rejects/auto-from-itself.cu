// message: `n` is used before its type is known
int main() { auto n = n + 1; }  // expect: compile-error
