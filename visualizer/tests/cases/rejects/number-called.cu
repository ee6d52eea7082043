// message: this is `int`, not a function, so it cannot be called
int main() {
  int n = 2;
  return n(1);  // expect: compile-error
}
