// Any text gives sound bytecode or a rejection. A few declarations stand in for the prelude, which
// would otherwise take nearly all of the time.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <string>
#include <vector>

#include "../support/verify_bytecode.h"
#include "lang/emit/linker.h"
#include "lang/parse/parse.h"
#include "lang/preprocessor.h"
#include "word_mutator.h"

namespace {

constexpr const char* kSmallPrelude = R"(
typedef unsigned long size_t;
typedef struct Stream* cudaStream_t;
struct uint3 { unsigned x, y, z; };
struct dim3 { unsigned x, y, z; dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {} };
extern "native" {
int printf(const char*, ...);
int puts(const char*);
void* malloc(size_t);
void free(void*);
int cudaDeviceSynchronize();
int cudaPeekAtLastError();
bool __on_device();
}
template <class K> int cudaLaunchKernel(K, dim3, dim3, void**, size_t = 0, cudaStream_t = 0);
struct __try_block { ~__try_block() {} };
template <class T = int> __host__ void __throw_value(const T& = 0) {}
void* operator new(size_t bytes) { return malloc(bytes); }
void operator delete(void* block) { free(block); }
)";

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace warpwalk::lang;
  Program program;
  Sources& sources = program.sources;
  std::vector<Diagnostic> remarks;
  const PreprocessorOptions options{.read_file = [](const std::string&) { return std::nullopt; },
                                    .implicit_runtime = false};
  try {
    const FileId file = sources.add("fuzz.cu", std::string(data, data + size));
    std::vector<Token> tokens =
        preprocess(sources, sources.add("prelude", kSmallPrelude, true), options, remarks);
    tokens.pop_back();
    for (const Token& token : preprocess(sources, file, options, remarks)) tokens.push_back(token);
    std::deque<cxx::Unit> units(1);
    cxx::parse(tokens, sources, units.front(), remarks);
    cxx::Linker(units, program).link();
    if (program.entry == kNone) return 0;
  } catch (const Rejection& rejection) {
    static_cast<void>(sources.position(rejection.diagnostic.span));
    return 0;
  }
  if (const std::string defect = warpwalk::testing::bytecode_defect(program); !defect.empty()) {
    std::fprintf(stderr, "%s\n", defect.c_str());
    std::abort();
  }
  return 0;
}
