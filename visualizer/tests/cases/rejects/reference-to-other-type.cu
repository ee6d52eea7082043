// message: cannot convert `int` to `float&`
// message: A reference that is not const needs a variable of exactly its own type.
int main() {
  int n = 4;
  float& count = n;  // expect: compile-error
}
