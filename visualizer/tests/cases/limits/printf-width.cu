// A width past the limit is refused, not cut. The precision of `%s` or `%g` is only a bound.
// message: a width or a precision of 2000000000 is past the limit of 1048576
int main() {
  printf("%.*s\n", 2000000000, "whole");  // out: whole
  printf("%.*g\n", 2000000000, 0.375);    // out: 0.375
  printf("%*d", 2000000000, 1);           // expect: limit
}
