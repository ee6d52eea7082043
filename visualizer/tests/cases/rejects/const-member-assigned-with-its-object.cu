// message: in `Point::operator=`, `Point` cannot be assigned, since its member `x` cannot
struct Point {
  const int x;
};

int main() {
  Point a{1}, b{2};
  a = b;  // expect: compile-error
}
