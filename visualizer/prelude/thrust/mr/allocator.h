// Allocators that draw on a memory resource, and pools of memory. A pool here keeps nothing: each
// block comes from its upstream resource and goes back there, so that each has bounds of its own.
#pragma once

#include <thrust/detail/all.h>

namespace thrust {
namespace mr {

struct new_delete_resource {
  template <class T>
  using pointer_to = T*;

  __host__ void* allocate(size_t bytes, size_t alignment = 0) { return new char[bytes]; }
  __host__ void deallocate(void* storage, size_t bytes = 0, size_t alignment = 0) {
    delete[] (char*)storage;
  }
};

template <class Resource>
__host__ Resource* get_global_resource() {
  static Resource only;
  return &only;
}

template <class Upstream, class Bookkeeper = new_delete_resource>
class disjoint_unsynchronized_pool_resource {
 public:
  template <class T>
  using pointer_to = typename Upstream::template pointer_to<T>;

  __host__ disjoint_unsynchronized_pool_resource(
      Upstream* upstream = mr::get_global_resource<Upstream>(), Bookkeeper* = nullptr)
      : upstream_(upstream) {}

  __host__ pointer_to<void> allocate(size_t bytes, size_t alignment = 0) {
    return upstream_->allocate(bytes, alignment);
  }
  __host__ void deallocate(pointer_to<void> storage, size_t bytes, size_t alignment = 0) {
    upstream_->deallocate(storage, bytes, alignment);
  }

 private:
  Upstream* upstream_;
};

// clang-format off
template <class Upstream, class Bookkeeper> using disjoint_synchronized_pool_resource = disjoint_unsynchronized_pool_resource<Upstream, Bookkeeper>;
template <class Upstream> using unsynchronized_pool_resource = disjoint_unsynchronized_pool_resource<Upstream>;
template <class Upstream> using synchronized_pool_resource = disjoint_unsynchronized_pool_resource<Upstream>;
// clang-format on

template <class T, class Resource>
class allocator {
 public:
  typedef T value_type;
  typedef typename Resource::template pointer_to<T> pointer;
  typedef size_t size_type;

  allocator(Resource* resource) : resource_(resource) {}
  template <class U>
  allocator(const allocator<U, Resource>& other) : resource_(other.resource()) {}

  Resource* resource() const { return resource_; }
  __host__ pointer allocate(size_t count) {
    return pointer(thrust::raw_pointer_cast(resource_->allocate(count * sizeof(T), alignof(T))));
  }
  __host__ void deallocate(pointer storage, size_t count) {
    resource_->deallocate(storage, count * sizeof(T), alignof(T));
  }

 private:
  Resource* resource_;
};

}  // namespace mr

typedef mr::new_delete_resource host_memory_resource;

}  // namespace thrust
