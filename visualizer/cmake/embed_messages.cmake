# Script: writes OUTPUT, a C++ file that holds every catalogue under ROOT/messages.
file(GLOB_RECURSE names RELATIVE "${ROOT}" "${ROOT}/messages/*.ftl")

set(entries "")
foreach(name IN LISTS names)
  file(READ "${ROOT}/${name}" text)
  string(APPEND entries "  if (path == \"${name}\") return R\"ftl(${text})ftl\"sv;\n")
endforeach()

file(WRITE "${OUTPUT}" "// Generated from messages/ by embed_messages.cmake.
#include \"text/resources.h\"

std::optional<std::string_view> warpwalk::text::resource(std::string_view path) {
  using namespace std::string_view_literals;
${entries}  return std::nullopt;
}
")
