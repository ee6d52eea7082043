// message: argument 1 of `allocate` should be `float**`, and this is `float*`
// message: To pass the pointer's own address, write `&` before it.
void allocate(float** out) {}

int main() {
  float* x;
  allocate(x);  // expect: compile-error
}
