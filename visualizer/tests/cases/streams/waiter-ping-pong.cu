// A persistent kernel answers one request after another. Its fence orders the data of both ways.
// message: `__threadfence_system()` between its data and the flag
// also: missing-sync
// schedules: 3
// out: 32 64 96
struct Mailbox {
  volatile int request, reply;
  int data[64];
};
__global__ void serve(Mailbox* box) {
  __shared__ int request;
  for (int served = 0;; ++served) {
    if (threadIdx.x == 0) {
      while ((request = box->request) == served) {}
    }
    __syncthreads();
    if (request < 0) return;
    box->data[threadIdx.x] *= 2;
    __syncthreads();
    if (threadIdx.x == 0) {
#ifdef FIXED
      __threadfence_system();
#endif
      box->reply = request;
    }
    __syncthreads();
  }
}
int main() {
  Mailbox* box;
  int answers[3];
  cudaMallocHost(&box, sizeof(Mailbox));
  box->request = box->reply = 0;
  serve<<<1, 64>>>(box);
  for (int round = 1; round <= 3; ++round) {
    for (int i = 0; i < 64; ++i) box->data[i] = round * i;
    box->request = round;
    while (box->reply != round) {}
    answers[round - 1] = box->data[16];  // expect-error: missing-sync
  }
  box->request = -1;
  printf("%d %d %d\n", answers[0], answers[1], answers[2]);
  return cudaFreeHost(box);
}
