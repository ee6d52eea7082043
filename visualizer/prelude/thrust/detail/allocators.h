// Allocators of device, managed and pinned memory, and Thrust's `malloc` and `free`.
#pragma once

#include <thrust/detail/algorithms/elementwise.h>

namespace thrust {
namespace detail {

// A memory resource: `Pointer<void>` is what it gives.
#define __MEMORY_RESOURCE(name, Pointer, allocate_bytes, free_bytes)                          \
  struct name {                                                                               \
    template <class T>                                                                        \
    using pointer_to = Pointer<T>;                                                            \
    __host__ Pointer<void> allocate(size_t bytes, size_t alignment = 0) {                     \
      void* storage = nullptr;                                                                \
      return Pointer<void>(detail::allocated(allocate_bytes(&storage, bytes), storage));      \
    }                                                                                         \
    __host__ void deallocate(Pointer<void> storage, size_t bytes = 0, size_t alignment = 0) { \
      free_bytes(storage.get());                                                              \
    }                                                                                         \
  };
__MEMORY_RESOURCE(device_resource, device_ptr, cudaMalloc, cudaFree)
__MEMORY_RESOURCE(managed_resource, universal_ptr, cudaMallocManaged, cudaFree)
__MEMORY_RESOURCE(pinned_resource, universal_ptr, cudaMallocHost, cudaFreeHost)

}  // namespace detail

namespace mr {

template <class T, class Resource>
class stateless_resource_allocator {
 public:
  typedef T value_type;
  typedef typename Resource::template pointer_to<T> pointer;
  typedef typename Resource::template pointer_to<const T> const_pointer;
  typedef typename pointer::reference reference;
  typedef size_t size_type;
  typedef ptrdiff_t difference_type;

  stateless_resource_allocator() {}
  template <class U>
  stateless_resource_allocator(const stateless_resource_allocator<U, Resource>&) {}

  __host__ pointer allocate(size_t count) {
    if (count > LONG_MAX / sizeof(T)) throw std::bad_alloc();
    return pointer(Resource().allocate(count * sizeof(T)).get());
  }
  __host__ void deallocate(pointer storage, size_t) { Resource().deallocate(storage); }
  bool operator==(const stateless_resource_allocator&) const { return true; }
  bool operator!=(const stateless_resource_allocator&) const { return false; }
};

}  // namespace mr

// clang-format off
typedef detail::device_resource device_memory_resource;
typedef detail::managed_resource universal_memory_resource;
typedef detail::pinned_resource universal_host_pinned_memory_resource;
template <class T> struct device_allocator : mr::stateless_resource_allocator<T, device_memory_resource> {};
template <class T> struct device_malloc_allocator : mr::stateless_resource_allocator<T, device_memory_resource> {};
template <class T> struct device_new_allocator : mr::stateless_resource_allocator<T, device_memory_resource> {};
template <class T> using universal_allocator = mr::stateless_resource_allocator<T, universal_memory_resource>;
template <class T> using universal_host_pinned_allocator = mr::stateless_resource_allocator<T, universal_host_pinned_memory_resource>;

namespace system::cuda {
typedef device_memory_resource memory_resource;
using thrust::universal_host_pinned_memory_resource, thrust::universal_memory_resource;
using thrust::universal_allocator, thrust::universal_host_pinned_allocator;
template <class T> using allocator = device_allocator<T>;
template <class T> using pointer = device_ptr<T>;
template <class T> using universal_pointer = universal_ptr<T>;

namespace experimental {
template <class T> struct [[deprecated("prelude-removed-for-name thrust::universal_host_pinned_allocator")]] pinned_allocator
    : universal_host_pinned_allocator<T> {};
}
}  // namespace system::cuda

__host__ inline device_ptr<void> device_malloc(size_t bytes) { return device_memory_resource().allocate(bytes); }
template <class T> __host__ device_ptr<T> device_malloc(size_t count) { return device_allocator<T>().allocate(count); }
__host__ inline void device_free(device_ptr<void> storage) { device_memory_resource().deallocate(storage); }
template <class T> __host__ device_ptr<T> malloc(const detail::device_policy&, size_t count) { return thrust::device_malloc<T>(count); }
__host__ inline device_ptr<void> malloc(const detail::device_policy&, size_t bytes) { return thrust::device_malloc(bytes); }
__host__ inline void free(const detail::device_policy&, device_ptr<void> storage) { thrust::device_free(storage); }
template <class T> __host__ pair<device_ptr<T>, ptrdiff_t> get_temporary_buffer(const detail::device_policy&, ptrdiff_t count) { return {thrust::device_malloc<T>(count), count}; }
__host__ inline void return_temporary_buffer(const detail::device_policy&, device_ptr<void> storage, ptrdiff_t = 0) { thrust::device_free(storage); }

namespace system::cuda {
__host__ inline device_ptr<void> malloc(size_t bytes) { return thrust::device_malloc(bytes); }
template <class T> __host__ device_ptr<T> malloc(size_t count) { return thrust::device_malloc<T>(count); }
__host__ inline void free(device_ptr<void> storage) { thrust::device_free(storage); }
}
// clang-format on

template <class T>
__host__ device_ptr<T> device_new(device_ptr<void> storage, const T& value, size_t count = 1) {
  const device_ptr<T> first((T*)storage.get());
  thrust::uninitialized_fill_n(first, count, value);
  return first;
}
template <class T>
__host__ device_ptr<T> device_new(size_t count = 1) {
  return thrust::device_new(thrust::device_malloc<T>(count), T(), count);
}

namespace detail {

template <class T>
__host__ void destroy_on_device(T* first, long count) {
  if constexpr (!__is_trivially_copyable(T))
    parallel().each(count, [=] __device__(long i) { first[i].~T(); });
}

}  // namespace detail

template <class T>
__host__ void device_delete(device_ptr<T> first, size_t count = 1) {
  detail::destroy_on_device(first.get(), count);
  thrust::device_free(first);
}

}  // namespace thrust
