// The less common distributions of <random>, and its seed sequence.
#pragma once

#include <random>

namespace std {

template <class T, size_t bits, class Engine>
__host__ T generate_canonical(Engine& engine) {
  if constexpr (bits > 32 || sizeof(T) == 4) return std::__canonical<T>(engine);
  return (engine() - Engine::min()) / ((T)(Engine::max() - Engine::min()) + 1);
}

template <class T = int>
class discrete_distribution {
 public:
  __host__ discrete_distribution() {}
  template <class It>
  __host__ discrete_distribution(It first, It last) : sums_(first, last) {
    const double total = std::accumulate(sums_.begin(), sums_.end(), 0.0);
    for (double& weight : sums_) weight /= total;
    std::partial_sum(sums_.begin(), sums_.end(), sums_.begin());
  }
  __host__ discrete_distribution(initializer_list<double> weights)
      : discrete_distribution(weights.begin(), weights.end()) {}

  template <class Engine>
  __host__ T operator()(Engine& engine) const {
    if (sums_.size() < 2) return 0;
    const double drawn = std::__canonical<double>(engine);
    return std::lower_bound(sums_.begin(), sums_.end() - 1, drawn) - sums_.begin();
  }

 private:
  vector<double> sums_;
};

template <class T = int>
class geometric_distribution {
 public:
  explicit geometric_distribution(double chance = 0.5) : chance_(chance) {}

  template <class Engine>
  __host__ T operator()(Engine& engine) const {
    return (T)floor(log(1 - std::__canonical<double>(engine)) / log(1 - chance_));
  }

 private:
  double chance_;
};

// Knuth's product of uniform draws. A large mean is taken in parts, so that none underflows.
template <class T = int>
class poisson_distribution {
 public:
  explicit poisson_distribution(double mean = 1) : mean_(mean) {}

  double mean() const { return mean_; }
  template <class Engine>
  __host__ T operator()(Engine& engine) const {
    constexpr double part = 500;
    T count = 0;
    for (double left = mean_; left > 0; left -= part) {
      const double least = exp(-fmin(left, part));
      for (double product = 1; (product *= std::__canonical<double>(engine)) > least;) ++count;
    }
    return count;
  }

 private:
  double mean_;
};

template <class T = int>
class binomial_distribution {
 public:
  explicit binomial_distribution(T trials = 1, double chance = 0.5)
      : trials_(trials), trial_(chance) {}

  template <class Engine>
  __host__ T operator()(Engine& engine) const {
    T successes = 0;
    for (T each = 0; each < trials_; ++each) successes += trial_(engine);
    return successes;
  }

 private:
  T trials_;
  bernoulli_distribution trial_;
};

// The mixing that the standard lays down.
class seed_seq {
 public:
  __host__ seed_seq() {}
  template <class It>
  __host__ seed_seq(It first, It last) : seeds_(first, last) {}
  __host__ seed_seq(initializer_list<long> seeds) : seeds_(seeds.begin(), seeds.end()) {}

  template <class It>
  __host__ void generate(It words, It last) const {
    const size_t n = last - words, s = seeds_.size(), rounds = std::max(s + 1, n);
    if (n == 0) return;
    const size_t gap = n >= 623 ? 11 : n >= 68 ? 7 : n >= 39 ? 5 : n >= 7 ? 3 : (n - 1) / 2;
    std::fill(words, last, 0x8b8b8b8bu);
    for (size_t k = 0; k < rounds + n; ++k) {
      auto &here = words[k % n], &near = words[(k + (n - gap) / 2) % n];
      auto& far = words[(k + (n - gap) / 2 + gap) % n];
      const uint32_t before = words[(k + n - 1) % n];
      const bool seeding = k < rounds;
      const uint32_t mixed = seeding ? here ^ near ^ before : here + near + before;
      const uint32_t one = (seeding ? 1664525u : 1566083941u) * (mixed ^ mixed >> 27);
      const uint32_t other =
          seeding ? one + (k == 0 ? s : k % n + (k <= s ? seeds_[k - 1] : 0)) : one - k % n;
      near = (uint32_t)(seeding ? near + one : near ^ one);
      far = (uint32_t)(seeding ? far + other : far ^ other);
      here = other;
    }
  }

 private:
  vector<uint32_t> seeds_;
};

}  // namespace std
