# Builds every sample folder that lies beside this file, one program for each .cu file:
#   cmake -S . -B build && cmake --build build --config Release && ctest --test-dir build -C Release
cmake_minimum_required(VERSION 3.20)

# Build for the GPUs that are present. With none, sm_75 and its PTX run on every later GPU.
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
                  RESULT_VARIABLE failed OUTPUT_VARIABLE answer ERROR_QUIET)
  string(REGEX MATCHALL "[0-9]+\\.[0-9]" found "${answer}")
  if(failed OR NOT found)
    message(STATUS "No GPU found: building for sm_75 and later")
    set(found 7.5)
  endif()
  list(REMOVE_DUPLICATES found)
  string(REPLACE "." "" found "${found}")
  set(CMAKE_CUDA_ARCHITECTURES "${found}" CACHE STRING "The GPUs to build for")
endif()
set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug")

project(warpwalk_samples LANGUAGES CXX CUDA)
option(WARNINGS_AS_ERRORS "Fail on a warning in a sample" OFF)
set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_CUDA_STANDARD_REQUIRED ON)
find_package(CUDAToolkit 12 REQUIRED)
enable_testing()

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" */*.cu)
list(FILTER sources EXCLUDE REGEX "^(bugs|exercises|microbenchmarks|profiles|tests)/")
foreach(source IN LISTS sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(${name} "${source}")
  target_compile_options(${name} PRIVATE -lineinfo) # lets the tools name source lines
  if(WARNINGS_AS_ERRORS)
    target_compile_options(${name} PRIVATE -Werror=all-warnings)
    if(NOT MSVC)
      target_compile_options(${name} PRIVATE -Xcompiler=-Wall,-Wextra,-Werror)
    endif()
  endif()
  if(name MATCHES "^cublas_")
    target_link_libraries(${name} PRIVATE CUDA::cublas)
  endif()
  # Managed memory can stall a GPU that is shared, so that sample runs only when you start it.
  if(NOT name STREQUAL "unified_memory")
    add_test(NAME ${name} COMMAND ${name})
  endif()
endforeach()

# More sizes for each program. `ctest -LE huge` leaves out those that need 35 GB of memory.
if(EXISTS "${PROJECT_SOURCE_DIR}/tests/runs.txt")
  file(STRINGS tests/runs.txt runs REGEX "^(small|large|huge) ")
  foreach(run IN LISTS runs)
    separate_arguments(words UNIX_COMMAND "${run}")
    list(POP_FRONT words size name)
    if(TARGET ${name} AND NOT name STREQUAL "unified_memory")
      string(JOIN "" test ${name} ${words})
      add_test(NAME ${test} COMMAND ${name} ${words})
      set_tests_properties(${test} PROPERTIES LABELS ${size})
      if(size STREQUAL "huge")
        set_tests_properties(${test} PROPERTIES
                             RESOURCE_LOCK memory SKIP_REGULAR_EXPRESSION "Too little GPU memory")
      endif()
    endif()
  endforeach()
endif()
