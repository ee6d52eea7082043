void reset(int& count) { count = 0; }
int main() {
  const int limit = 1;
  reset(limit);  // expect: compile-error
}
// message: should be `int&`, and this is `const int`
