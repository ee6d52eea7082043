// message: `x` is not a member of `Size`
struct Point {
  int x;
};
struct Size {};

int main() { return Size().Point::x; }  // expect: compile-error
