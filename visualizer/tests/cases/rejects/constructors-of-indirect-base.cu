// message: `Shape` is not a direct base class here
struct Shape {};
struct Polygon : Shape {};
struct Square : Polygon {
  using Shape::Shape;  // expect: compile-error
};

int main() {}
