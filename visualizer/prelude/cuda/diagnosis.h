// How a library that is written in the prelude speaks of a mistake that it finds as it runs. A
// reason is an id of messages/en/prelude.ftl, and the finding is at the learner's call.
#pragma once

extern "native" {
// Fails as a call of the runtime does, and gives back `status`.
__host__ cudaError_t __cuda_refuse(cudaError_t status, const char* reason);
// `kind` is the name of a kind of finding. With a `fault`, the launch fails too.
void __report(const char* kind, const char* reason, cudaError_t fault = cudaSuccess);
// For a mistake that shows only later: the learner's call that is under way, and a finding there.
unsigned __call_site();
void __report_at(const char* kind, const char* reason, unsigned site);
}
