// message: `gpu` is a namespace, not a value
namespace gpu {}

int main() { return gpu; }  // expect: compile-error
