// A width past the limit is refused, not cut. The precision of a string only bounds it.
// message: a width or a precision of 2000000000 is past the limit of 1048576
int main() {
  printf("%.*s\n", 2000000000, "whole");  // out: whole
  printf("%*d", 2000000000, 1);           // expect: limit
}
