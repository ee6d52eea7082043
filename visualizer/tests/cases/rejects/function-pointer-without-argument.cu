// message: this function takes 1 argument, and is given 0
int apply(int (*f)(int)) { return f(); }  // expect: compile-error

int main() {}
