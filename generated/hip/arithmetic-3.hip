// @generated hip/arithmetic-3.hip from arithmetic.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_square_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, mul(x_[lane], x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_u8, 16, 1, op_square_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_u16, 8, 1, op_square_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_u32, 4, 1, op_square_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_u64, 2, 1, op_square_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_i8, 16, 1, op_square_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_i16, 8, 1, op_square_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_i32, 4, 1, op_square_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_i64, 2, 1, op_square_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_f8e4m3, 16, 1, op_square_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_f8e5m2, 16, 1, op_square_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_f16, 8, 1, op_square_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_bf16, 8, 1, op_square_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_f32, 4, 1, op_square_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_f64, 2, 1, op_square_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_c64, 2, 1, op_square_0<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(square_b54cc2ff088a8329_c128, 1, 1, op_square_0<c128>)  // cell T = c128

namespace {

template <class T>
struct op_trunc_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, x_[lane]);
        }
        at.store(1, out);
    }
};

template <class T>
struct op_trunc_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, trunc(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(trunc_5a14d8c45caa8cd9_u8, 16, 1, op_trunc_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(trunc_5a14d8c45caa8cd9_u16, 8, 1, op_trunc_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(trunc_5a14d8c45caa8cd9_u32, 4, 1, op_trunc_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(trunc_5a14d8c45caa8cd9_u64, 2, 1, op_trunc_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(trunc_5a14d8c45caa8cd9_i8, 16, 1, op_trunc_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(trunc_5a14d8c45caa8cd9_i16, 8, 1, op_trunc_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(trunc_5a14d8c45caa8cd9_i32, 4, 1, op_trunc_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(trunc_5a14d8c45caa8cd9_i64, 2, 1, op_trunc_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(trunc_5a14d8c45caa8cd9_f8e4m3, 16, 1, op_trunc_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(trunc_5a14d8c45caa8cd9_f8e5m2, 16, 1, op_trunc_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(trunc_5a14d8c45caa8cd9_f16, 8, 1, op_trunc_1<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(trunc_5a14d8c45caa8cd9_bf16, 8, 1, op_trunc_1<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(trunc_5a14d8c45caa8cd9_f32, 4, 1, op_trunc_1<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(trunc_5a14d8c45caa8cd9_f64, 2, 1, op_trunc_1<f64>)  // cell T = f64

namespace {

template <class T>
struct op_round_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, x_[lane]);
        }
        at.store(1, out);
    }
};

template <class T>
struct op_round_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, round_ties_even(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(round_b5959033dfc9b274_u8, 16, 1, op_round_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(round_b5959033dfc9b274_u16, 8, 1, op_round_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(round_b5959033dfc9b274_u32, 4, 1, op_round_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(round_b5959033dfc9b274_u64, 2, 1, op_round_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(round_b5959033dfc9b274_i8, 16, 1, op_round_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(round_b5959033dfc9b274_i16, 8, 1, op_round_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(round_b5959033dfc9b274_i32, 4, 1, op_round_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(round_b5959033dfc9b274_i64, 2, 1, op_round_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(round_b5959033dfc9b274_f8e4m3, 16, 1, op_round_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(round_b5959033dfc9b274_f8e5m2, 16, 1, op_round_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(round_b5959033dfc9b274_f16, 8, 1, op_round_1<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(round_b5959033dfc9b274_bf16, 8, 1, op_round_1<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(round_b5959033dfc9b274_f32, 4, 1, op_round_1<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(round_b5959033dfc9b274_f64, 2, 1, op_round_1<f64>)  // cell T = f64

namespace {

template <class T>
struct op_clamp_0 {
    static constexpr int operands = 4, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> low_{};
        Lanes<T, At::lanes> high_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        at.load(1, low_);
        at.load(2, high_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, minimum(maximum(x_[lane], low_[lane]), high_[lane]));
        }
        at.store(3, out);
    }
};

struct op_clamp_1 {
    static constexpr int operands = 4, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i8, At::lanes> x_{};
        Lanes<i8, At::lanes> low_{};
        Lanes<i8, At::lanes> high_{};
        Lanes<i8, At::lanes> out{};
        at.load(0, x_);
        at.load(1, low_);
        at.load(2, high_);
        KERNGEN_EACH(lane, At::lanes) {
            const i8 v9 = sub(bit_xor(x_[lane], bit_and(shr(x_[lane], i8(7)), i8(127))), i8(1));
            const i8 v14 = bit_xor(low_[lane], bit_and(shr(low_[lane], i8(7)), i8(127)));
            const i8 v18 = select(less(v9, sub(v14, i8(1))), low_[lane], x_[lane]);
            const i8 v26 = sub(bit_not(bit_xor(v18, bit_and(shr(v18, i8(7)), i8(127)))), i8(1));
            const i8 v31 = bit_xor(high_[lane], bit_and(shr(high_[lane], i8(7)), i8(127)));
            const i8 v36 = select(less(v26, sub(bit_not(v31), i8(1))), high_[lane], v18);
            out.set(lane, v36);
        }
        at.store(3, out);
    }
};

struct op_clamp_2 {
    static constexpr int operands = 4, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i8, At::lanes> x_{};
        Lanes<i8, At::lanes> low_{};
        Lanes<i8, At::lanes> high_{};
        Lanes<i8, At::lanes> out{};
        at.load(0, x_);
        at.load(1, low_);
        at.load(2, high_);
        KERNGEN_EACH(lane, At::lanes) {
            const i8 v9 = sub(bit_xor(x_[lane], bit_and(shr(x_[lane], i8(7)), i8(127))), i8(3));
            const i8 v14 = bit_xor(low_[lane], bit_and(shr(low_[lane], i8(7)), i8(127)));
            const i8 v18 = select(less(v9, sub(v14, i8(3))), low_[lane], x_[lane]);
            const i8 v26 = sub(bit_not(bit_xor(v18, bit_and(shr(v18, i8(7)), i8(127)))), i8(3));
            const i8 v31 = bit_xor(high_[lane], bit_and(shr(high_[lane], i8(7)), i8(127)));
            const i8 v36 = select(less(v26, sub(bit_not(v31), i8(3))), high_[lane], v18);
            out.set(lane, v36);
        }
        at.store(3, out);
    }
};

struct op_clamp_3 {
    static constexpr int operands = 4, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i16, At::lanes> x_{};
        Lanes<i16, At::lanes> low_{};
        Lanes<i16, At::lanes> high_{};
        Lanes<i16, At::lanes> out{};
        at.load(0, x_);
        at.load(1, low_);
        at.load(2, high_);
        KERNGEN_EACH(lane, At::lanes) {
            const i16 v7 = bit_xor(x_[lane], bit_and(shr(x_[lane], i16(15)), i16(32767)));
            const i16 v14 = bit_xor(low_[lane], bit_and(shr(low_[lane], i16(15)), i16(32767)));
            const i16 v18 = select(less(sub(v7, i16(1023)), sub(v14, i16(1023))), low_[lane], x_[lane]);
            const i16 v24 = bit_not(bit_xor(v18, bit_and(shr(v18, i16(15)), i16(32767))));
            const i16 v31 = bit_xor(high_[lane], bit_and(shr(high_[lane], i16(15)), i16(32767)));
            const i16 v36 = select(less(sub(v24, i16(1023)), sub(bit_not(v31), i16(1023))), high_[lane], v18);
            out.set(lane, v36);
        }
        at.store(3, out);
    }
};

struct op_clamp_4 {
    static constexpr int operands = 4, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i16, At::lanes> x_{};
        Lanes<i16, At::lanes> low_{};
        Lanes<i16, At::lanes> high_{};
        Lanes<i16, At::lanes> out{};
        at.load(0, x_);
        at.load(1, low_);
        at.load(2, high_);
        KERNGEN_EACH(lane, At::lanes) {
            const i16 v7 = bit_xor(x_[lane], bit_and(shr(x_[lane], i16(15)), i16(32767)));
            const i16 v14 = bit_xor(low_[lane], bit_and(shr(low_[lane], i16(15)), i16(32767)));
            const i16 v18 = select(less(sub(v7, i16(127)), sub(v14, i16(127))), low_[lane], x_[lane]);
            const i16 v24 = bit_not(bit_xor(v18, bit_and(shr(v18, i16(15)), i16(32767))));
            const i16 v31 = bit_xor(high_[lane], bit_and(shr(high_[lane], i16(15)), i16(32767)));
            const i16 v36 = select(less(sub(v24, i16(127)), sub(bit_not(v31), i16(127))), high_[lane], v18);
            out.set(lane, v36);
        }
        at.store(3, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(clamp_2efb37e0083d6ff7_u8, 16, 1, op_clamp_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(clamp_2efb37e0083d6ff7_u16, 8, 1, op_clamp_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(clamp_2efb37e0083d6ff7_u32, 4, 1, op_clamp_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(clamp_2efb37e0083d6ff7_u64, 2, 1, op_clamp_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(clamp_2efb37e0083d6ff7_i8, 16, 1, op_clamp_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(clamp_2efb37e0083d6ff7_i16, 8, 1, op_clamp_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(clamp_2efb37e0083d6ff7_i32, 4, 1, op_clamp_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(clamp_2efb37e0083d6ff7_i64, 2, 1, op_clamp_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(clamp_2efb37e0083d6ff7_f32, 4, 1, op_clamp_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(clamp_2efb37e0083d6ff7_f64, 2, 1, op_clamp_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(clamp_2efb37e0083d6ff7_f8e4m3, 16, 1, op_clamp_1)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(clamp_2efb37e0083d6ff7_f8e5m2, 16, 1, op_clamp_2)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(clamp_2efb37e0083d6ff7_f16, 8, 1, op_clamp_3)  // cell T = f16
KERNGEN_ELEMENTWISE(clamp_2efb37e0083d6ff7_bf16, 8, 1, op_clamp_4)  // cell T = bf16

}  // namespace kg
