// message: `int` is not a kernel that takes these arguments
int main() {
  int kernel = 0;
  kernel<<<1, 1>>>();  // expect: compile-error
}
