// message: cannot cast `float2` to `int`
int main() { return (int)make_float2(1, 2); }  // expect: compile-error
