// Row ops: two kernels for each cell, one for contiguous rows and one for any, on a schedule that the
// planner picks at run time.
//
// A row that is one chunk stays in registers from pass to pass. A long row may be split among
// blocks; each pass is then a launch of its own, and partial results wait in the stream's scratch
// memory.
#pragma once

#include <kerngen/walk.h>

namespace kg {

// One thread's part in one row, which it takes by `Way`.
template <class Way>
struct Row : Way {
    using Way::Way;
    using Way::how, Way::params, Way::team, Way::lanes;

    KERNGEN_FN bool is_split() const { return u32(how.splits) > 1; }
    KERNGEN_FN bool fits() const { return !is_split() && this->is_one_chunk(); }
    KERNGEN_FN bool stops_after(u32 pass) const { return is_split() && u32(how.pass) == pass; }

    // Whether this launch runs `pass`. If so, `next` then gives its first chunk.
    KERNGEN_FN bool start(u32 pass) {
        this->restart(pass);
        return !is_split() || u32(how.pass) == pass;
    }

    template <class T>
    KERNGEN_FN void load_one(int operand, Lanes<T, 1>& into) const {
        into.set_bits(0, *params.template address<T>(operand, starts[operand]));
    }

    template <class T>
    KERNGEN_FN void store_one(int operand, const Lanes<T, 1>& from) const {
        // The output may be an input too, which the whole team must have read.
        __syncthreads();
        if (is_real && team.member() == 0) *params.template address<T>(operand, starts[operand]) = from.bits(0);
    }

    template <class I, class T>
    KERNGEN_FN void fetch(int table, const Lanes<I, lanes>& index, Lanes<T, lanes>& into, bool checked) const {
        bool is_bad = false;
        KERNGEN_EACH(lane, lanes) into.set_bits(lane, entry<T>(table, index[lane], this->is_inside(lane), is_bad));
        raise(bad_index, checked && is_bad);
    }

    template <class I, class T>
    KERNGEN_FN void fetch_one(int table, const Lanes<I, 1>& index, Lanes<T, 1>& into, bool checked) const {
        bool is_bad = false;
        into.set_bits(0, entry<T>(table, index[0], true, is_bad));
        raise(bad_index, checked && is_bad);
    }

    KERNGEN_FN void raise(int lane, Fault kind, bool condition) const { raise(kind, condition && this->is_inside(lane)); }

    KERNGEN_FN void raise(Fault kind, bool condition) const {
        if (condition && is_real) params.raise(kind);
    }

    // The result of the `index`th reduction, which `pass` has run; with `before`, over only the
    // splits before this one. The launch that runs the pass of a split row does not get to use it.
    template <class Reduction>
    KERNGEN_FN auto finish(u32 pass, u32 index, Reduction& reduction, bool before = false) const {
        using V = decltype(reduction.partial());
        const u32 slots = (index * u32(how.rows) + u32(row)) * u32(how.splits);
        if (u32(how.pass) > pass) {
            KERNGEN_NO_UNROLL for (u32 split = team.member(); split < (before ? blockIdx.y : u32(how.splits)); split += team.size) {
                reduction.include(how.scratch[slots + split].template get<V>());
            }
        }
        const V partial = team.template reduce<Reduction>(reduction.partial());
        if (stops_after(pass) && is_real && team.member() == 0) how.scratch[slots + blockIdx.y].put(partial);
        return Reduction::result(partial);
    }

private:
    using Way::is_real, Way::row, Way::starts;

    template <class T>
    KERNGEN_FN Bits<T> entry(int table, i64 index, bool is_wanted, bool& is_bad) const {
        const i64 len = how.tables[table].len, at = index < 0 ? index + len : index;
        const bool exists = u64(at) < u64(len);
        is_bad |= is_wanted & !exists;
        Bits<T> bits = {};
        if (is_wanted & exists) bits = *params.template address<T>(table, starts[table] + at * how.tables[table].stride);
        if constexpr (kind<T> == Kind::Bool) return bits != 0;
        else return bits;
    }
};

// A second block loads while the first reduces, but many operands need its registers.
#define KERNGEN_ROW_KERNEL KERNGEN_KERNEL(max_threads, Op::operands <= 4 ? 2 : 1) void

template <class Op, int width, int packets>
KERNGEN_ROW_KERNEL contiguous_rows(KERNGEN_PARAMS RowParams<Op::operands, Op::scalars> how) {
    Row<ContiguousWalk<Op, width, packets>> at(how, blockIdx.x * u32(how.teams) + (threadIdx.x >> u32(how.team_high)));
    Op::run(at);
}

template <class Op, int lanes>
KERNGEN_ROW_KERNEL strided_rows(KERNGEN_PARAMS RowParams<Op::operands, Op::scalars> how) {
    const u32 low = u32(how.team_low), team = (threadIdx.x & ((1u << low) - 1)) | (threadIdx.x >> u32(how.team_high) << low);
    KERNGEN_NO_UNROLL for (u64 first = blockIdx.x * how.teams; first < how.rows; first += gridDim.x * how.teams) {
        Row<StridedWalk<Op, lanes>> at(how, first + team);
        Op::run(at);
    }
}

#undef KERNGEN_ROW_KERNEL

// It mirrors `STRIDED_LANES` of `gpu/walk.rs`.
constexpr int strided_lanes = 8;

template <class Op, int width, int packets>
int launch_rows(const Launch& launched, void* stream) {
    auto how = *static_cast<const RowParams<Op::operands, Op::scalars>*>(launched.params);
    constexpr int lanes = width * packets < strided_lanes ? width * packets : strided_lanes;
    auto* kernel = launched.has_packets ? &contiguous_rows<Op, width, packets> : &strided_rows<Op, lanes>;
    const u64 launches = how.splits > 1 ? Op::passes + Op::ends_once : 1;
    int status = 0;
    for (how.pass = 0; how.pass < launches && status == 0; ++how.pass) {
        const u32 splits = how.pass == Op::passes ? 1 : launched.splits;
        status = launch(kernel, launched.blocks, splits, launched.threads, true, how, stream);
    }
    return status;
}

}  // namespace kg
