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
[[noreturn]] void __throw(const char* event, const char* words = "", void* record = nullptr);
}

// An exception that was thrown. `kinds` has ";TYPE=OFFSET" for its type and each public base.
struct __exception_record {
  __host__ virtual ~__exception_record() {}

  const char* kinds;
  void* object;
  const char* words;
  int holders = 0;
  bool in_flight = true;
};
inline __exception_record* __handled_exception;

template <class T>
auto __what(const T& thrown, int) -> decltype(thrown.what()) {
  return thrown.what();
}
inline const char* __what(const char* thrown, int) { return thrown; }
template <class T>
const char* __what(const T& thrown, long) {
  return "";
}

inline void* operator new(size_t bytes) { return __new(bytes); }
inline void* operator new[](size_t bytes) { return __new_array(bytes); }
inline void* operator new(size_t bytes, const std::nothrow_t&) { return __new(bytes); }
inline void* operator new[](size_t bytes, const std::nothrow_t&) { return __new_array(bytes); }
inline void* operator new(size_t bytes, void* place) { return place; }
inline void operator delete(void* memory) { __delete(memory); }
inline void operator delete[](void* memory) { __delete_array(memory); }

template <class T>
struct __exception_holder : __exception_record {
  __host__ __exception_holder(T&& thrown, const char* its_kinds) : value(static_cast<T&&>(thrown)) {
    kinds = its_kinds;
    object = &value;
    words = __what(value, 0);
  }

  T value;
};

template <class T>
__host__ void __throw_value(T thrown, const char* kinds) {
  __exception_record* record = new __exception_holder<T>(static_cast<T&&>(thrown), kinds);
  __throw("prelude-throws", record->words, record);
}
__host__ inline void __throw_value() {
  if (__handled_exception == nullptr) abort();
  __handled_exception->in_flight = true;
  __throw("prelude-throws", __handled_exception->words, __handled_exception);
}
