#include <cuda_runtime.h>

template <typename T> __global__ void shift_kernel(T* y, T* copy, const T* x, const T* bias) {
  const unsigned i = threadIdx.x;
  y[i] = bias ? x[i] + bias[i] : x[i];
  if (copy) copy[i] = x[i];
}

template <typename T>
size_t shift(T* y, T* copy, const T* x, const T* bias, size_t len, cudaStream_t stream) {
  shift_kernel<<<1, len, 0, stream>>>(y, copy, x, bias);
  return len;
}

template <typename T> void idle(T*, cudaStream_t) {}
