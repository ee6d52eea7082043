// message: `void()` has no size
void reset() {}

int main() { return sizeof(reset); }  // expect: compile-error
