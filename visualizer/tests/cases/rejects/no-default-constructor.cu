// message: no constructor of `Point` takes no arguments
// message: There is `Point::Point(int)`, `Point::Point(int, int)`.
struct Point {
  Point(int both) {}
  Point(int x, int y) {}
};

int main() { Point p; }  // expect: compile-error
