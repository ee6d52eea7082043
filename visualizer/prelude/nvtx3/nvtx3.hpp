// NVTX's C++ wrapper. Like the C calls, it does nothing with no profiler attached.
#pragma once

#include <nvtx3/nvToolsExt.h>

#include <memory>
#include <string>

#define NVTX3_CPP_VERSION_MAJOR 1
#define NVTX3_CPP_VERSION_MINOR 0
#define NVTX3_FUNC_RANGE_IN(D) ::nvtx3::scoped_range_in<D> __function_range(__func__)
#define NVTX3_FUNC_RANGE() NVTX3_FUNC_RANGE_IN(::nvtx3::domain::global)
#define NVTX3_FUNC_RANGE_IF_IN(D, condition) NVTX3_FUNC_RANGE_IN(D); (void)(condition)
#define NVTX3_FUNC_RANGE_IF(condition) NVTX3_FUNC_RANGE_IF_IN(::nvtx3::domain::global, condition)

namespace nvtx3 {
inline namespace v1 {

struct domain {
  struct global {};

  template <class D = global>
  __host__ static const domain& get() {
    static const domain only = {};
    return only;
  }
  operator nvtxDomainHandle_t() const { return nullptr; }
};

struct rgb {
  typedef uint8_t component_type;
  constexpr rgb(uint8_t red, uint8_t green, uint8_t blue) : red(red), green(green), blue(blue) {}

  uint8_t red, green, blue;
};

struct argb : rgb {
  constexpr argb(uint8_t alpha, uint8_t red, uint8_t green, uint8_t blue)
      : rgb(red, green, blue), alpha(alpha) {}

  uint8_t alpha;
};

class color {
 public:
  typedef uint32_t value_type;

  constexpr explicit color(uint32_t value) : value_(value) {}
  constexpr color(argb c) : value_((uint32_t)c.alpha << 24 | c.red << 16 | c.green << 8 | c.blue) {}
  constexpr color(rgb c) : color(argb(0xFF, c.red, c.green, c.blue)) {}
  constexpr uint32_t get_value() const { return value_; }

 private:
  uint32_t value_;
};

class category {
 public:
  typedef uint32_t id_type;

  constexpr explicit category(uint32_t id) : id_(id) {}
  constexpr uint32_t get_id() const { return id_; }

 private:
  uint32_t id_;
};

template <class D = domain::global>
struct named_category_in : category {
  named_category_in(uint32_t id, const char* name) : category(id) {}

  template <class C>
  __host__ static const named_category_in& get() {
    static const named_category_in only(C::id, C::name);
    return only;
  }
};

template <class D = domain::global>
struct registered_string_in {
  explicit registered_string_in(const char* text) {}
  __host__ explicit registered_string_in(const std::string& text) {}

  template <class M>
  __host__ static const registered_string_in& get() {
    static const registered_string_in only(M::message);
    return only;
  }
  nvtxStringHandle_t get_handle() const { return nullptr; }
};

// Each of these is made from its attributes, in any order: a message, a color, a category, a payload.
#define __MADE_FROM_ATTRIBUTES(Self) \
  template <class... Attributes>     \
  __host__ Self(const Attributes&... attributes) {}

struct message { __MADE_FROM_ATTRIBUTES(message) };
struct payload { __MADE_FROM_ATTRIBUTES(payload) };
struct event_attributes {
  __MADE_FROM_ATTRIBUTES(event_attributes)
  const nvtxEventAttributes_t* get() const { return &attributes; }

  nvtxEventAttributes_t attributes = {NVTX_VERSION, NVTX_EVENT_ATTRIB_STRUCT_SIZE};
};
template <class D = domain::global> struct scoped_range_in { __MADE_FROM_ATTRIBUTES(scoped_range_in) };
template <class D = domain::global> struct unique_range_in { __MADE_FROM_ATTRIBUTES(unique_range_in) };

struct range_handle {
  constexpr nvtxRangeId_t get_value() const { return 0; }
};

template <class D = domain::global, class... Attributes> __host__ void mark_in(const Attributes&...) {}
template <class D = domain::global, class... Attributes> __host__ range_handle start_range_in(const Attributes&...) { return {}; }
template <class D = domain::global> __host__ void end_range_in(range_handle) {}

typedef named_category_in<> named_category;
typedef registered_string_in<> registered_string;
typedef scoped_range_in<> scoped_range;
typedef unique_range_in<> unique_range;
template <class... Attributes> __host__ void mark(const Attributes&...) {}
template <class... Attributes> __host__ range_handle start_range(const Attributes&...) { return {}; }
__host__ inline void end_range(range_handle) {}

}  // namespace v1
}  // namespace nvtx3
