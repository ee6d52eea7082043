// message: this function takes 2 arguments, and is given 1
int apply(int (*f)(int, int)) { return f(1); }  // expect: compile-error

int main() {}
