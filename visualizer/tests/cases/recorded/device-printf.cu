// A kernel's printf: every conversion, what it returns, and how it cuts its arguments apart.
#include <cmath>
#include <cstdio>

#define SHOW(...) printf(" returns %d\n", (printf("%s: ", #__VA_ARGS__), printf(__VA_ARGS__)))

__global__ void conversions(const char* null) {
  SHOW("[%+d] [% d] [%05d] [%-5d] [%#x] [%#o] [%.3d] [%i] [%X] [%u] [%.0d]", 1, 2, -3, 4, 255, 8, 5, -6, 171, -1, 0);
  SHOW("[%ld] [%lu] [%lld] [%llx] [%li] [%lo]", -1L, -1L, -1LL, -1LL, 2L, 8L);
  SHOW("[%hd] [%hu] [%hx] [%d]", 70000, -1, -1, 7);
  SHOW("[%d] [%d] [%d]", true, (char)-1, (short)-2);
  SHOW("[%f] [%e] [%E] [%g] [%G] [%#g] [%+.0f] [%010.2f] [%F]", 1.5f, 1e10, 1e-10, 1e-5, 1e20, 1.0, 2.5, -3.14159, 0.5);
  SHOW("[%f] [%f] [%G] [%a] [%A] [%.2a] [%lf] [%le] [%.40f]", INFINITY, -NAN, NAN, 1.5, 0.1, 0.1, 2.5, 2.5, 0.1);
  SHOW("[%c] [%3c] [%-3c]", 65, 66 + 256, 67);
  SHOW("[%s] [%.2s] [%4s] [%-4s] [%.s]", "a%db", "abc", "a", "a", "a");
  SHOW("[%s] [%.2s] [%8s]", null, null, null);
  SHOW("[%p] [%p] [%10p] [%-10p]", null, (void*)0x1234, (void*)0x1234, null);
  SHOW("[%*d] [%-*d] [%*d] [%0*d]", 5, 7, 5, 7, -5, 7, 4, 8);
  SHOW("[%*.2f] [%*s] [%*c]", 8, 1.5, 4, "a", 3, 'c');
  SHOW("[%%] [%5%] [%d] 100%%", 6);
  SHOW("plain");
  SHOW("");
  SHOW(null);
}

__global__ void mistakes() {
  SHOW("[%d]", 1, 2, 3);
  SHOW("[%d] [%d] [%d]", 0x100000002LL, 3, 4);
  SHOW("[%ld] [%d]", 1, 2, 3, 4);
  SHOW("[%d] [%d] [%d]", 1.5, 3, 4);
  SHOW("[%d] [%s] [%d]", 1LL, "a", 6);
  SHOW("[%f] [%f]", 5LL, 2.5);
  SHOW("[%*d] [%d]", 5LL, 7, 8);
  SHOW("[%y] [%d] 50% done", 6, 7);
  SHOW("ends with %");
}

// These are the host's alone. Before another conversion they print garbage, so each comes last.
__global__ void absent() {
  SHOW("[%d] [%zu]", 4, (size_t)5);
  SHOW("[%5zd]", 5L);
  SHOW("[%td]", 5L);
  SHOW("[%jd]", 5L);
  SHOW("[%qd]", 5LL);
  SHOW("[%Lf]", 1.5);
  SHOW("[%'d]", 1234567);
  SHOW("[%.*f]", 2, 1.5);
  SHOW("[%.*s]", 2, "hello");
  SHOW("[%2$d] [%1$d]", 5, 6);
}

int main() {
  conversions<<<1, 1>>>(nullptr);
  mistakes<<<1, 1>>>();
  absent<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
