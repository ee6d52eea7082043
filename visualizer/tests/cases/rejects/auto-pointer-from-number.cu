// message: cannot work out `auto*` from `int`
int main() { auto* p = 4; }  // expect: compile-error
