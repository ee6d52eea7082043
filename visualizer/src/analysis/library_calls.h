// What the checks must know of a learner's call into a library of the prelude, since all that
// happens inside it has that one site.
#pragma once

#include "lang/bytecode.h"
#include "lang/name_list.h"

namespace warpwalk::analysis {

inline bool uses_texture(const lang::Program& program, lang::Pc site) {
  return lang::is_listed(program.path_called_at(site),
                         "tex1D* tex2D* tex3D* texCubemap* surf*read surf*write ");
}

// A read through the cache that sees no write of the same launch.
inline bool reads_through_cache(const lang::Program& program, lang::Pc site) {
  return lang::is_listed(program.path_called_at(site),
                         "__ldg tex1D* tex2D* tex3D* texCubemap* surf*read ");
}

// An operation of one of libcu++'s atomic objects, or of what is made from them.
inline bool synchronizes(const lang::Program& program, lang::Pc site) {
  return lang::is_listed(program.path_called_at(site),
                         "cuda::__atomics::* cuda::atomic* cuda::std::atomic* cuda::barrier* "
                         "cuda::latch* cuda::counting_semaphore* cuda::pipeline* ");
}

// The branches and the accesses here are our own way to a result. A GPU has another, so they
// deserve no note on speed.
inline bool stands_in(const lang::Program& program, lang::Pc site) {
  return synchronizes(program, site) || uses_texture(program, site) ||
         lang::is_listed(program.path_called_at(site),
                         "cub::* *::memcpy_async cuda::make_pipeline ");
}

}  // namespace warpwalk::analysis
