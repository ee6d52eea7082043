# How a folder becomes a library, a test binary or embedded text.

function(glob_sources out folder)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
  set(${out} "${found}" PARENT_SCOPE)
endfunction()

# Unoptimised, a unit spends much of its time on the same few headers, so a draft reads them once.
function(share_precompiled_headers target)
  if(NOT CMAKE_BUILD_TYPE STREQUAL "Draft")
    return()
  endif()
  if(NOT TARGET precompiled)
    file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
    add_library(precompiled OBJECT "${PROJECT_BINARY_DIR}/precompiled.cpp")
    target_link_libraries(precompiled PRIVATE nlohmann_json::nlohmann_json)
    target_precompile_headers(precompiled PRIVATE <algorithm> <bit> <chrono> <deque> <functional>
      <map> <ranges> <set> <span> <unordered_set> <variant> <nlohmann/json.hpp>)
  endif()
  target_precompile_headers(${target} REUSE_FROM precompiled)
endfunction()

# add_layer(NAME USES LIBRARY... [HOT GLOB...]): src/NAME as a static library. HOT names the files
# that a run spends its time in. They get `hot_options`, and the others `cold_options`.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;HOT")
  glob_sources(sources src/${name})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_compile_definitions(${name} PUBLIC WARPWALK_VERSION="${PROJECT_VERSION}")
  target_compile_options(${name} PRIVATE ${cold_options})
  target_link_libraries(${name} PUBLIC ${layer_USES})
  share_precompiled_headers(${name})

  set(hot "")
  foreach(pattern IN LISTS layer_HOT)
    file(GLOB found "${PROJECT_SOURCE_DIR}/src/${name}/${pattern}.cpp")
    if(NOT found)
      message(FATAL_ERROR "src/${name}/${pattern}.cpp is listed as HOT, and there is no such file.")
    endif()
    list(APPEND hot ${found})
  endforeach()
  if(hot AND cold_options)
    add_library(${name}_hot OBJECT ${hot})
    target_include_directories(${name}_hot PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_compile_options(${name}_hot PRIVATE ${hot_options})
    target_link_libraries(${name}_hot PRIVATE ${layer_USES})
    list(REMOVE_ITEM sources ${hot})
    set_property(TARGET ${name} PROPERTY SOURCES ${sources} $<TARGET_OBJECTS:${name}_hot>)
  endif()
endfunction()

# tests/unit/LAYER as the GoogleTest binary LAYER_tests.
function(add_layer_tests layer)
  glob_sources(sources tests/unit/${layer})
  if(NOT sources)
    return()
  endif()
  add_executable(${layer}_tests ${sources})
  target_include_directories(${layer}_tests PRIVATE tests/support tests)
  target_compile_definitions(${layer}_tests PRIVATE WARPWALK_ROOT="${repository}")
  # Optimising a test takes longer than it saves.
  target_compile_options(${layer}_tests PRIVATE -O0)
  target_link_libraries(${layer}_tests PRIVATE ${layer} GTest::gmock GTest::gtest_main)
endfunction()

# Compiles the catalogues, the prelude and the Python package into a target, as text/resources.h declares them.
function(embed_resources target)
  set(script "${PROJECT_SOURCE_DIR}/cmake/embed_resources.cmake")
  set(output "${PROJECT_BINARY_DIR}/resource_files.cpp")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${repository}/messages/*.ftl"
       "${PROJECT_SOURCE_DIR}/prelude/*" "${repository}/python/warpwalk/*.py")
  # Rewritten only when the set of files changes, so that removing one is noticed too.
  file(CONFIGURE OUTPUT resource_files.txt CONTENT "${files}")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${repository}" "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${files} "${script}" "${PROJECT_BINARY_DIR}/resource_files.txt"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
