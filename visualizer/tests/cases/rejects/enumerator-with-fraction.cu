// message: the value of an enumerator must be an integer, and this is `double`
enum Size { kHalf = 0.5 };  // expect: compile-error

int main() {}
