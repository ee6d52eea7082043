// message: these template arguments do not suit `clear`
template <typename T>
void clear() {}

int main() { clear<3>(); }  // expect: compile-error
