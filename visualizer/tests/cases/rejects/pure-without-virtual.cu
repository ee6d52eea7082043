// message: only a virtual function can be `= 0`
struct Shape {
  virtual ~Shape() {}
  float area() = 0;  // expect: compile-error
};

int main() {}
