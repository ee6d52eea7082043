// message: `fill` takes 1 to 2 arguments, and is given 3
// message: It is declared as `fill(int, int)`.
void fill(int count, int value = 0) {}

int main() { fill(1, 2, 3); }  // expect: compile-error
