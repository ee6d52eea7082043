// message: `new` cannot make a reference
typedef int& Alias;

int main() { new Alias; }  // expect: compile-error
