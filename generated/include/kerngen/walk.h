// @generated include/kerngen/walk.h from the templates. Do not edit: `cargo xtask codegen` rewrites it.
// Which elements of its row a thread takes, and how it loads and stores them.
//
// A team of threads walks a row in chunks. Which thread takes which element never depends on an
// address, so neither does any result.
#pragma once

#include <kerngen/launch.h>
#include <kerngen/team.h>

namespace kg {

// It mirrors `gpu/rows.rs` of the runtime.
template <int operands, int scalars>
struct RowParams {
    // The pass that this launch runs, if rows are split.
    u64 pass;
    u64 splits;
    Partial* scratch;
    // The fields of `Team`, and the number of teams in a block.
    u64 team_low, team_high, team_size, teams;
    // A row is `runs` runs of `run` elements. The first of the `dims` is a run, padded to whole
    // threads. The loops count runs: those of one row, and then the rows.
    u64 rows, runs, run;
    // The elements of one block's share of a padded row, in whole chunks.
    u64 share;
    // A bit for each operand whose rows follow one another with nothing in between.
    u64 dense;
    // Packets start before the row, by these bits of its offset in one of the operands. That keeps
    // them aligned where the rows are not.
    u64 phases[operands];
    struct {
        i64 len, stride;
    } tables[operands];
    Params<operands, scalars> common;
};

// What the two walks share. The threads of an op that scans all make the same number of steps.
template <class Op, int count>
struct Walk {
    static constexpr int lanes = count;
    using How = RowParams<Op::operands, Op::scalars>;
    const How& how;
    const Params<Op::operands, Op::scalars>& params;
    const Team team;
    // A bit for each lane that is inside the row.
    u32 inside = 0;

    KERNGEN_FN bool is_whole() const { return inside == all; }
    KERNGEN_FN bool is_inside(int lane) const { return inside >> lane & 1; }

protected:
    static constexpr u32 all = u32((1ull << lanes) - 1);

    // The last block's spare teams go through the motions on the last row.
    const bool is_real;
    const u64 row;
    // Where the present run starts in each operand.
    i64 starts[Op::operands];

    template <class Index>
    KERNGEN_FN Walk(const How& how, u32 low, Index wanted)
        : how(how), params(how.common), team{low, u32(how.team_high), u32(how.team_size)},
          is_real(wanted < Index(how.rows)), row(is_real ? wanted : Index(how.rows) - 1) {}
};

// Rows that are contiguous in every operand. A thread takes `packets` packets of each chunk, and
// counts in 32 bits.
template <class Op, int packet_width, int packets>
struct ContiguousWalk : Walk<Op, packet_width * packets> {
    static constexpr int width = packet_width, lanes = width * packets;

    KERNGEN_FN ContiguousWalk(const typename ContiguousWalk::How& how, u32 wanted) : ContiguousWalk::Walk(how, 0, wanted) {
        this->params.template locate<u32, i64>(u32(this->row), this->starts);
        u32 early = 0;
        KERNGEN_EACH(operand, Op::operands) early |= u32(this->starts[operand]) & u32(how.phases[operand]);
        const i32 share = i32(blockIdx.y * u32(how.share) - early);
        origin = share + i32(this->team.member() * (Op::scans ? lanes : width));
        end = this->is_real ? i32(how.run) : -width;
        stop = Op::scans ? share + i32(how.share) : minimum(share + i32(how.share), end);
    }

    KERNGEN_FN void restart(u32 pass) {
        along = origin - chunk();
        fetches = pass == 0 && u32(this->row) < u32(this->params.fetching) ? u32(this->how.dense) : 0;
    }

    KERNGEN_FN bool is_one_chunk() const { return i32(this->how.share) == chunk(); }

    // Moves to the next chunk.
    KERNGEN_FN bool next() {
        along += chunk();
        if (along >= stop) return false;
        this->inside = this->all;
        ragged = 0;
        if (along < 0 || along + (packets - 1) * gap() + width > end) clip();
        return true;
    }

    // The first lane's position in the row.
    KERNGEN_FN i64 position() const { return along; }
    // From one packet of a thread to the next. With its neighbours' in between, an access covers
    // whole sectors.
    KERNGEN_FN i32 gap() const { return Op::scans ? width : i32(this->team.size) * width; }

    template <class T>
    KERNGEN_FN void load(int operand, Lanes<T, lanes>& into) const {
        constexpr int per_word = Lanes<T, lanes>::per_word;
        const Bits<T>* from = address<T>(operand);
        if (into.template is_aligned<width>(from) && !(ragged >> operand & 1)) {
            KERNGEN_EACH(packet, packets) {
                if (has(packet)) into.template read<width>(packet, from + packet * gap());
                if (has(packet) && fetches >> operand & 1) prefetch(from + packet * gap() + this->params.ahead);
            }
        } else if (per_word > 1 && per_word < width && into.template is_aligned<per_word>(from) && ragged == 0) {
            // Weights, where it is the rows that the packets are aligned for.
            KERNGEN_EACH(word, lanes / per_word) {
                if (has(word * per_word / width)) into.template read<per_word>(word, at_lane(from, word * per_word));
            }
        } else {
            KERNGEN_EACH(lane, lanes) into.set_bits(lane, this->is_inside(lane) ? *at_lane(from, lane) : Bits<T>{});
        }
    }

    template <class T>
    KERNGEN_FN void store(int operand, const Lanes<T, lanes>& from) const {
        Bits<T>* to = address<T>(operand);
        KERNGEN_EACH(packet, packets) {
            const u32 outside = ~this->inside >> (packet * width) & one_packet;
            if (outside == 0 && from.template is_aligned<width>(to)) {
                from.template write<width>(packet, to + packet * gap());
            } else if (outside != one_packet) {
                KERNGEN_EACH(lane, width) {
                    if (!(outside >> lane & 1)) (to + packet * gap())[lane] = from.bits(packet * width + lane);
                }
            }
        }
    }

    KERNGEN_FN void coordinate(int operand, Lanes<i64, lanes>& into) const {
        KERNGEN_EACH(lane, lanes) into.set(lane, this->params.coordinate(operand, this->starts[operand] + at_lane(position(), lane) * this->params.stride(operand)));
    }

private:
    static constexpr u32 one_packet = (1u << width) - 1;

    // Positions in the row: the first lane's now and in the first chunk, and where the block's share
    // and the row end.
    i32 along = 0, origin, stop, end;
    // If a packet is only partly inside, a bit for each operand that it cannot be loaded whole from.
    u32 ragged = 0;
    // A bit for each operand of which this pass fetches a later row.
    u32 fetches = 0;

    KERNGEN_FN i32 chunk() const { return i32(this->team.size) * lanes; }
    KERNGEN_FN bool has(int packet) const { return (packet == 0 && !Op::scans) || this->inside & one_packet << (packet * width); }

    template <class Place>
    KERNGEN_FN Place at_lane(Place first, int lane) const { return first + lane / width * gap() + lane % width; }

    template <class T>
    KERNGEN_FN Bits<T>* address(int operand) const { return this->params.template address<T>(operand, this->starts[operand]) + along; }

    // Leaves out the lanes before and after the row.
    KERNGEN_FN void clip() {
        KERNGEN_RARE;
        bool is_ragged = along < 0;
        if (is_ragged) this->inside &= ~0u << -along;
        KERNGEN_EACH(packet, packets) {
            const u32 count = minimum(maximum(end - along - packet * gap(), 0), i32(width));
            this->inside &= ~(one_packet >> count << count << (packet * width));
            is_ragged |= count % width != 0;
        }
        // What a load takes too much is harmless where it is part of a neighbouring row.
        const bool is_between = u32(this->row) - 1 < u32(this->how.rows) - 2;
        if (is_ragged) ragged = is_between ? ~u32(this->how.dense) | 1u << 31 : ~0u;
    }
};

// Rows of any layout and size. A thread takes `count` single elements of one run of each chunk.
template <class Op, int count>
struct StridedWalk : Walk<Op, count> {
    static constexpr int width = 1, lanes = count;

    KERNGEN_FN StridedWalk(const typename StridedWalk::How& how, u64 wanted) : StridedWalk::Walk(how, u32(how.team_low), wanted) { move_to(0); }

    KERNGEN_FN void restart(u32) {
        chunks_at = blockIdx.y * this->how.share;
        stop = chunks_at + this->how.share;
    }

    KERNGEN_FN bool is_one_chunk() const { return this->how.share == this->team.size * lanes; }

    // Moves to the next chunk.
    KERNGEN_FN bool next() {
        if (chunks_at == stop) return false;
        const auto& padded = this->params.dims[0];
        first = along = chunks_at + this->team.member() * (gap() == 1 ? lanes : 1);
        chunks_at += this->team.size * lanes;
        if (this->how.runs != 1) {
            const u64 run = minimum(padded.divide(u64(along)), this->how.runs - 1);
            move_to(run);
            along -= run * padded.extent;
            first = i64(run * this->how.run) + along;
        }
        const i64 left = this->is_real ? i64(this->how.run) - along : 0;
        this->inside = this->all;
        if (left <= (lanes - 1) * gap()) {
            KERNGEN_RARE;
            KERNGEN_EACH(lane, lanes) this->inside &= ~(u32(i32(maximum(left, i64(0))) <= i32(lane * gap())) << lane);
        }
        return true;
    }

    KERNGEN_FN i64 position() const { return first; }
    // From one lane to the next.
    KERNGEN_FN u32 gap() const { return Op::scans || this->how.runs != 1 ? 1 : this->team.size; }

    template <class T>
    KERNGEN_FN void load(int operand, Lanes<T, lanes>& into) const {
        each_lane(operand, this->params.template address<T>(operand, this->starts[operand]), [&](int lane, const Bits<T>* at) {
            into.set_bits(lane, this->is_inside(lane) ? *at : Bits<T>{});
        });
    }

    template <class T>
    KERNGEN_FN void store(int operand, const Lanes<T, lanes>& from) const {
        each_lane(operand, this->params.template address<T>(operand, this->starts[operand]), [&](int lane, Bits<T>* at) {
            if (this->is_inside(lane)) *at = from.bits(lane);
        });
    }

    KERNGEN_FN void coordinate(int operand, Lanes<i64, lanes>& into) const {
        each_lane(operand, this->params.coordinate(operand, this->starts[operand]), [&](int lane, i64 at) { into.set(lane, at); });
    }

private:
    // Where the next chunk starts, and the share ends, in the padded row.
    u64 chunks_at = 0, stop = 0;
    // The first lane's position in its run, and in the row.
    i64 along = 0, first = 0;

    KERNGEN_FN void move_to(u64 run) { this->params.template locate<u64, i64>(this->row * this->how.runs + run, this->starts); }

    // Visits each lane with its address or coordinate, given that of the run.
    template <class Place, class Visit>
    KERNGEN_FN void each_lane(int operand, Place at, Visit visit) const {
        at += along * this->params.stride(operand);
        KERNGEN_EACH(lane, lanes) {
            visit(lane, at);
            at += gap() * this->params.stride(operand);
        }
    }
};

}  // namespace kg
