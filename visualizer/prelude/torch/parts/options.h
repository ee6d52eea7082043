// Where a tensor is, and what it holds.
#pragma once

namespace at {
enum class DeviceType { CPU, CUDA };
constexpr DeviceType kCPU = DeviceType::CPU;
constexpr DeviceType kCUDA = DeviceType::CUDA;
using DeviceIndex = int8_t;

enum class Layout { Strided };
constexpr Layout kStrided = Layout::Strided;
enum class MemoryFormat { Contiguous, Preserve };

class Device {
 public:
  Device(DeviceType type, int = 0) : type_(type) {}
  Device(const char* name) : type_(name[1] == 'p' ? kCPU : kCUDA) {}
  DeviceType type() const { return type_; }
  DeviceIndex index() const { return is_cuda() ? 0 : -1; }
  bool is_cuda() const { return type_ == kCUDA; }
  bool is_cpu() const { return type_ == kCPU; }
  std::string str() const { return is_cuda() ? "cuda:0" : "cpu"; }
  bool operator==(Device other) const { return type_ == other.type_; }
  bool operator!=(Device other) const { return type_ != other.type_; }

 private:
  DeviceType type_;
};
inline std::ostream& operator<<(std::ostream& out, Device device) { return out << device.str(); }

// What it leaves open is taken from another tensor, or else is a float on the CPU.
class TensorOptions {
 public:
  TensorOptions() = default;
  TensorOptions(ScalarType dtype) : dtype_(dtype) {}
  TensorOptions(TypeMeta dtype) : dtype_(dtype.scalar) {}
  TensorOptions(DeviceType device) : device_(Device(device)) {}
  TensorOptions(Device device) : device_(device) {}
  TensorOptions(const char* device) : TensorOptions(Device(device)) {}
  TypeMeta dtype() const { return {dtype_.value_or(ScalarType::Float)}; }
  Device device() const { return device_.value_or(Device(kCPU)); }
  TensorOptions dtype(ScalarType dtype) const { return merge_in(dtype); }
  TensorOptions device(Device device, int = 0) const { return merge_in(device); }
  TensorOptions layout(Layout) const { return *this; }
  TensorOptions memory_format(MemoryFormat) const { return *this; }
  TensorOptions requires_grad(bool) const { return *this; }
  TensorOptions merge_in(TensorOptions other) const {
    if (!other.dtype_) other.dtype_ = dtype_;
    if (!other.device_) other.device_ = device_;
    return other;
  }

 private:
  std::optional<ScalarType> dtype_;
  std::optional<Device> device_;
};
inline std::ostream& operator<<(std::ostream& out, const TensorOptions& options) {
  return out << "TensorOptions(dtype=" << toString(options.dtype())
             << ", device=" << options.device().str() << ")";
}

inline TensorOptions dtype(ScalarType dtype) { return dtype; }
inline TensorOptions device(Device device) { return device; }

// What `type()` gives.
struct DeprecatedTypeProperties {
  TensorOptions all;
  operator ScalarType() const { return all.dtype(); }
  operator TensorOptions() const { return all; }
  ScalarType scalarType() const { return all.dtype(); }
  bool is_cuda() const { return all.device().is_cuda(); }
};
inline std::ostream& operator<<(std::ostream& out, const DeprecatedTypeProperties& type) {
  return out << (type.is_cuda() ? "CUDA" : "CPU") << toString(type) << "Type";
}
}  // namespace at
