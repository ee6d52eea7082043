// message: there can be no value of type `void` here
int main() { new void; }  // expect: compile-error
