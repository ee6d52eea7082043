// message: `wait` takes 0 to 1 arguments, and is given 2
// message: It is declared as `wait(int)`.
void wait(int seconds = 1) {}

int main() { wait(1, 2); }  // expect: compile-error
