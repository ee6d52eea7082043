// The values are those of libstdc++.
#include <cstdio>
#include <random>

template <class Distribution>
void show(Distribution draw) {
  std::seed_seq seeds{1, 2, 3};
  std::mt19937 engine(seeds);
  for (int i = 0; i < 8; ++i) printf("%d ", draw(engine));
  printf("%.6f\n", std::generate_canonical<double, 10>(engine));
}

int main() {
  show(std::discrete_distribution<int>{1, 2, 3});
  show(std::geometric_distribution<int>(0.3));
  show(std::poisson_distribution<int>(4));
}
// out: 0 2 2 2 0 0 1 1 0.765506
// out: 0 6 2 3 0 0 1 0 0.765506
// out: 4 2 3 2 6 3 3 1 0.713995
