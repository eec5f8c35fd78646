// @generated hip/bits-0.hip from bits.rs. Do not edit: `cargo xtask codegen` rewrites it.
#include <kerngen/hip.h>
#include <kerngen/kernels.h>

namespace kg {

namespace {

template <class T>
struct op_bit_and_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, bit_and(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(bit_and_dc0d79cdaea0b9c9_bool, 16, 1, op_bit_and_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(bit_and_dc0d79cdaea0b9c9_u8, 16, 1, op_bit_and_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(bit_and_dc0d79cdaea0b9c9_u16, 8, 1, op_bit_and_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(bit_and_dc0d79cdaea0b9c9_u32, 4, 1, op_bit_and_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(bit_and_dc0d79cdaea0b9c9_u64, 2, 1, op_bit_and_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(bit_and_dc0d79cdaea0b9c9_i8, 16, 1, op_bit_and_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(bit_and_dc0d79cdaea0b9c9_i16, 8, 1, op_bit_and_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(bit_and_dc0d79cdaea0b9c9_i32, 4, 1, op_bit_and_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(bit_and_dc0d79cdaea0b9c9_i64, 2, 1, op_bit_and_0<u64>)  // cell T = i64

namespace {

template <class T>
struct op_bit_or_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, bit_or(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(bit_or_ff90049ef046a5a2_bool, 16, 1, op_bit_or_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(bit_or_ff90049ef046a5a2_u8, 16, 1, op_bit_or_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(bit_or_ff90049ef046a5a2_u16, 8, 1, op_bit_or_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(bit_or_ff90049ef046a5a2_u32, 4, 1, op_bit_or_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(bit_or_ff90049ef046a5a2_u64, 2, 1, op_bit_or_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(bit_or_ff90049ef046a5a2_i8, 16, 1, op_bit_or_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(bit_or_ff90049ef046a5a2_i16, 8, 1, op_bit_or_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(bit_or_ff90049ef046a5a2_i32, 4, 1, op_bit_or_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(bit_or_ff90049ef046a5a2_i64, 2, 1, op_bit_or_0<u64>)  // cell T = i64

namespace {

template <class T>
struct op_bit_xor_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, bit_xor(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(bit_xor_e9d1c86e2591c256_bool, 16, 1, op_bit_xor_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(bit_xor_e9d1c86e2591c256_u8, 16, 1, op_bit_xor_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(bit_xor_e9d1c86e2591c256_u16, 8, 1, op_bit_xor_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(bit_xor_e9d1c86e2591c256_u32, 4, 1, op_bit_xor_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(bit_xor_e9d1c86e2591c256_u64, 2, 1, op_bit_xor_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(bit_xor_e9d1c86e2591c256_i8, 16, 1, op_bit_xor_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(bit_xor_e9d1c86e2591c256_i16, 8, 1, op_bit_xor_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(bit_xor_e9d1c86e2591c256_i32, 4, 1, op_bit_xor_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(bit_xor_e9d1c86e2591c256_i64, 2, 1, op_bit_xor_0<u64>)  // cell T = i64

namespace {

template <class T>
struct op_bit_not_0 {
    static constexpr int operands = 2, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> x_{};
        Lanes<T, At::lanes> out{};
        at.load(0, x_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, bit_not(x_[lane]));
        }
        at.store(1, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(bit_not_dd5b57811a17c0df_bool, 16, 1, op_bit_not_0<bool>)  // cell T = bool
KERNGEN_ELEMENTWISE(bit_not_dd5b57811a17c0df_u8, 16, 1, op_bit_not_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(bit_not_dd5b57811a17c0df_u16, 8, 1, op_bit_not_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(bit_not_dd5b57811a17c0df_u32, 4, 1, op_bit_not_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(bit_not_dd5b57811a17c0df_u64, 2, 1, op_bit_not_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(bit_not_dd5b57811a17c0df_i8, 16, 1, op_bit_not_0<u8>)  // cell T = i8
KERNGEN_ELEMENTWISE(bit_not_dd5b57811a17c0df_i16, 8, 1, op_bit_not_0<u16>)  // cell T = i16
KERNGEN_ELEMENTWISE(bit_not_dd5b57811a17c0df_i32, 4, 1, op_bit_not_0<u32>)  // cell T = i32
KERNGEN_ELEMENTWISE(bit_not_dd5b57811a17c0df_i64, 2, 1, op_bit_not_0<u64>)  // cell T = i64

namespace {

template <class T>
struct op_shl_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, shl(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(shl_da39f8df9362a7b8_u8, 16, 1, op_shl_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(shl_da39f8df9362a7b8_u16, 8, 1, op_shl_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(shl_da39f8df9362a7b8_u32, 4, 1, op_shl_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(shl_da39f8df9362a7b8_u64, 2, 1, op_shl_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(shl_da39f8df9362a7b8_i8, 16, 1, op_shl_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(shl_da39f8df9362a7b8_i16, 8, 1, op_shl_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(shl_da39f8df9362a7b8_i32, 4, 1, op_shl_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(shl_da39f8df9362a7b8_i64, 2, 1, op_shl_0<i64>)  // cell T = i64

namespace {

template <class T>
struct op_shr_0 {
    static constexpr int operands = 3, scalars = 0;

    template <class At>
    static KERNGEN_FN void run(At& at) {
        Lanes<T, At::lanes> a_{};
        Lanes<T, At::lanes> b_{};
        Lanes<T, At::lanes> out{};
        at.load(0, a_);
        at.load(1, b_);
        KERNGEN_EACH(lane, At::lanes) {
            out.set(lane, shr(a_[lane], b_[lane]));
        }
        at.store(2, out);
    }
};

}  // namespace

KERNGEN_ELEMENTWISE(shr_e53f699bf2fd3d7c_u8, 16, 1, op_shr_0<u8>)  // cell T = u8
KERNGEN_ELEMENTWISE(shr_e53f699bf2fd3d7c_u16, 8, 1, op_shr_0<u16>)  // cell T = u16
KERNGEN_ELEMENTWISE(shr_e53f699bf2fd3d7c_u32, 4, 1, op_shr_0<u32>)  // cell T = u32
KERNGEN_ELEMENTWISE(shr_e53f699bf2fd3d7c_u64, 2, 1, op_shr_0<u64>)  // cell T = u64
KERNGEN_ELEMENTWISE(shr_e53f699bf2fd3d7c_i8, 16, 1, op_shr_0<i8>)  // cell T = i8
KERNGEN_ELEMENTWISE(shr_e53f699bf2fd3d7c_i16, 8, 1, op_shr_0<i16>)  // cell T = i16
KERNGEN_ELEMENTWISE(shr_e53f699bf2fd3d7c_i32, 4, 1, op_shr_0<i32>)  // cell T = i32
KERNGEN_ELEMENTWISE(shr_e53f699bf2fd3d7c_i64, 2, 1, op_shr_0<i64>)  // cell T = i64

}  // namespace kg
