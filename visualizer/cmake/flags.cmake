# Compiler and linker options that every target shares.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0) # With CMAKE_UNITY_BUILD, a layer is one translation unit.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-designated-field-initializers)
# Contraction would make native and WebAssembly results differ; errno stops loops vectorising.
add_compile_options(-ffp-contract=off -fno-math-errno)

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-msimd128 -fwasm-exceptions)
  # A first link compiles each system library that it asks for.
  add_link_options(-sAUTO_NATIVE_LIBRARIES=0 -sSUPPORT_LONGJMP=0)
  if(CMAKE_BUILD_TYPE STREQUAL "Draft")
    # The largest two come ready built in one form each: libc with assertions, and a libc++ whose
    # own few throws abort instead. Ours, and `new`, throw as usual, through libc++abi.
    add_link_options(-O1 -nolibc -nostdlibxx)
    link_libraries(c++abi unwind c++-noexcept noexit c-debug malloc)
  endif()
  # A module's statics are never destroyed, and have one thread.
  add_compile_options(-fno-c++-static-destructors -fno-threadsafe-statics)
  # Every lambda in a std::function would carry its mangled name.
  add_compile_options(-fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_link_options(-fno-rtti) # It chooses the form of embind that names types as our code does.
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-march=x86-64-v2)
endif()

# A draft is for scripts/serve, and compiles in the least time that still gives a brisk simulator.
# The released module is downloaded, so what is not hot in it is optimised for size, and inlines only
# small frames (download.cmake says why).
if(CMAKE_BUILD_TYPE STREQUAL "Draft")
  set(hot_options -O1)
  set(cold_options -O0)
elseif(EMSCRIPTEN AND CMAKE_BUILD_TYPE STREQUAL "Release")
  set(hot_options -O3 -fno-unroll-loops)
  set(cold_options -Oz -flto -finline-max-stacksize=16)
endif()

if(LINUX AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_link_options(-fuse-ld=lld)
endif()

if(WARPWALK_FUZZ)
  set(WARPWALK_SANITIZE ON)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(WARPWALK_SANITIZE)
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
