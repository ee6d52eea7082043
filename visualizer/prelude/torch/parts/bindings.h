// The bindings to Python. Each becomes a template that nothing uses.
#pragma once

#define PYBIND11_MODULE(name, m) \
  template <class Module>        \
  void python_module(Module& m)
#define TORCH_LIBRARY(name, m) \
  template <class Library>     \
  void operators_of_##name(Library& m)
#define TORCH_LIBRARY_FRAGMENT(name, m) TORCH_LIBRARY_IMPL(name, Fragment, m)
#define TORCH_LIBRARY_IMPL(name, key, m) \
  template <class Library>               \
  void key##_of_##name(Library& m)
#define TORCH_FN(function) function

namespace pybind11 {
struct arg {
  explicit arg(const char*) {}
  arg none(bool = true) const { return *this; }
  arg noconvert(bool = true) const { return *this; }
  template <class T>
  arg operator=(const T&) const {
    return *this;
  }
};
struct none {};
struct kw_only {};
struct gil_scoped_release {
  gil_scoped_release() {}
};
template <class... Guards>
struct call_guard {};
}  // namespace pybind11
namespace py = pybind11;

namespace at {
template <class Function>
Function wrap_pybind_function(Function function) {
  return function;
}
}  // namespace at
