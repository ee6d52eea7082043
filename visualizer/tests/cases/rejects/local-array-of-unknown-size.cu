// message: this array needs a size
int main() { int counts[]; }  // expect: compile-error
