// @generated hip/arithmetic-14.hip from arithmetic.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_add_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, add(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_u8, 16, 1, op_add_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_u16, 8, 1, op_add_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_u32, 4, 1, op_add_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_u64, 2, 1, op_add_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_i8, 16, 1, op_add_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_i16, 8, 1, op_add_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_i32, 4, 1, op_add_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_i64, 2, 1, op_add_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_f8e4m3, 16, 1, op_add_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_f8e5m2, 16, 1, op_add_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_f16, 8, 1, op_add_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_bf16, 8, 1, op_add_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_f32, 4, 1, op_add_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_f64, 2, 1, op_add_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_c64, 2, 1, op_add_0<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(add_69add61cf6ae557a_c128, 1, 1, op_add_0<c128>)  // cell T = c128

namespace {

template <class T>
struct op_sub_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, sub(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_u8, 16, 1, op_sub_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_u16, 8, 1, op_sub_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_u32, 4, 1, op_sub_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_u64, 2, 1, op_sub_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_i8, 16, 1, op_sub_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_i16, 8, 1, op_sub_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_i32, 4, 1, op_sub_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_i64, 2, 1, op_sub_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_f8e4m3, 16, 1, op_sub_0<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_f8e5m2, 16, 1, op_sub_0<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_f16, 8, 1, op_sub_0<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_bf16, 8, 1, op_sub_0<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_f32, 4, 1, op_sub_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_f64, 2, 1, op_sub_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_c64, 2, 1, op_sub_0<c64>)  // cell T = c64
KERNGEN_ELEMENTWISE(sub_daff00e30b1bb72d_c128, 1, 1, op_sub_0<c128>)  // cell T = c128

namespace {

template <class T>
struct op_ceil_0 {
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
struct op_ceil_1 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, ceil(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(ceil_fc1ab2ce8fc73591_u8, 16, 1, op_ceil_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(ceil_fc1ab2ce8fc73591_u16, 8, 1, op_ceil_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(ceil_fc1ab2ce8fc73591_u32, 4, 1, op_ceil_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(ceil_fc1ab2ce8fc73591_u64, 2, 1, op_ceil_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(ceil_fc1ab2ce8fc73591_i8, 16, 1, op_ceil_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(ceil_fc1ab2ce8fc73591_i16, 8, 1, op_ceil_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(ceil_fc1ab2ce8fc73591_i32, 4, 1, op_ceil_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(ceil_fc1ab2ce8fc73591_i64, 2, 1, op_ceil_0<u64>)  // cell T = i64
KERNGEN_ELEMENTWISE(ceil_fc1ab2ce8fc73591_f8e4m3, 16, 1, op_ceil_1<f8e4m3>)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(ceil_fc1ab2ce8fc73591_f8e5m2, 16, 1, op_ceil_1<f8e5m2>)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(ceil_fc1ab2ce8fc73591_f16, 8, 1, op_ceil_1<f16>)  // cell T = f16
KERNGEN_ELEMENTWISE(ceil_fc1ab2ce8fc73591_bf16, 8, 1, op_ceil_1<bf16>)  // cell T = bf16
KERNGEN_ELEMENTWISE(ceil_fc1ab2ce8fc73591_f32, 4, 1, op_ceil_1<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(ceil_fc1ab2ce8fc73591_f64, 2, 1, op_ceil_1<f64>)  // cell T = f64

namespace {

template <class T>
struct op_minimum_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, minimum(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

struct op_minimum_1 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i8, At::lanes> a_{};
        Lanes<i8, At::lanes> b_{};
        Lanes<i8, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            const i8 v7 = bit_not(bit_xor(a_[lane], bit_and(shr(a_[lane], i8(7)), i8(127))));
            const i8 v15 = bit_not(bit_xor(b_[lane], bit_and(shr(b_[lane], i8(7)), i8(127))));
            const i8 v19 = select(less(sub(v7, i8(1)), sub(v15, i8(1))), b_[lane], a_[lane]);
            out.set(lane, v19);
        }
        at.store(2, out);
    }
};

struct op_minimum_2 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i8, At::lanes> a_{};
        Lanes<i8, At::lanes> b_{};
        Lanes<i8, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            const i8 v7 = bit_not(bit_xor(a_[lane], bit_and(shr(a_[lane], i8(7)), i8(127))));
            const i8 v15 = bit_not(bit_xor(b_[lane], bit_and(shr(b_[lane], i8(7)), i8(127))));
            const i8 v19 = select(less(sub(v7, i8(3)), sub(v15, i8(3))), b_[lane], a_[lane]);
            out.set(lane, v19);
        }
        at.store(2, out);
    }
};

struct op_minimum_3 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i16, At::lanes> a_{};
        Lanes<i16, At::lanes> b_{};
        Lanes<i16, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            const i16 v6 = bit_xor(a_[lane], bit_and(shr(a_[lane], i16(15)), i16(32767)));
            const i16 v14 = bit_xor(b_[lane], bit_and(shr(b_[lane], i16(15)), i16(32767)));
            const bool v18 = less(sub(bit_not(v6), i16(1023)), sub(bit_not(v14), i16(1023)));
            out.set(lane, select(v18, b_[lane], a_[lane]));
        }
        at.store(2, out);
    }
};

struct op_minimum_4 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<i16, At::lanes> a_{};
        Lanes<i16, At::lanes> b_{};
        Lanes<i16, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            const i16 v6 = bit_xor(a_[lane], bit_and(shr(a_[lane], i16(15)), i16(32767)));
            const i16 v14 = bit_xor(b_[lane], bit_and(shr(b_[lane], i16(15)), i16(32767)));
            const bool v18 = less(sub(bit_not(v6), i16(127)), sub(bit_not(v14), i16(127)));
            out.set(lane, select(v18, b_[lane], a_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_bool, 16, 1, op_minimum_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_u8, 16, 1, op_minimum_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_u16, 8, 1, op_minimum_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_u32, 4, 1, op_minimum_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_u64, 2, 1, op_minimum_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_i8, 16, 1, op_minimum_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_i16, 8, 1, op_minimum_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_i32, 4, 1, op_minimum_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_i64, 2, 1, op_minimum_0<i64>)  // cell T = i64
KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_f32, 4, 1, op_minimum_0<f32>)  // cell T = f32
KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_f64, 2, 1, op_minimum_0<f64>)  // cell T = f64
KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_f8e4m3, 16, 1, op_minimum_1)  // cell T = f8e4m3
KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_f8e5m2, 16, 1, op_minimum_2)  // cell T = f8e5m2
KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_f16, 8, 1, op_minimum_3)  // cell T = f16
KERNGEN_ELEMENTWISE(minimum_a38649a9010e7a08_bf16, 8, 1, op_minimum_4)  // cell T = bf16

}  // namespace kg
