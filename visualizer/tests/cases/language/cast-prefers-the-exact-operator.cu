// A cast weighs explicit conversion functions together with the others.
struct Both {
  operator float() const { return 1; }
  explicit operator int() const { return 2; }
};
int main() {
  const int implicit = Both();
  printf("%d %d %d %d\n", implicit, (int)Both(), static_cast<int>(Both()), (short)Both());  // out: 1 2 2 1
}
