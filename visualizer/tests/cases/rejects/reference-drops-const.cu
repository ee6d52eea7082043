// message: cannot convert `const int` to `int&`
// message: It is const, and the reference would allow changing it.
int main() {
  const int n = 4;
  int& count = n;  // expect: compile-error
}
