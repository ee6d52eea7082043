// message: nothing can be cast to `float[4]`
void view(float* x) { (float[4]) x; }  // expect: compile-error

int main() {}
