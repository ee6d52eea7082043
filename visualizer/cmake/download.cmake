# Links a WebAssembly module to be as small as possible once it is gzipped.
#
# Optimisers count bytes before compression. They inline any function that has one caller, which
# makes huge frames whose offsets never repeat, and they sort functions by their number of calls.
# Small functions, each beside its namesakes, compress better by a tenth.
function(link_for_download target)
  set(never -15000) # It cancels LLVM's bonus for a function's last call.
  target_link_options(${target} PRIVATE -Oz --profiling-funcs
    -Wl,-mllvm=-inline-threshold=${never},-mllvm=-inlinehint-threshold=${never}
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0)

  # Emscripten's last step sorts the functions again, so this cannot be one of its passes.
  find_program(wasm_opt wasm-opt HINTS "$ENV{EM_BINARYEN_ROOT}/bin" REQUIRED)
  set(features bulk-memory exception-handling multivalue nontrapping-float-to-int reference-types
               simd)
  list(TRANSFORM features PREPEND --enable-)
  set(module "$<TARGET_FILE_DIR:${target}>/${target}.wasm")
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND "${wasm_opt}" ${features} --reorder-functions-by-name --strip-debug
            "${module}" -o "${module}"
    VERBATIM)
endfunction()
