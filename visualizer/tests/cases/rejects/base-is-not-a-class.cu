// message: `int` is not a class, so nothing can derive from it
typedef int Count;
struct Total : Count {};  // expect: compile-error

int main() {}
