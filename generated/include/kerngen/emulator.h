// @generated include/kerngen/emulator.h from the templates. Do not edit: `cargo xtask codegen` rewrites it.
// The emulated device's dialect: a host compiler builds the kernels, and the runtime, whose
// scheduler is the "stream", runs their threads.
#pragma once

#include <kerngen/dtypes.h>
#include <math.h>
#include <string.h>

#define KERNGEN_SYMBOL(name) kerngen_emulator_##name
#define KERNGEN_FN inline
#define KERNGEN_MATH static __attribute__((noinline, unused))
#define KERNGEN_COLD static __attribute__((noinline, unused))
#define KERNGEN_TABLE static const
#define KERNGEN_KERNEL(threads, blocks)
#define KERNGEN_PARAMS const
#define KERNGEN_EACH(index, count) for (int index = 0; index < (count); ++index)
#define KERNGEN_NO_UNROLL
#define KERNGEN_RARE

#define __shared__ static thread_local
#define __syncthreads() kg::emulator::wait(0, 0)
#define threadIdx (kg::emulator::running->thread)
#define blockIdx (kg::emulator::running->block)
#define gridDim (kg::emulator::running->grid->blocks)

namespace kg {
namespace emulator {

// These four mirror `gpu/emulator.rs` of the runtime.
struct Pair {
    u32 x, y;
};

struct Thread;

struct Grid {
    Pair blocks, threads;
    // Whether threads wait for one another, so that each needs a stack of its own.
    bool cooperates;
    void (*run)(const Thread*);
    void (*kernel)();
    const void* params;
};

struct Thread {
    Pair thread, block;
    u32 warp;
    const Grid* grid;
    // Exchanges `word` with the lane `mask` away, or with a mask of 0 waits for the whole block.
    u32 (*wait)(const Thread*, u32 word, u32 mask);
};

struct Scheduler {
    int (*launch)(const Scheduler*, const Grid*);
};

inline thread_local const Thread* running;

inline u32 wait(u32 word, u32 mask) {
    const Thread* self = running;
    word = self->wait(self, word, mask);
    running = self;
    return word;
}

template <class Params>
void run(const Thread* thread) {
    running = thread;
    reinterpret_cast<void (*)(Params)>(thread->grid->kernel)(*static_cast<const Params*>(thread->grid->params));
}

}  // namespace emulator

KERNGEN_FN u32 warp_lanes() { return emulator::running->warp; }
KERNGEN_FN u32 shuffle_xor(u32 word, u32 mask) { return emulator::wait(word, mask); }
// It reads, so that the sanitizers see an address that is outside the operand.
KERNGEN_FN void prefetch(const void* at) { (void)*static_cast<const volatile char*>(at); }
KERNGEN_FN u32 mul_high(u32 a, u32 b) { return u32(u64(a) * b >> 32); }
KERNGEN_FN u64 mul_high(u64 a, u64 b) { return u64((unsigned __int128)a * b >> 64); }
KERNGEN_FN u32 ones_in(u64 x) { return __builtin_popcountll(x); }
KERNGEN_FN u32 zeros_above(u64 x) { return x == 0 ? 64 : __builtin_clzll(x); }

// A dialect need only get these right for the arguments that `moderate.rs` allows. Here all others
// give a wrong number, so that the tests notice a result that depends on one.
#define KERNGEN_MODERATE(F)                                                                        \
    KERNGEN_FN bool is_moderate(F x) { return !(::fabs(x) < 0x1p-60 || ::fabs(x) > 0x1p60); }    \
    KERNGEN_FN F moderate_recip(F x) { return is_moderate(x) ? 1 / x : 3; }                        \
    KERNGEN_FN F moderate_sqrt(F x) { return is_moderate(x) ? F(::sqrt(x)) : 3; }                  \
    KERNGEN_FN F moderate_div(F a, F b) {                                                          \
        const bool is_plain = (b == 1 || b == 2) && a - a == 0;                                    \
        return is_plain || (is_moderate(b) && (is_moderate(a) || a == 0)) ? (a + 0) / b : 3;       \
    }
KERNGEN_MODERATE(f32)
KERNGEN_MODERATE(f64)
#undef KERNGEN_MODERATE

template <class Params>
static int launch(void (*kernel)(Params), u32 blocks, u32 splits, u32 threads, bool cooperates, const Params& params, void* stream) {
    const emulator::Grid grid = {
        {blocks, splits}, {threads, 1}, cooperates, emulator::run<Params>, reinterpret_cast<void (*)()>(kernel), &params};
    const auto* scheduler = static_cast<const emulator::Scheduler*>(stream);
    return scheduler->launch(scheduler, &grid);
}

}  // namespace kg
