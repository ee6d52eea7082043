// Thrust's fancy iterators and tuples, and iterators that a program derives from them.
// nvcc: --extended-lambda
#include <thrust/copy.h>
#include <thrust/extrema.h>
#include <thrust/for_each.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/iterator_adaptor.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/iterator/transform_input_output_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/reduce.h>
#include <thrust/remove.h>
#include <thrust/sort.h>
#include <thrust/zip_function.h>

#include "thrust/show.h"

typedef thrust::tuple<int, float> Pair;

struct AddInto {
  template <class Tuple>
  __host__ __device__ void operator()(Tuple t) {
    thrust::get<2>(t) = thrust::get<0>(t) + thrust::get<1>(t);
  }
};
struct Product {
  __host__ __device__ float operator()(const Pair& p) const { return thrust::get<0>(p) * thrust::get<1>(p); }
};
struct AddPairs {
  __host__ __device__ Pair operator()(Pair a, Pair b) const {
    return thrust::make_tuple(thrust::get<0>(a) + thrust::get<0>(b), thrust::get<1>(a) + thrust::get<1>(b));
  }
};
struct Backwards {
  int* items;
  __host__ __device__ void operator()(int i, int key) const { items[5 - i] = key; }
};
struct Times {
  int factor;
  __host__ __device__ int operator()(int x) const { return x * factor; }
};

template <class It>
class EveryOther : public thrust::iterator_adaptor<EveryOther<It>, It> {
 public:
  typedef thrust::iterator_adaptor<EveryOther<It>, It> super_t;
  __host__ __device__ EveryOther(It first) : super_t(first), first(first) {}
  friend class thrust::iterator_core_access;

 private:
  __host__ __device__ typename super_t::reference dereference() const { return *(first + (this->base() - first) * 2); }
  It first;
};

int main() {
  Ints a{3, 1, 2, 1, 5, 4}, b(6);
  thrust::device_vector<float> x{0.5f, 4, 1.5f, 2, 1, 3};
  thrust::counting_iterator<int> count(10);
  SHOW(count[5] + *(count + 2));
  SHOW(thrust::reduce(count, count + 100));
  thrust::transform(ALL(a), thrust::make_constant_iterator(10), b.begin(), thrust::plus<int>());
  show("constant", b);

  thrust::transform_iterator<Times, Ints::iterator> tripled(a.begin(), Times{3});
  SHOW(tripled[2]);
  show("transform", tripled, thrust::make_transform_iterator(a.end(), Times{3}));
  auto picked = thrust::make_permutation_iterator(x.begin(), a.begin());
  show("permutation", picked, picked + 6);
  auto evens = thrust::make_permutation_iterator(b.begin(), thrust::make_transform_iterator(thrust::make_counting_iterator(0), Times{2}));
  thrust::fill(evens, evens + 3, 0), show("strided", b);
  show("reverse", thrust::make_reverse_iterator(a.end()), thrust::make_reverse_iterator(a.begin() + 2));
  EveryOther<Ints::iterator> other(a.begin());
  SHOW(thrust::reduce(other, other + 3));

  auto zip = thrust::make_zip_iterator(thrust::make_tuple(a.begin(), x.begin()));
  const Pair third = zip[2];
  SHOW(thrust::get<1>(third) + thrust::get<0>(*zip));
  auto products = thrust::make_transform_iterator(zip, Product());
  SHOW(thrust::reduce(products, products + 6) + products[1]);
  SHOW(thrust::get<1>(thrust::reduce(zip, zip + 6, Pair(0, 0), AddPairs())));
  SHOW(thrust::max_element(zip, zip + 6) - zip);
  thrust::for_each_n(thrust::make_zip_iterator(a.begin(), count, b.begin()), 6, AddInto()), show("zip", b);
  thrust::for_each_n(zip, 6, thrust::make_zip_function([] __device__(int i, float& f) { f += i; }));
  thrust::sort(zip, zip + 6), show("sorted", a), show("with", x);
  thrust::sort_by_key(ALL(b), zip), show("by key", x);
  auto end = thrust::remove_if(zip, zip + 6, [] __device__(const auto& t) { return thrust::get<0>(t) == 1; });
  show("removed", x.begin(), thrust::get<1>(end.get_iterator_tuple()));
  zip[0] = thrust::make_tuple(7, 7.5f), zip[1] = zip[0];
  SHOW(x[1]);

  Ints keys{1, 1, 2, 3, 3, 3};
  auto ends = thrust::reduce_by_key(ALL(keys), thrust::constant_iterator<int>(1), thrust::make_discard_iterator(),
                                    thrust::make_transform_output_iterator(b.begin(), Times{10}));
  show("counts", b.begin(), b.begin() + (ends.first - thrust::discard_iterator<>()));
  int* raw = b.data().get();
  thrust::copy(ALL(keys), thrust::make_tabulate_output_iterator(Backwards{raw}));
  show("tabulate_output", b);
  auto negated = thrust::make_transform_input_output_iterator(b.begin(), Times{-1}, Times{-2});
  thrust::copy(negated, negated + 3, negated + 3), show("both ways", b);

  auto [whole, part] = third;
  thrust::tie(whole, part) = thrust::make_pair(whole + 1, part * 2);
  SHOW(whole + part);
}
