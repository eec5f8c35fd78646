// @generated include/kerngen/launch.h from the templates. Do not edit: `cargo xtask codegen` rewrites it.
// What the runtime's planner hands a launcher. It mirrors `gpu/params.rs` of the runtime, where
// every field is one 64-bit word.
#pragma once

#include <kerngen/lanes.h>

namespace kg {

struct Launch {
    u32 blocks, splits, threads;
    // Which of a cell's two kernels it takes: that with packets, or that with single elements.
    u32 has_packets;
    const void* params;
};

// The largest rank, and one more because a row op has two spaces.
constexpr int max_dims = 13;

enum Fault : u64 { zero_divisor = 1, bad_index = 2 };

// One loop. Its extent divides by a multiplication.
template <int operands>
struct Dim {
    u64 extent, magic, shift;
    i64 strides[operands];

    template <class Index>
    KERNGEN_FN Index divide(Index at) const { return (mul_high(at, Index(magic)) + at) >> u32(shift); }
};

template <int operands, int scalars>
struct Params {
    u64* fault;
    u64 tag;
    // The number of points of the loops, and of `dims`.
    u64 points, rank;
    // Whether, in every operand, one point comes right after another.
    u64 is_flat;
    // A bit for each operand that may move a packet in one access.
    u64 vectors;
    // What lies this many elements on is fetched into the cache for a later block, by the points
    // or rows before `fetching`.
    i64 ahead;
    u64 fetching;
    // A coordinate has its first value here.
    char* pointers[operands];
    u64 values[2 * scalars + 1];
    // A thread's lanes lie along the first. The others are the loops, innermost first.
    Dim<operands> dims[max_dims];

    // The `offsets` of point `at` of the loops.
    template <class Index, class Offset>
    KERNGEN_FN void locate(Index at, i64 (&offsets)[operands]) const {
        Offset sums[operands] = {};
        const u32 last = u32(rank) - 1;
        KERNGEN_NO_UNROLL for (u32 dim = 1; dim < last; ++dim) {
            const Index outer = dims[dim].divide(at), step = at - outer * Index(dims[dim].extent);
            KERNGEN_EACH(operand, operands) sums[operand] += Offset(step) * Offset(dims[dim].strides[operand]);
            at = outer;
        }
        KERNGEN_EACH(operand, operands) offsets[operand] = sums[operand] + Offset(at) * Offset(dims[last].strides[operand]);
    }

    KERNGEN_FN void raise(Fault kind) const { *static_cast<volatile u64*>(fault) = tag | kind; }

    template <class T>
    KERNGEN_FN Bits<T>* address(int operand, i64 offset) const {
        return reinterpret_cast<Bits<T>*>(pointers[operand]) + offset;
    }

    KERNGEN_FN i64 coordinate(int operand, i64 offset) const { return reinterpret_cast<i64>(pointers[operand]) + offset; }
    // How far an operand moves from one lane of a packet to the next.
    KERNGEN_FN i64 stride(int operand) const { return dims[0].strides[operand]; }
};

template <class V, class At>
KERNGEN_FN V scalar(const At& at, int index) {
    Bits<V> bits;
    memcpy(&bits, &at.params.values[2 * index], sizeof bits);
    return from_bits<V>(bits);
}

}  // namespace kg
