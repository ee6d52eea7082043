// message: `wait` takes 1 argument, and is given 0
// message: It is declared as `wait(int)`.
void wait(int seconds) {}

int main() { wait(); }  // expect: compile-error
