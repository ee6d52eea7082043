// message: nothing here says what the template parameter `T` of `zero` is
// message: Give it after the name, as in `zero<...>`.
template <typename T>
T zero() { return 0; }

int main() { return zero(); }  // expect: compile-error
