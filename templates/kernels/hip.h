// The HIP dialect: what `kernels.h` needs of a back end, and the instructions that give the same
// bits as its portable code. fp8 stays in software, because gfx942's own formats are other ones.
#pragma once

#include <hip/hip_runtime.h>
#include <kerngen/dtypes.h>

#pragma clang fp contract(off)

#define KERNGEN_SYMBOL(name) kerngen_hip_##name
#define KERNGEN_FN __device__ __forceinline__
#define KERNGEN_MATH __device__ __forceinline__
#define KERNGEN_COLD static __device__ __attribute__((noinline))
#define KERNGEN_TABLE static __device__ const
#define KERNGEN_KERNEL(threads, blocks) __global__ __launch_bounds__(threads)
#define KERNGEN_PARAMS const
#define KERNGEN_EACH(index, count) _Pragma("unroll") for (int index = 0; index < (count); ++index)
#define KERNGEN_NO_UNROLL _Pragma("unroll 1")
#define KERNGEN_RARE asm volatile("")

namespace kg {

KERNGEN_FN u32 warp_lanes() { return warpSize; }
KERNGEN_FN u32 shuffle_xor(u32 word, u32 mask) { return __shfl_xor(word, int(mask)); }
KERNGEN_FN void prefetch(const void*) {}
KERNGEN_FN u32 mul_high(u32 a, u32 b) { return __umulhi(a, b); }
KERNGEN_FN u64 mul_high(u64 a, u64 b) { return __umul64hi(a, b); }
KERNGEN_FN u32 ones_in(u64 x) { return __popcll(x); }
KERNGEN_FN u32 zeros_above(u64 x) { return x == 0 ? 64 : __builtin_clzll(x); }

template <class Params>
static int launch(void (*kernel)(Params), u32 blocks, u32 splits, u32 threads, bool, const Params& params, void* stream) {
    void* args[] = {const_cast<Params*>(&params)};
    return hipLaunchKernel((const void*)kernel, dim3(blocks, splits), dim3(threads), args, 0, hipStream_t(stream));
}

KERNGEN_FN f32 widen(Tag<f16>, u16 bits) { return __builtin_bit_cast(_Float16, bits); }
KERNGEN_FN f32 widen(Tag<f8e5m2>, u8 bits) { return widen(Tag<f16>{}, u16(bits << 8)); }

KERNGEN_FN u16 narrow(Tag<f16>, f32 value) {
#ifdef __HIP_DEVICE_COMPILE__
    // Keeps the compiler from fusing the conversion with the operation before it, which could
    // round once where the other back ends round twice.
    asm("" : "+v"(value));
#endif
    return __builtin_bit_cast(u16, _Float16(value));
}

}  // namespace kg
