// The WebAssembly module's whole interface. web/engine/module.ts describes it from the other side.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "scene/session/protocol.h"
#include "text/catalogue.h"
#include "text/resources.h"
#include "wasm/pyodide.h"

namespace {

namespace text = warpwalk::text;
using warpwalk::scene::Protocol;

// Takes a folder of messages/, once.
void set_language(const std::string& language) {
  if (language == "en") return;
  static const text::Catalogue kTranslation(
      [folder = "messages/" + language + '/'](const std::string& name) {
        return std::optional<std::string>(text::resource(folder + name));
      },
      &text::english());
  text::set_readers_catalogue(kTranslation);
}

// After the reply "unavailable" the session's work is half done, and the host must delete it.
std::string request(Protocol& protocol, const std::string& json) {
  warpwalk::wasm::use_pyodide(protocol);
  try {
    return protocol.request(json);
  } catch (const text::ResourceUnavailable&) {
    return R"({"unavailable":true})";
  }
}

// For the host to call when it cannot get the deferred code that a request has reached.
void throw_unavailable() { throw text::ResourceUnavailable{}; }

emscripten::val shapes(const Protocol& protocol) {
  const std::span<const float> numbers = protocol.shapes();
  return emscripten::val(emscripten::typed_memory_view(numbers.size(), numbers.data()));
}

emscripten::val window_on(std::string_view bytes) {
  return emscripten::val(
      emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const uint8_t*>(bytes.data())));
}

emscripten::val bytes(const Protocol& protocol) { return window_on(protocol.bytes()); }
emscripten::val pixels(const Protocol& protocol) { return window_on(protocol.pixels()); }

}  // namespace

EMSCRIPTEN_BINDINGS(warpwalk) {
  emscripten::function("setLanguage", &set_language);
  emscripten::function("throwUnavailable", &throw_unavailable);
  emscripten::class_<Protocol>("Session")
      .constructor<>()
      .function("request", &request)
      .function("attach", &Protocol::attach)
      .function("bytes", &bytes)
      .function("shapes", &shapes)
      .function("pixels", &pixels);
}
