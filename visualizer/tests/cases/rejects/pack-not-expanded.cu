// message: `values` is a pack, and needs `...` after it
template <typename... T>
int first(T... values) { return values; }  // expect: compile-error

int main() { return first(1, 2); }
