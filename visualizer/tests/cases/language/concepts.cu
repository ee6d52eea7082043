// Constraints choose between overloads, specialisations and members.
#include <concepts>
#include <cstdio>
#include <vector>

template <class T>
concept Sized = requires(const T& items) {
  typename T::value_type;
  { items.size() } -> std::convertible_to<unsigned long>;
  requires sizeof(typename T::value_type) > 1;
};

// The second test is not even valid unless the first holds.
template <class T>
concept OfFloats = Sized<T> && std::floating_point<typename T::value_type>;

template <class T>
const char* kind(T) { return "other"; }
template <std::integral T>
const char* kind(T) { return "integer"; }
template <std::signed_integral T>
const char* kind(T) { return "signed"; }
template <class T>
  requires OfFloats<T> || std::is_pointer_v<T>
const char* kind(T) { return "floats"; }

template <class T>
struct Width {
  int bytes() requires(sizeof(T) > 4) { return 8; }
  int bytes() requires(sizeof(T) <= 4) { return 4; }
};
template <std::floating_point T>
struct Width<T> {
  int bytes() { return -1; }
};

__device__ auto twice(std::integral auto x) { return 2 * x; }
__device__ auto twice(auto x) { return x + x + 0.5; }
int count(const std::integral auto&... each) { return sizeof...(each); }

template <int N>
  requires(N % 32 == 0)
__global__ void show() {
  if (threadIdx.x == 0) printf("%d %.1f\n", twice(N), twice(1.0f));
}

int main() {
  printf("%s %s %s\n", kind(1.0), kind(1u), kind(1));
  printf("%s %s\n", kind(std::vector<float>()), kind(std::vector<int>()));
  printf("%d %d %d\n", Sized<int>, Sized<std::vector<char>>, Sized<std::vector<int>>);
  printf("%d %d %d\n", Width<int>().bytes(), Width<long>().bytes(), Width<float>().bytes());
  const std::integral auto three = count(1, 2L, 'c');
  auto size_of = []<class T>(const std::vector<T>&) { return sizeof(T); };
  printf("%d %zu\n", three, size_of(std::vector<short>()));
  fflush(stdout);
  show<64><<<1, 64>>>();
  cudaDeviceSynchronize();
}
// out: other integer signed
// out: floats other
// out: 0 0 1
// out: 4 8 -1
// out: 3 2
// out: 128 2.5
