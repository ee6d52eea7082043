struct Shape {
  Shape() = 0;  // expect: compile-error
  virtual float area() = 0;
};
int main() {}
// message: only a virtual function can be `= 0`
