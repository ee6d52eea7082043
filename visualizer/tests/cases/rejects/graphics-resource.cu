// message: OpenGL
int main() {
  cudaGraphicsResource_t resource;  // expect: unsupported
}
