// The exceptions that Thrust throws when the runtime reports an error.
#pragma once

#include <stdexcept>

namespace thrust {
namespace system {

class error_category {
 public:
  const char* name() const { return "cuda"; }
  __host__ std::string message(int code) const {
    return std::string(cudaGetErrorName((cudaError_t)code)) + ": " +
           cudaGetErrorString((cudaError_t)code);
  }
};

inline const error_category& cuda_category() {
  static const error_category category = {};
  return category;
}

class error_code {
 public:
  error_code() {}
  error_code(int value, const error_category&) : value_(value) {}

  int value() const { return value_; }
  const error_category& category() const { return cuda_category(); }
  __host__ std::string message() const { return category().message(value_); }
  explicit operator bool() const { return value_ != 0; }

 private:
  int value_ = 0;
};

class system_error : public std::runtime_error {
 public:
  __host__ system_error(error_code code, const std::string& context = "")
      : std::runtime_error(context.empty() ? code.message() : context + ": " + code.message()),
        code_(code) {}
  __host__ system_error(int value, const error_category& category, const std::string& context = "")
      : system_error(error_code(value, category), context) {}

  const error_code& code() const { return code_; }

 private:
  error_code code_;
};

}  // namespace system

using system::cuda_category, system::error_category, system::error_code, system::system_error;

namespace detail {

// Once it is an exception, an error is not left for cudaGetLastError too.
__host__ inline void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  cudaGetLastError();
  throw system_error(status, cuda_category());
}

__host__ inline void* allocated(cudaError_t status, void* const& memory) {
  if (status == cudaSuccess) return memory;
  cudaGetLastError();
  throw std::bad_alloc();
}

__host__ inline void* allocate_on_device(size_t bytes) {
  void* memory = nullptr;
  return detail::allocated(cudaMalloc(&memory, bytes), memory);
}

__host__ inline void copy_bytes(void* to, const void* from, size_t bytes, cudaMemcpyKind kind,
                                cudaStream_t stream = 0) {
  if (bytes == 0) return;
  detail::check(cudaMemcpyAsync(to, from, bytes, kind, stream));
  detail::check(cudaStreamSynchronize(stream));
}

// T may have no default constructor.
template <class T>
__host__ T read_from_device(const T* place, cudaStream_t stream = 0) {
  alignas(T) char bytes[sizeof(T)];
  detail::copy_bytes(bytes, place, sizeof(T), cudaMemcpyDeviceToHost, stream);
  return *(T*)bytes;
}

}  // namespace detail
}  // namespace thrust
