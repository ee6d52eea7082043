// message: `this` exists only inside a member function that is not static
int main() { return this == nullptr; }  // expect: compile-error
