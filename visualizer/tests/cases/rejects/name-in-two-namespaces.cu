// message: `count` is ambiguous: two namespaces in use declare it
// message: Write the namespace before the name.
namespace host { int count; }
namespace gpu { int count; }
using namespace host;
using namespace gpu;

int main() { return count; }  // expect: compile-error
