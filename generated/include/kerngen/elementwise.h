// @generated include/kerngen/elementwise.h from the templates. Do not edit: `cargo xtask codegen` rewrites it.
// Elementwise ops: two kernels for each cell. In one a thread takes packets of several elements, and
// in the other single elements, for what that leaves over.
#pragma once

#include <kerngen/launch.h>

namespace kg {

constexpr int elementwise_threads = 256;

// The packets of one thread, which the planner has counted as points. A `packet_width` of 0 stands
// for single elements.
template <int operands, int scalars, int packet_width, int packets>
struct Points {
    static constexpr int width = packet_width == 0 ? 1 : packet_width, lanes = width * packets;
    const Params<operands, scalars>& params;
    const bool fetches;
    i64 offsets[packets][operands];

    template <class T>
    KERNGEN_FN void load(int operand, Lanes<T, lanes>& into) const {
        if (takes_vectors(operand)) {
            KERNGEN_EACH(packet, packets) into.template read<width>(packet, address<T>(operand, packet));
            if (fetches) {
                KERNGEN_EACH(packet, packets) prefetch(address<T>(operand, packet) + params.ahead);
            }
        } else {
            KERNGEN_EACH(packet, packets) {
                const Bits<T>* from = address<T>(operand, packet);
                KERNGEN_EACH(lane, width) {
                    into.set_bits(packet * width + lane, *from);
                    from += params.stride(operand);
                }
            }
        }
    }

    template <class T>
    KERNGEN_FN void store(int operand, const Lanes<T, lanes>& from) const {
        if (takes_vectors(operand)) {
            KERNGEN_EACH(packet, packets) from.template write<width>(packet, address<T>(operand, packet));
        } else {
            KERNGEN_EACH(packet, packets) {
                Bits<T>* to = address<T>(operand, packet);
                KERNGEN_EACH(lane, width) {
                    *to = from.bits(packet * width + lane);
                    to += params.stride(operand);
                }
            }
        }
    }

    KERNGEN_FN void coordinate(int operand, Lanes<i64, lanes>& into) const {
        KERNGEN_EACH(lane, lanes) into.set(lane, params.coordinate(operand, offsets[lane / width][operand] + lane % width * params.stride(operand)));
    }

    KERNGEN_FN void raise(int, Fault kind, bool condition) const {
        if (condition) params.raise(kind);
    }

private:
    KERNGEN_FN bool takes_vectors(int operand) const { return packet_width != 0 && u32(params.vectors) >> operand & 1; }

    template <class T>
    KERNGEN_FN Bits<T>* address(int operand, int packet) const { return params.template address<T>(operand, offsets[packet][operand]); }
};

template <class Op, int width, int packets>
KERNGEN_KERNEL(elementwise_threads, 1) void elementwise(KERNGEN_PARAMS Params<Op::operands, Op::scalars> params) {
    const u64 first = (u64(blockIdx.y) * gridDim.x + blockIdx.x) * (packets * elementwise_threads) + threadIdx.x;
    if (first >= params.points) return;
    Points<Op::operands, Op::scalars, width, packets> at = {params, first < params.fetching, {}};
    // A packet past the end repeats the first, which saves a branch at each access.
    u64 points[packets];
    KERNGEN_EACH(packet, packets) points[packet] = first + packet * elementwise_threads < params.points ? first + packet * elementwise_threads : first;
    if (params.is_flat) {
        KERNGEN_EACH(packet, packets) KERNGEN_EACH(operand, Op::operands) at.offsets[packet][operand] = points[packet] * at.width;
    } else {
        // The planner cuts up a call that 32 bits do not count.
        KERNGEN_EACH(packet, packets) params.template locate<u32, i32>(u32(points[packet]), at.offsets[packet]);
    }
    Op::run(at);
}

template <class Op, int width, int packets>
int launch_elementwise(const Launch& how, void* stream) {
    const auto& params = *static_cast<const Params<Op::operands, Op::scalars>*>(how.params);
    auto* kernel = how.has_packets ? &elementwise<Op, width, packets> : &elementwise<Op, 0, 1>;
    return launch(kernel, how.blocks, how.splits, elementwise_threads, false, params, stream);
}

}  // namespace kg
