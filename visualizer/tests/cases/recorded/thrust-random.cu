// Thrust's random numbers and shuffles, and its complex numbers.
#include <thrust/complex.h>
#include <thrust/random.h>
#include <thrust/reduce.h>
#include <thrust/sequence.h>
#include <thrust/shuffle.h>
#include <thrust/tabulate.h>

#include "thrust/show.h"

template <class Engine>
void probe(const char* name) {
  Engine plain, seeded(12345);
  std::cout << name << ": " << plain() << " ";
  plain.discard(300);
  std::cout << plain() << " " << seeded() << " " << Engine::max << " ";
  std::cout << thrust::uniform_real_distribution<double>(-1, 3)(seeded) << std::endl;
}

template <class Distribution>
struct Draw {
  Distribution distribution;
  __host__ __device__ typename Distribution::result_type operator()(int i) {
    thrust::default_random_engine engine(7);
    engine.discard(i * 1000000007ull);
    return distribution(engine);
  }
};

template <class Distribution>
void draw(const char* name, Distribution distribution) {
  thrust::device_vector<typename Distribution::result_type> drawn(6);
  thrust::tabulate(ALL(drawn), Draw<Distribution>{distribution});
  show(name, drawn);
}

int main() {
  probe<thrust::minstd_rand>("minstd_rand");
  probe<thrust::minstd_rand0>("minstd_rand0");
  probe<thrust::ranlux24_base>("ranlux24_base");
  probe<thrust::ranlux24>("ranlux24");
  probe<thrust::ranlux48>("ranlux48");
  probe<thrust::taus88>("taus88");
  draw("integers", thrust::uniform_int_distribution<int>(-10, 99));
  draw("floats", thrust::uniform_real_distribution<float>(10, 20));
  draw("normal", thrust::random::normal_distribution<double>(5, 2));
  thrust::default_random_engine engine;
  thrust::normal_distribution<float> normal;
  std::cout.precision(5);
  for (int i = 0; i < 3; ++i) SHOW(normal(engine));

  for (int n : {5, 20, 70}) {
    Ints deck(n);
    thrust::sequence(ALL(deck));
    thrust::shuffle(ALL(deck), engine), show("shuffle", deck);
  }
  thrust::host_vector<int> hand(9), dealt(9);
  thrust::sequence(ALL(hand));
  thrust::shuffle_copy(ALL(hand), dealt.begin(), thrust::default_random_engine(3)), show("host", dealt);

  typedef thrust::complex<float> Complex;
  thrust::device_vector<Complex> roots(3, thrust::polar(2.0f, 0.5f));
  const Complex z = thrust::reduce(ALL(roots), Complex(1), thrust::multiplies<Complex>());
  SHOW(z);
  SHOW(thrust::abs(z) + thrust::norm(z * 2 - 1.0));
  SHOW(thrust::exp(z / z.imag()) + thrust::sqrt(conj(z)));
  SHOW(thrust::complex<double>(std::complex<float>(1, 2)) * z);
  SHOW(alignof(Complex));
}
