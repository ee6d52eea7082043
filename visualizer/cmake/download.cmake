# Links a WebAssembly module to be as small as possible once it is gzipped, and splits off the
# parts that are fetched on first use.
#
# Optimisers count bytes before compression. They inline any function that has one caller, which
# makes huge frames whose offsets never repeat, and they sort functions by their number of calls.
# Small functions, each beside its namesakes, compress better by a tenth.
function(link_for_download target)
  set(never -15000) # It cancels LLVM's bonus for a function's last call.
  target_link_options(${target} PRIVATE -Oz --profiling-funcs
    -Wl,-mllvm=-inline-threshold=${never},-mllvm=-inlinehint-threshold=${never}
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0
    -sALLOW_TABLE_GROWTH) # Each split lengthens the table, past any maximum that a part had seen.

  # Emscripten's last step sorts the functions again, so this cannot be one of its passes.
  # This is the toolchain's Binaryen 117. Parts that the link's 121 splits off run wrongly.
  find_program(wasm_opt wasm-opt REQUIRED)
  cmake_path(GET wasm_opt PARENT_PATH binaryen)
  set(split "${repository}/scripts/resources/split_module.ts")
  set(features bulk-memory exception-handling multivalue nontrapping-float-to-int reference-types
               simd)
  list(TRANSFORM features PREPEND --enable-)
  set(module "$<TARGET_FILE_DIR:${target}>/${target}.wasm")
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND "${wasm_opt}" ${features} --reorder-functions-by-name -g "${module}" -o "${module}"
    COMMAND node "${split}" "${binaryen}" "${module}" ${features}
    VERBATIM)
  set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${split}")
endfunction()
