// Thrust's vectors, pointers and references, and copies between the two sides.
#include <thrust/copy.h>
#include <thrust/device_delete.h>
#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#include <thrust/device_new.h>
#include <thrust/execution_policy.h>
#include <thrust/fill.h>
#include <thrust/memory.h>
#include <thrust/mr/allocator.h>
#include <thrust/mr/disjoint_pool.h>
#include <thrust/mr/new.h>
#include <thrust/reduce.h>
#include <thrust/sequence.h>
#include <thrust/system/cuda/memory.h>
#include <thrust/system/cuda/memory_resource.h>

#include <algorithm>
#include <iterator>
#include <list>
#include <vector>

#include "thrust/show.h"

struct Particle {
  float x = 1.5f;
  int id = -1;
};

__global__ void twice(thrust::device_ptr<int> items) { items[threadIdx.x] = items[threadIdx.x] * 2; }

Ints made(int count) {
  Ints items(count);
  thrust::sequence(ALL(items), 10, 5);
  return items;
}

template <class Policy>
int total(const thrust::execution_policy<Policy>& policy, const int* items, int count) {
  return thrust::reduce(policy, items, items + count);
}

int main() {
  Ints a(4), b(3, 7), c{1, 2, 3};
  show("zeros", a), show("filled", b), show("listed", c);
  a[1] = 5, a[2] = a[1], a[2] += 3, a[3]++, --a[0];
  show("elements", a);
  SHOW(a[1] + a[2] * 2);
  SHOW(a.front() < a.back());
  a.push_back(9);
  SHOW(a.capacity());
  a.insert(a.begin() + 1, 2, 4);
  a.insert(a.end(), ALL(c));
  a.erase(a.begin() + 2, a.begin() + 4);
  a.erase(a.begin());
  a.pop_back();
  show("edited", a);
  a.resize(9, 6), a.resize(11);
  show("grown", a);
  show("reversed", a.rbegin(), a.rend());
  a.assign(2, 8), a.shrink_to_fit();
  SHOW(a.capacity());
  a = made(5), b.swap(a);
  show("swapped", b);
  SHOW(b == made(5));
  SHOW(a != b);

  std::vector<int> standard = {4, 5, 6};
  std::list<int> linked = {7, 8, 9};
  thrust::host_vector<int> host = standard;
  thrust::device_vector<float> converted = host;
  converted[0] = converted[0] / 8;
  show("converted", converted);
  a = standard;
  SHOW(a == host);
  show("from a list", Ints(ALL(linked)));
  thrust::copy(ALL(c), linked.begin());
  thrust::copy(ALL(b), std::back_inserter(standard));
  SHOW(linked.back() + standard.back());
  SHOW(thrust::reduce(ALL(linked)));
  thrust::copy_n(b.begin(), 2, std::ostream_iterator<int>(std::cout, ";"));
  host = b, host.push_back(1);
  show("host", host);
  std::vector<int> slowly(ALL(b));
  SHOW(slowly[4]);
  SHOW(*std::max_element(ALL(b)));

  int* raw;
  cudaMalloc(&raw, 4 * sizeof(int));
  thrust::device_ptr<int> pointer = thrust::device_pointer_cast(raw);
  thrust::fill(pointer, pointer + 4, 3);
  thrust::copy(thrust::device, raw, raw + 2, thrust::raw_pointer_cast(&b[1]));
  twice<<<1, 3>>>(pointer);
  show("pointer", pointer, pointer + 4), show("after", b);
  thrust::device_ptr<const int> constant = pointer;
  SHOW(constant + 4 - pointer);
  SHOW(pointer.get() == raw && pointer != nullptr && &pointer[2] > constant);
  cudaFree(raw);
  pointer = thrust::device_malloc<int>(2);
  *pointer = 12;
  SHOW(*pointer);
  thrust::device_free(pointer);
  thrust::device_ptr<Particle> one = thrust::device_new<Particle>();
  SHOW(Particle(*one).x);
  thrust::device_delete(one);

  thrust::device_vector<Particle> particles(2);
  particles.push_back({2.5f, 7});
  const Particle first = particles[0], last = particles.back();
  SHOW(first.id + last.x);

  typedef thrust::system::cuda::universal_host_pinned_memory_resource Pinned;
  thrust::host_vector<int, thrust::mr::stateless_resource_allocator<int, Pinned>> pinned(5);
  cudaMemcpyAsync(thrust::raw_pointer_cast(pinned.data()), b.data().get(), 20, cudaMemcpyDefault);
  cudaDeviceSynchronize();
  SHOW(pinned[4]);

  typedef thrust::mr::disjoint_unsynchronized_pool_resource<thrust::device_memory_resource, thrust::mr::new_delete_resource> Pool;
  Pool pool;
  thrust::device_vector<int, thrust::mr::allocator<int, Pool>> pooled(3, 7, &pool);
  SHOW(total(thrust::device, pooled.begin().base().get(), 3));
  const auto spare = thrust::get_temporary_buffer<int>(thrust::device, 2);
  thrust::fill_n(thrust::device, spare.first, spare.second, 4);
  SHOW(total(thrust::cuda::par, spare.first.get(), 2));
  thrust::return_temporary_buffer(thrust::device, spare.first, spare.second);
  thrust::cuda::free(thrust::cuda::malloc<char>(10));
  SHOW(thrust::host_vector<int>(standard) == standard);
  try {
    thrust::device_vector<char> huge(1UL << 42);
  } catch (const std::bad_alloc&) {
    std::cout << "no memory" << std::endl;
  }
}
