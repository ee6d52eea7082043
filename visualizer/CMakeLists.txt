# The visualizer: a static library a layer, with the native command or the WebAssembly module on
# top. Sources are globbed, so a new file needs no edit here.
cmake_minimum_required(VERSION 3.25)
project(warpwalk VERSION 1.0.0 LANGUAGES CXX)

option(WARPWALK_TESTS "Build the unit tests" OFF)
option(WARPWALK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(WARPWALK_FUZZ "Build the libFuzzer targets, with both sanitizers" OFF)

cmake_path(GET PROJECT_SOURCE_DIR PARENT_PATH repository)
include(cmake/flags.cmake)
include(cmake/layers.cmake)
include(cmake/download.cmake)
include(cmake/charset.cmake)

find_package(nlohmann_json REQUIRED NO_CMAKE_FIND_ROOT_PATH)

add_layer(text)
add_layer(lang USES text nlohmann_json::nlohmann_json)
add_layer(machine USES lang
          HOT alu byte_states contents datapath fused grid host_interpreter memory patterns reals world warp/*
              library/maths* library/maths/singles library/random
              loops/lap loops/progression loops/strided_access loops/vector_loop routines/matrix
              routines/product routines/skip_ahead)
add_layer(analysis USES machine
          HOT counters/counting counters/traffic races/epoch_table races/load_log races/ordering
              races/race_check races/race_detector
              races/request races/shadow races/signalling races/sites races/stream_order)
add_layer(harness USES analysis)
add_layer(scene USES harness)

if(EMSCRIPTEN)
  glob_sources(sources src/wasm)
  add_executable(warpwalk ${sources})
  target_link_libraries(warpwalk PRIVATE scene embind)
  add_dependencies(warpwalk charset)
  share_precompiled_headers(warpwalk)
  target_compile_options(warpwalk PRIVATE ${cold_options})
  target_link_options(warpwalk PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sEXPORT_NAME=createWarpwalk -sENVIRONMENT=web,worker,node
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sINITIAL_MEMORY=32MB -sSTACK_SIZE=8MB
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 --no-entry
    -Wno-version-check) # Binaryen 121 is older than Emscripten expects, and does the job.
  if(CMAKE_BUILD_TYPE STREQUAL "Release")
    link_for_download(warpwalk)
  endif()
  return()
endif()

embed_resources(text)
find_package(CLI11 REQUIRED)
find_library(iconv libiconv.a REQUIRED)
find_path(iconv_headers iconv.h REQUIRED)
add_layer(cli USES scene charset CLI11::CLI11 "${iconv}")
target_include_directories(cli SYSTEM PRIVATE "${iconv_headers}")
add_executable(warpwalk src/cli/main.cpp)
target_link_libraries(warpwalk PRIVATE cli)
share_precompiled_headers(warpwalk)
if(LINUX)
  # The command then needs only the system's C library.
  target_link_options(warpwalk PRIVATE -static-libstdc++ -static-libgcc)
endif()

# Optimising these takes longer than it saves: a run spends little time in them.
target_compile_options(cli PRIVATE -O0)
target_compile_options(warpwalk PRIVATE -O0)
target_compile_options(scene PRIVATE $<IF:$<CONFIG:Release>,-O1,-O0>)

if(WARPWALK_TESTS)
  find_package(GTest REQUIRED)
  foreach(layer text lang machine analysis scene cli)
    add_layer_tests(${layer})
  endforeach()
  target_link_libraries(text_tests PRIVATE nlohmann_json::nlohmann_json)

  # The occupancy calculator is tested against the CUDA toolkit's own, which is a header.
  find_program(nvcc nvcc HINTS /usr/local/cuda/bin)
  cmake_path(GET nvcc PARENT_PATH cuda_bin)
  file(GLOB cuda_targets "${cuda_bin}/../targets/*/include")
  find_path(cuda_headers cuda_occupancy.h HINTS "${cuda_bin}/../include" ${cuda_targets})
  if(cuda_headers)
    target_include_directories(scene_tests SYSTEM PRIVATE "${cuda_headers}")
  endif()
endif()

if(WARPWALK_FUZZ)
  glob_sources(fuzzers tests/fuzz)
  foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE scene)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
