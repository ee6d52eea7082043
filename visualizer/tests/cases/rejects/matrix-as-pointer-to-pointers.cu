// message: cannot convert `float (*)[2]` to `float**`
// message: A 2-D array is one block, not an array of pointers.
int main() {
  float matrix[2][2];
  float** rows = matrix;  // expect: compile-error
}
