// message: cannot cast `float*` to `int*`
// message: Use `reinterpret_cast` between unrelated pointer types.
int* as_bits(float* x) { return static_cast<int*>(x); }  // expect: compile-error

int main() {}
