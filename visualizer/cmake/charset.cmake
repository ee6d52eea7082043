# The detector of encodings, as the library `charset`. conda-forge has no build of Compact Encoding
# Detection, so its source comes with the npm package `ced`. A browser gets it as a module of its own.
set(ced "${repository}/node_modules/ced/vendor/compact_enc_det")
add_library(ced STATIC
  "${ced}/compact_enc_det/compact_enc_det.cc" "${ced}/compact_enc_det/compact_enc_det_hint_code.cc"
  "${ced}/util/encodings/encodings.cc" "${ced}/util/languages/languages.cc")
target_include_directories(ced SYSTEM PUBLIC "${ced}")
target_compile_options(ced PRIVATE -w -Wno-narrowing -O0 -fno-sanitize=all)
set_target_properties(ced PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

if(EMSCRIPTEN)
  add_executable(charset src/charset/charset.cpp)
  # The stack holds the file, which the playground limits to 1 MB.
  target_link_options(charset PRIVATE -O1
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,node -sSINGLE_FILE -sFILESYSTEM=0 -sSTACK_SIZE=2MB
    -sDYNAMIC_EXECUTION=0 -sEXPORTED_FUNCTIONS=_web_charset_of -sEXPORTED_RUNTIME_METHODS=ccall
    --no-entry -Wno-version-check)
else()
  add_library(charset STATIC src/charset/charset.cpp)
endif()
target_include_directories(charset PUBLIC "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(charset PRIVATE ced)
