int main() {
  int count{1.5+2};  // expect: compile-error
}
// message: braces do not convert `1.5+2` to `int`
