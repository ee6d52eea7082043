// message: an array is initialised with a list in braces, such as `{1, 2, 3}`
int main() { int counts[4] = 0; }  // expect: compile-error
