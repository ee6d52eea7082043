#include "wasm/pyodide.h"

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <memory>
#include <string>
#include <utility>

#include "analysis/python/link.h"

namespace warpwalk::wasm {
namespace {

// Pyodide cannot pause a script, so it calls back for each request. web/engine/module.ts has this.
class Pyodide final : public analysis::python::Interpreter {
 public:
  explicit Pyodide(scene::Protocol& protocol) : protocol_(protocol) {}

  void take_turn(analysis::python::Link& link) override {
    link_ = &link;
    emscripten::val::module_property("runPython")(
        emscripten::val(this, emscripten::allow_raw_pointers()));
    if (!link.script_exited()) link.fail(lang::FindingKind::Exception, msg("interpreter-gone"));
  }

  void send(const std::string& request, std::string bytes) {
    link_->send(request, std::move(bytes));
  }
  bool work() { return link_->work(); }
  [[nodiscard]] std::string progress() const { return protocol_.progress(); }
  std::string output() { return protocol_.take_output(); }
  std::string reply() {
    reply_ = link_->take_reply().value_or(analysis::python::Link::Reply{});
    return reply_.json;
  }
  [[nodiscard]] emscripten::val bytes() const {
    return emscripten::val(emscripten::typed_memory_view(
        reply_.bytes.size(), reinterpret_cast<const uint8_t*>(reply_.bytes.data())));
  }

 private:
  scene::Protocol& protocol_;
  analysis::python::Link* link_ = nullptr;
  analysis::python::Link::Reply reply_;
};

}  // namespace

void use_pyodide(scene::Protocol& protocol) {
  analysis::python::starter() = [&protocol] { return std::make_unique<Pyodide>(protocol); };
}

EMSCRIPTEN_BINDINGS(pyodide) {
  emscripten::class_<Pyodide>("Link")
      .function("send", &Pyodide::send)
      .function("work", &Pyodide::work)
      .function("progress", &Pyodide::progress)
      .function("output", &Pyodide::output)
      .function("reply", &Pyodide::reply)
      .function("bytes", &Pyodide::bytes);
}

}  // namespace warpwalk::wasm
