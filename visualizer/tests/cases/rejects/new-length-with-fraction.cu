// message: the length of an array must be an integer, and this is `double`
int main() { new float[2.5]; }  // expect: compile-error
