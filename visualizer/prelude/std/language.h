// What the language itself leans on: the functions behind new, delete and throw, and braced lists.
#pragma once

namespace std {

struct nothrow_t {};
constexpr nothrow_t nothrow = {};

// The compiler fills in these two fields.
template <class T>
class initializer_list {
 public:
  typedef T value_type;

  constexpr const T* begin() const { return first_; }
  constexpr const T* end() const { return first_ + size_; }
  constexpr size_t size() const { return size_; }

 private:
  const T* first_ = nullptr;
  size_t size_ = 0;
};

}  // namespace std

extern "native" {
void* __new(size_t bytes);
void* __new_array(size_t bytes);
void __delete(void* memory);
void __delete_array(void* memory);
[[noreturn]] void __throw(const char* event, const char* words = "");
void __count_try_blocks(int change);
}

struct __try_block {
  __try_block() { __count_try_blocks(1); }
  ~__try_block() { __count_try_blocks(-1); }
};

template <class T>
auto __what(const T& thrown, int) -> decltype(thrown.what()) {
  return thrown.what();
}
inline const char* __what(const char* thrown, int) { return thrown; }
template <class T>
const char* __what(const T& thrown, long) {
  return "";
}

template <class T = int>
__host__ void __throw_value(const T& thrown = 0) {
  __throw("prelude-throws", __what(thrown, 0));
}

inline void* operator new(size_t bytes) { return __new(bytes); }
inline void* operator new[](size_t bytes) { return __new_array(bytes); }
inline void* operator new(size_t bytes, const std::nothrow_t&) { return __new(bytes); }
inline void* operator new[](size_t bytes, const std::nothrow_t&) { return __new_array(bytes); }
inline void* operator new(size_t bytes, void* place) { return place; }
inline void operator delete(void* memory) { __delete(memory); }
inline void operator delete[](void* memory) { __delete_array(memory); }
