// message: too many values for this array
int main() { new int[2]{1, 2, 3}; }  // expect: compile-error
