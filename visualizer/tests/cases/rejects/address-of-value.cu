// message: `&` needs a variable, and this is only a value
int main() { int* p = &4; }  // expect: compile-error
