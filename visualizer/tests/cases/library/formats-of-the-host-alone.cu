// A kernel's printf has fewer conversions than the host's, and takes fewer values.
// message: a kernel's `printf` does not have `%zu`
// message: Use `%llu`.
// message: Write the precision as a number
// message: takes at most 32 values, and this one has 33
#define EIGHT(x) x, x, x, x, x, x, x, x
#define PLACES "%d%d%d%d%d%d%d%d"
__global__ void show(size_t n, char c) {
  printf("%zu %d\n", n, 1);      // expect-error: format-mismatch
  printf("%td\n", (long)n);      // expect-error: format-mismatch
  printf("%hhx\n", c);           // expect-error: format-mismatch
  printf("%Lf\n", 1.5);          // expect-error: format-mismatch
  printf("%'d\n", 1000);         // expect-error: format-mismatch
  printf("%.*f\n", 2, 1.5);      // expect-error: format-mismatch
  printf("%1$d\n", 2);           // expect-error: format-mismatch
  printf(PLACES PLACES PLACES PLACES "%d\n", EIGHT(1), EIGHT(2), EIGHT(3), EIGHT(4), 5);  // expect-error: format-mismatch
  printf(PLACES PLACES PLACES PLACES "\n", EIGHT(1), EIGHT(2), EIGHT(3), EIGHT(4));
  printf("%lu %llu %hd %*d\n", n, 1ULL, c, 3, 4);
}
int main() {
  show<<<1, 1>>>(5, 'a');
  printf("%zu %td %hhx %.*f\n", sizeof(int), 5L, 'a', 2, 1.5);
  return cudaDeviceSynchronize();
}
