// For the program with which harness/wrappers/probe.cpp tries out a wrapper. It makes arguments
// from the command's words, and prints where each lies: a control character, a letter, an address.
#pragma once

inline void __probe_say(char what, const void* where) { printf("\1%c%lu\n", what, (size_t)where); }
inline long __probe_number(char**& words) { return atol(*++words); }

// Pinned memory serves whether the wrapper expects the host's or the device's.
inline void* __probe_array() {
  void* memory;
  cudaMallocHost(&memory, 1 << 28);
  __probe_say('m', memory);
  return memory;
}

#ifdef TORCH_API
// The words are its dtype, what to fill it with, its rank and its sizes. What is known overrules
// them: a dtype that is not -1, and a shape that is not empty.
inline at::Tensor __probe_tensor(char**& words, int known_dtype, at::IntArrayRef known_shape) {
  const long guessed_dtype = __probe_number(words);
  const auto dtype = (at::ScalarType)(known_dtype >= 0 ? known_dtype : guessed_dtype);
  const long fill = __probe_number(words);
  std::vector<int64_t> sizes(__probe_number(words));
  for (int64_t& size : sizes) size = __probe_number(words);
  if (!known_shape.empty()) sizes = known_shape.vec();
  const at::Tensor made = at::empty(sizes, at::device(at::kCUDA).dtype(dtype));
  if (fill != 0) made.fill_(fill);

  at::TensorImpl* description = made.unsafeGetTensorImpl();
  void *memory = made.data_ptr(), *shape = description->sizes.data();
  cudaHostRegister(description, sizeof *description, 0);
  if (known_shape.empty()) cudaHostRegister(shape, sizes.size() * sizeof(int64_t), 0);
  __probe_say('m', memory);
  __probe_say('t', description);
  __probe_say('s', shape);
  return made;
}
#endif

inline void __probe_end() {
  cudaDeviceSynchronize();
  __probe_say('e', nullptr);
}
