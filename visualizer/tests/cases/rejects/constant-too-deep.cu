// message: the depth of this constant expression is past the limit of 1200
constexpr int count(int n) { return n == 0 ? 0 : 1 + count(n - 1); }  // expect: limit
constexpr int kCount = count(5000);

int main() {}
