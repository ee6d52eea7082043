// `outer::pick` stops at the namespace's own declaration, though an imported one fits better.
// out: 1 2
#include <cstdio>

namespace other {
int pick(int) { return 2; }
}
namespace outer {
using namespace other;
int pick(double) { return 1; }
int unqualified() { return pick(0); }
}

int main() { printf("%d %d\n", outer::pick(0), outer::unqualified()); }
