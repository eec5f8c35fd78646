// The CUDA dialect: what `kernels.h` needs of a back end, and the instructions that give the same
// bits as its portable code.
#pragma once

#ifdef KERNGEN_EMULATOR
#include <kerngen/emulator.h>
#else

#include <kerngen/dtypes.h>

#pragma nv_diag_suppress declared_but_not_referenced, set_but_not_used, unsigned_compare_with_zero

#define KERNGEN_SYMBOL(name) kerngen_cuda_##name
#define KERNGEN_FN __device__ __forceinline__
#define KERNGEN_MATH __device__ __forceinline__
#define KERNGEN_COLD static __device__ __noinline__
#define KERNGEN_TABLE static __device__ const
// Unless told how many blocks must fit a multiprocessor, ptxas spills registers to fit more.
#define KERNGEN_KERNEL(threads, blocks) __global__ __launch_bounds__(threads, blocks)
#define KERNGEN_PARAMS const __grid_constant__
#define KERNGEN_EACH(index, count) _Pragma("unroll") for (int index = 0; index < (count); ++index)
#define KERNGEN_NO_UNROLL _Pragma("unroll 1")
// Keeps a branch from becoming selects, which every thread would pay for.
#define KERNGEN_RARE asm volatile("")

namespace kg {

KERNGEN_FN u32 warp_lanes() { return 32; }
KERNGEN_FN u32 shuffle_xor(u32 word, u32 mask) { return __shfl_xor_sync(0xffffffffu, word, mask); }
KERNGEN_FN void prefetch(const void* at) { asm volatile("prefetch.global.L2 [%0];" ::"l"(at)); }
KERNGEN_FN u32 mul_high(u32 a, u32 b) { return __umulhi(a, b); }
KERNGEN_FN u64 mul_high(u64 a, u64 b) { return __umul64hi(a, b); }
KERNGEN_FN u32 ones_in(u64 x) { return __popcll(x); }
KERNGEN_FN u32 zeros_above(u64 x) { return __clzll(x); }

KERNGEN_FN void store_words(const u32 (&words)[2], void* to) {
    asm volatile("st.global.v2.u32 [%0], {%1, %2};" ::"l"(to), "r"(words[0]), "r"(words[1]) : "memory");
}

KERNGEN_FN void store_words(const u32 (&words)[4], void* to) {
    asm volatile("st.global.v4.u32 [%0], {%1, %2, %3, %4};" ::"l"(to), "r"(words[0]), "r"(words[1]), "r"(words[2]), "r"(words[3]) : "memory");
}

// Each dialect has one of this name, and the linker would keep only one that is not static.
template <class Params>
static int launch(void (*kernel)(Params), u32 blocks, u32 splits, u32 threads, bool, const Params& params, void* stream) {
    void* args[] = {const_cast<Params*>(&params)};
    return cudaLaunchKernel((const void*)kernel, dim3(blocks, splits), dim3(threads), args, 0, cudaStream_t(stream));
}

// The steps that ptxas itself takes for exactly rounded quotients and roots, without its branch to
// the ends of the format. The low words of the `f64` estimates are part of that.
KERNGEN_FN f32 moderate_recip(f32 x) {
    f32 y;
    asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(y) : "f"(x));
    return ::fmaf(y, ::fmaf(-x, y, 1.0f), y);
}

KERNGEN_FN f32 moderate_div(f32 a, f32 b) {
    const f32 y = moderate_recip(b), q = a * y;
    return ::fmaf(y, ::fmaf(-b, q, a), q);
}

KERNGEN_FN f32 moderate_sqrt(f32 x) {
    f32 y;
    asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(y) : "f"(x));
    const f32 root = x * y;
    return ::fmaf(::fmaf(-root, root, x), 0.5f * y, root);
}

KERNGEN_FN f64 refined_recip(f64 x, u32 low_word) {
    f64 y;
    asm("rcp.approx.ftz.f64 %0, %1;" : "=d"(y) : "d"(x));
    y = __hiloint2double(__double2hiint(y), low_word);
    const f64 error = ::fma(-x, y, 1.0);
    y = ::fma(y, ::fma(error, error, error), y);
    return ::fma(y, ::fma(-x, y, 1.0), y);
}

KERNGEN_FN f64 moderate_recip(f64 x) { return refined_recip(x, __double2hiint(x) + 0x300402u); }

KERNGEN_FN f64 moderate_div(f64 a, f64 b) {
    const f64 y = refined_recip(b, 1), q = a * y;
    return ::fma(y, ::fma(-b, q, a), q);
}

KERNGEN_FN f64 moderate_sqrt(f64 x) {
    f64 y;
    asm("rsqrt.approx.ftz.f64 %0, %1;" : "=d"(y) : "d"(x));
    y = __hiloint2double(__double2hiint(y), __double2hiint(x) + 0xfcb00000u);
    const f64 error = ::fma(x, -(y * y), 1.0);
    y = ::fma(::fma(error, 0.375, 0.5), y * error, y);
    const f64 root = x * y;
    return ::fma(::fma(root, -root, x), 0.5 * y, root);
}

KERNGEN_FN f32 widen(Tag<f16>, u16 bits) {
    f32 value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
}

KERNGEN_FN f32 widen(Tag<f8e5m2>, u8 bits) { return widen(Tag<f16>{}, u16(bits << 8)); }

KERNGEN_FN u16 narrow(Tag<f16>, f32 value) {
    u16 bits;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    return bits;
}

// Taken apart any other way, a pair costs a shift that the conversion could have done.
KERNGEN_FN f32 widen_half(Tag<f16> tag, u32 pair, int half) {
    u16 low, high;
    asm("mov.b32 {%0, %1}, %2;" : "=h"(low), "=h"(high) : "r"(pair));
    return widen(tag, half ? high : low);
}

KERNGEN_FN f32 widen_half(Tag<bf16>, u32 pair, int half) { return __uint_as_float(half ? pair & 0xffff0000u : pair << 16); }

// `pair = instruction(high, low)`, where `kind` is the constraint of the result's `Type`.
#define KERNGEN_PAIR(instruction, Type, kind) \
    Type pair;                                \
    asm(instruction " %0, %1, %2;" : kind(pair) : "f"(high), "f"(low))

#if __CUDA_ARCH__ >= 800
KERNGEN_FN u32 narrow_pair(Tag<f16>, f32 low, f32 high) {
    KERNGEN_PAIR("cvt.rn.f16x2.f32", u32, "=r");
    return pair;
}

KERNGEN_FN u32 narrow_pair(Tag<bf16>, f32 low, f32 high) {
    KERNGEN_PAIR("cvt.rn.bf16x2.f32", u32, "=r");
    return pair;
}

KERNGEN_FN u16 narrow(Tag<bf16> tag, f32 value) { return u16(narrow_pair(tag, value, 0.0f)); }

KERNGEN_FN f32 maximum(f32 a, f32 b) {
    f32 value;
    asm("max.NaN.f32 %0, %1, %2;" : "=f"(value) : "f"(a), "f"(b));
    return value;
}

KERNGEN_FN f32 minimum(f32 a, f32 b) {
    f32 value;
    asm("min.NaN.f32 %0, %1, %2;" : "=f"(value) : "f"(a), "f"(b));
    return value;
}
#endif

#if __CUDA_ARCH__ >= 890
KERNGEN_FN f32 widen_half(Tag<f8e4m3>, u32 pair, int half) {
    asm("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(pair) : "h"(u16(pair)));
    return widen_half(Tag<f16>{}, pair, half);
}

KERNGEN_FN f32 widen_half(Tag<f8e5m2>, u32 pair, int half) { return widen_half(Tag<f16>{}, __byte_perm(pair, 0, 0x1404), half); }

KERNGEN_FN u32 narrow_pair(Tag<f8e4m3>, f32 low, f32 high) {
    KERNGEN_PAIR("cvt.rn.satfinite.e4m3x2.f32", u16, "=h");
    return pair;
}

// The instruction saturates, and infinity is the next code after the largest finite one.
KERNGEN_FN u32 narrow_pair(Tag<f8e5m2>, f32 low, f32 high) {
    KERNGEN_PAIR("cvt.rn.satfinite.e5m2x2.f32", u16, "=h");
    u32 both = pair;
    if (::fabsf(low) >= 61440.0f) both += 1;
    if (::fabsf(high) >= 61440.0f) both += 1 << 8;
    return both;
}

KERNGEN_FN f32 widen(Tag<f8e4m3> tag, u8 bits) { return widen_half(tag, bits, 0); }
KERNGEN_FN u8 narrow(Tag<f8e4m3> tag, f32 value) { return u8(narrow_pair(tag, value, 0.0f)); }
KERNGEN_FN u8 narrow(Tag<f8e5m2> tag, f32 value) { return u8(narrow_pair(tag, value, 0.0f)); }
#endif

#undef KERNGEN_PAIR

}  // namespace kg

#endif
