// message: this cast from `const float*` to `float4*` drops `const`
// message: Add `const` to the type that it casts to.
float4* as_vectors(const float* x) { return reinterpret_cast<float4*>(x); }  // expect: compile-error

int main() {}
