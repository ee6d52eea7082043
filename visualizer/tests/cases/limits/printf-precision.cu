// The same limit holds for a precision that is written out, and where nothing is printed.
// message: a width or a precision of 3000000
int main() {
  char text[8];
  return snprintf(text, sizeof text, "%.3000000f", 1.0);  // expect: limit
}
