// message: `argc` is not captured by this lambda
int main(int argc, char**) {
  return [argc] { return [] { return argc; }(); }();  // expect: compile-error
}
