// message: a braced list cannot be used here
int main() { printf("%d", {1}); }  // expect: compile-error
