struct Shape {
  float area() = 0;  // expect: compile-error
};
int main() {}
// message: only a virtual function can be `= 0`
